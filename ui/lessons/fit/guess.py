"""The student's own line against the best."""

from fractions import Fraction

from core.regression import line as simple
from core.regression.line import Line
from ui.lessons.fit.fitted import Fitted
from ui.lessons.fit.state import FitState
from ui.lessons.shared import lines, points
from ui.lessons.shared.lines import BEST_ERROR, BEST_W0, BEST_W1, OWN_ERROR, OWN_LINE
from ui.scene.handles import LineHandles
from ui.scene.marks import StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: FitState, viewer: Viewer) -> Scene:
    fit = Fitted(state, viewer)
    w0, w1 = lines.own_weights(state, fit.points)
    drawn = Through(0, 0, FitState.w1) if state.origin else OWN_LINE
    notes = fit.squares_note()
    error = None
    if fit.sums:
        error = simple.error(fit.sums, Line.of(0 if state.origin else w0, w1))
        notes.append(_verdict(error, simple.least_error(fit.sums, fit.intercept), viewer.words))
    view = Scene(
        panels=[_figure(fit, drawn)],
        readouts=_readouts(fit, drawn),
        controls=fit.switches(FitState.hide, FitState.squares),
        notes=notes,
        values={FitState.w0: w0, FitState.w1: w1, OWN_ERROR: error},
    )
    return fit.completed(view, hidden=state.hide)


def _figure(fit: Fitted, own: Through) -> Plot:
    frame = fit.frame()
    marks = [*fit.squares(own, Color.OWN), fit.residuals(own, Color.OWN)]
    if not fit.state.hide:
        marks += fit.best_marks(frame)
    marks.append(StraightLine(own, Color.OWN, fit.words("line.own"), dash="dash"))
    line_handles = LineHandles(fit.words("line.own_handle"), through_origin=fit.state.origin)
    return fit.plot(frame, marks, [points.point_handles(FitState.w0, FitState.w1), line_handles])


def _readouts(fit: Fitted, own: Through) -> list[Readout]:
    yours, best = fit.words("line.own"), fit.words("line.best")
    flat_error = simple.baseline_error(fit.sums, fit.intercept) if fit.sums else None
    bar = [OWN_ERROR, flat_error]
    return [
        Readout("own-error", "E", OWN_ERROR, yours, color=Color.OWN, bar=bar),
        Readout("error", "E", BEST_ERROR, best, color=Color.BEST, bar=bar),
        Readout("own-w0", "w₀", own.y, yours, color=Color.OWN),
        Readout("w0", "w₀", BEST_W0, best, color=Color.BEST, hidden=fit.state.hide),
        Readout("own-w1", "w₁", own.slope, yours, color=Color.OWN),
        Readout("w1", "w₁", BEST_W1, best, color=Color.BEST, hidden=fit.state.hide),
    ]


def _verdict(own: Fraction, least: Fraction, words: Words) -> str:
    if own == least:
        return words("fit.note.matched")
    if own >= 2 * least:
        return words("fit.note.above", gap=own - least)
    return words("fit.note.close", percent=words.number(100 * (own / least - 1), 2))
