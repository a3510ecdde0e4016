"""The figures of the chapters that judge a fitted line, on data where it does well and badly."""

from dataclasses import replace
from fractions import Fraction

from core.regression import line as simple
from ui.lessons.fit import influence
from ui.lessons.fit import predict as predicting
from ui.lessons.fit.state import FitState
from ui.lessons.fit.told import Told
from ui.lessons.shared import points
from ui.lessons.shared.far_point import FAR, far_dot, far_knob
from ui.lessons.shared.lines import BEST_LINE, MEAN_X, MEAN_Y
from ui.scene.controls import Button
from ui.scene.handles import Knob
from ui.scene.marks import Curve, DataPoints, Dots, Mark, StraightLine, Through
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers

ASKED_AGE = 50
FIRST_GUESS = 12
NUMERALS = ("I", "II", "III", "IV")


def measures(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks: dict[str, Mark] = {"residuals": fit.residuals(BEST_LINE, Color.BEST)}
    if "units" in now.passed:
        name = fit.words("fit.label.flat")
        marks["flat"] = StraightLine(Through(MEAN_X, MEAN_Y, 0), Color.MEAN, name, dash="dash")
    return fit.figure(marks | {"line": fit.best_mark()})


def origin(now: Moment[FitState]) -> Scene:
    fit, words = Told(now.state, now.viewer), now.viewer.words
    free = simple.best_line(fit.sums) if fit.sums else None
    marks: dict[str, Mark] = {"free": fit.ghost(free, words("fit.label.free"))} if free else {}
    if "cost" in now.passed:
        marks["residuals"] = fit.residuals(BEST_LINE, Color.BEST)
        marks["line"] = fit.best_mark(words("fit.label.pinned"))
    marks["origin"] = Dots([0], [0], Color.PROBE, words("fit.legend.origin"), symbol="x", size=16)
    numbers = live_numbers(free_error=simple.least_error(fit.sums) if fit.sums else None)
    return replace(fit.figure(marks), browser_fit=None) + numbers


def predict(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    numbers = live_numbers(at_fifty=fit.best(Fraction(ASKED_AGE)) if fit.best else None)
    return (_probing(fit) if "fifty" in now.passed else _guessing(fit)) + numbers


def _guessing(fit: Told) -> Scene:
    frame = fit.frame()
    name = fit.words("fit.label.guess")
    marks: dict[str, Mark] = {
        "age": Curve([ASKED_AGE] * 2, frame.y, Color.OWN.faded(0.6), width=1.5, dash="dot"),
        "guess": Dots([ASKED_AGE], [FitState.reply], Color.OWN, name),
    }
    knob = Knob("guess", name, ASKED_AGE, FitState.reply, Color.OWN)
    return fit.figure(marks, [knob], frame) + Scene(values={FitState.reply: FIRST_GUESS})


def _probing(fit: Told) -> Scene:
    """The axes now reach back to birth."""
    state, words = fit.state, fit.words
    frame = points.data_frame(state, fit.viewer, if_new=([4], [-10]), subject="+birth")
    beyond = predicting.beyond_the_data(fit.points.x, frame, words)
    marks = dict(zip(["beyond"], beyond, strict=False))
    marks["line"] = fit.best_mark()
    marks |= zip(["probe", "level", "prediction"], predicting.probe_marks(frame), strict=True)
    if state.reply is not None:
        name = words("fit.label.guess")
        marks["guess"] = Dots([ASKED_AGE], [state.reply], Color.OWN, name, symbol="square-open")
    return fit.figure(marks, [predicting.probe_knob(frame, words)], frame)


def outlier(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks: dict[str, Mark] = {}
    if "which" in now.passed:
        marks = _without_the_far_point(fit)
    marks |= {"residuals": fit.residuals(BEST_LINE, Color.BEST), "line": fit.best_mark()}
    knobs = far_knob(fit.points, fit.words) if "which" in now.passed else []
    return _with_far_point(fit, fit.figure(marks | _far_mark(fit), knobs))


def leverage(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    marks = _without_the_far_point(fit)
    if "tilt" in now.passed:
        marks |= {"residuals": fit.residuals(BEST_LINE, Color.BEST), "line": fit.best_mark()}
    if "agree" in now.passed and fit.sums:
        rings = influence.rings(fit, simple.leverages(fit.points.x, fit.intercept))
        marks["rings"] = replace(rings, name="")
    frame = points.data_frame(now.state, now.viewer, if_new=((), [10.5]))
    knobs = far_knob(fit.points, fit.words) if "tilt" in now.passed else []
    return _with_far_point(fit, fit.figure(marks | _far_mark(fit), knobs, frame))


def _without_the_far_point(fit: Told) -> dict[str, Mark]:
    without = influence.line_without(fit, FAR) if fit.sums else None
    return {"without": fit.ghost(without, fit.words("fit.label.without"))} if without else {}


def _far_mark(fit: Told) -> dict[str, Mark]:
    return {"points": DataPoints(selectable=False), "far": far_dot(fit.points)}


def _with_far_point(fit: Told, figure: Scene) -> Scene:
    """Its numbers. Only Python can follow a drag here."""
    if not fit.sums:
        return figure
    without = influence.line_without(fit, FAR)
    return replace(figure, browser_fit=None) + live_numbers(
        far_x=fit.points.x[FAR],
        far_y=fit.points.y[FAR],
        far_leverage=simple.leverages(fit.points.x, fit.intercept)[FAR],
        centre=float(fit.sums.mean_x),
        others_w1=without.w1 if without else None,
    )


def anscombe(now: Moment[FitState]) -> Scene:
    fit = Told(now.state, now.viewer)
    shown = int(now.state.data[-1]) if now.state.family == "anscombe" else None
    figure = fit.figure({"line": fit.best_mark()}) + live_numbers(shown_set=shown)
    if "alike" not in now.passed:
        return figure
    buttons = [
        Button(
            name,
            fit.words("fit.label.set", numeral=numeral),
            FitState.edit(data=name) | points.UNEDITED,
            new_axes=True,
            main=now.state.data == name,
        )
        for k, numeral in enumerate(NUMERALS, 1)
        for name in [f"anscombe{k}"]
    ]
    return figure + Scene(controls=buttons)
