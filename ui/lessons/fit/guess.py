"""The student's own line against the best."""

from dataclasses import replace
from fractions import Fraction

from core.regression import line as simple
from core.regression.line import Line
from ui.lessons.fit.fitted import Fitted
from ui.lessons.fit.state import FitState
from ui.lessons.shared import lines, points
from ui.lessons.shared.lines import BEST_ERROR, BEST_W0, BEST_W1, OWN_ERROR, OWN_LINE
from ui.lessons.shared.readouts import compared
from ui.scene.handles import LineHandles
from ui.scene.marks import StraightLine, Through
from ui.scene.panels import Plot
from ui.scene.parts import Color, Live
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

    def pair(name: str, symbol: str, own: Live, least: Live) -> list[Readout]:
        return [
            compared(f"own-{name}", symbol, own, yours, fit.words, color=Color.OWN),
            compared(name, symbol, least, best, fit.words, color=Color.BEST),
        ]

    errors = [replace(each, bar=bar) for each in pair("error", "E", OWN_ERROR, BEST_ERROR)]
    weights = [*pair("w0", "w₀", own.y, BEST_W0), *pair("w1", "w₁", own.slope, BEST_W1)]
    hidden = ("w0", "w1") if fit.state.hide else ()
    return [*errors, *(replace(each, hidden=each.id in hidden) for each in weights)]


def _verdict(own: Fraction, least: Fraction, words: Words) -> str:
    if own == least:
        return words("fit.note.matched")
    if own >= 2 * least:
        return words("fit.note.above", gap=own - least)
    return words("fit.note.close", percent=words.number(100 * (own / least - 1), 2))
