"""The figures of the chapters that build least squares: a line, its misses, and the best line."""

from dataclasses import replace
from fractions import Fraction

from core.regression import line as simple
from core.regression.line import Line
from ui.lessons.fit.state import FitState
from ui.lessons.fit.told import Told
from ui.lessons.shared import lines
from ui.lessons.shared.lines import BEST_LINE, MEAN_X, MEAN_Y, OWN_LINE
from ui.scene.handles import LineHandles
from ui.scene.marks import Curve, DataPoints, Dots, Mark, StraightLine, Through
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

LIFTED_MEAN = 3.25


def trend(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    is_untouched = now.state.x is None
    points = DataPoints(name=fit.words("fit.label.drag"), selectable=is_untouched)
    return fit.figure({"line": fit.best_mark(), "points": points})


def weights(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    own = _own_line(fit)
    at_one = own(Fraction(1))
    marks: dict[str, Mark] = {
        "line": _own_mark(fit),
        "slope": Curve([0, 1, 1], [own.w0, own.w0, at_one], Color.PROBE, "w₁", width=3),
        "intercept": Dots([0], [own.w0], Color.MEAN, "w₀", symbol="diamond", size=16),
    }
    handles = [_own_handles(fit)] if "predict" in now.passed else []
    return replace(fit.figure(marks, handles), browser_fit=None)


def residuals(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks: dict[str, Mark] = {
        "residuals": fit.residuals(OWN_LINE, Color.OWN),
        "line": _own_mark(fit),
        "points": DataPoints(),
    }
    return fit.figure(marks) + _misses(fit)


def squares(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    return fit.figure(_own_squares(fit) | {"points": DataPoints()}) + _misses(fit)


def guess(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks = _own_squares(fit)
    if "floor" in now.passed:
        marks = {"best": fit.best_mark()} | marks
    return fit.figure(marks, [_own_handles(fit)])


def formula(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    return fit.figure({"residuals": fit.residuals(BEST_LINE, Color.BEST), "line": fit.best_mark()})


def mean(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    frame = fit.frame()
    marks: dict[str, Mark] = {
        "mean-x": Curve([MEAN_X, MEAN_X], frame.y, Color.MEAN, width=1, dash="dot"),
        "mean-y": Curve(frame.x, [MEAN_Y, MEAN_Y], Color.MEAN, width=1, dash="dot"),
    }
    if "passes" in now.passed:
        marks |= {"residuals": fit.residuals(BEST_LINE, Color.BEST), "line": fit.best_mark()}
    if now.passed == {"passes"}:
        name = fit.words.number(LIFTED_MEAN)
        marks["level"] = StraightLine(Through(0, LIFTED_MEAN, 0), Color.OWN, name, width=1.5)
    return fit.figure(marks | {"mean": lines.mean_point(fit.words)})


def recap(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks: dict[str, Mark] = {
        "squares": fit.all_squares(BEST_LINE, Color.BEST),
        "residuals": fit.residuals(BEST_LINE, Color.BEST),
        "line": fit.best_mark(),
    }
    return fit.figure(marks)


def _own_line(fit: Told) -> Line:
    return Line.of(*lines.own_weights(fit.state, fit.points))


def _own_mark(fit: Told) -> StraightLine:
    return StraightLine(OWN_LINE, Color.OWN, fit.words("line.own"))


def _own_handles(fit: Told) -> LineHandles:
    return LineHandles(fit.words("line.own_handle"))


def _own_squares(fit: Told) -> dict[str, Mark]:
    return {
        "squares": fit.all_squares(OWN_LINE, Color.OWN),
        "residuals": fit.residuals(OWN_LINE, Color.OWN),
        "line": _own_mark(fit),
    }


def _misses(fit: Told) -> Scene:
    """By how much the student's line misses the ringed point, and all of them."""
    if fit.sums is None:
        return Scene()
    own, points = _own_line(fit), fit.points
    ringed = min(fit.viewer.selected, len(points) - 1)
    x, y = points.x[ringed], points.y[ringed]
    return live_numbers(
        ringed_residual=simple.residual(x, y, own),
        residual_sum=simple.residual_sum(fit.sums, own),
        largest_share=simple.largest_share(points.x, points.y, own),
    )
