"""The gradient at the student's line, and the slice of the bowl along each weight."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from core.regression import surface
from core.regression.surface import Slice
from ui.lessons.loss.bowl import Bowl, empty_scene
from ui.lessons.loss.state import LossState
from ui.scene.controls import menu
from ui.scene.frames import Frame, padded
from ui.scene.marks import Arrow, Curve, Dots, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.worked import Lines

SHORTEST_ARROW, LONGEST_ARROW = 18, 70  # In pixels.
PIXELS_OF_STEEPEST = 110  # What the steepest slope in the figure would add to the shortest.
Gradient = Sequence[Fraction]


def scene(state: LossState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bowl = Bowl(state, viewer)
    frame = bowl.weight_frame(equal=True)
    factor = surface.error_factor(state.factor, bowl.sums.n)
    slices = surface.slices(bowl.space.sums, bowl.space.rescaled(bowl.own), float(bowl.error))
    gradient = [cut.slope for cut in slices]
    view = Scene(
        panels=[
            bowl.data_plot([bowl.own_residuals(), *bowl.best_marks()], share=0.9),
            _weight_figure(bowl, frame, gradient, float(factor)),
            *(_slice_figure(bowl, k, cut, float(factor)) for k, cut in enumerate(slices)),
        ],
        readouts=_readouts(bowl, gradient, factor),
        controls=[
            bowl.go_to_best(),
            menu(LossState.factor, state.factor, viewer.words, "loss.factor"),
        ],
        notes=_notes(bowl, frame, gradient),
        slots={"gradient": _derivatives(bowl, gradient)},
    )
    return bowl.completed(view)


def _error_symbol(bowl: Bowl) -> str:
    return bowl.words(f"loss.factor_symbol.{bowl.state.factor}")


def _weight_figure(bowl: Bowl, frame: Frame, gradient: Gradient, factor: float) -> Plot:
    words = bowl.words
    w0, w1 = bowl.own_place
    marks = [
        Curve(frame.x, [w1, w1], Color.GUIDE, words("loss.legend.slices"), width=1, dash="dot"),
        Curve([w0, w0], frame.y, Color.GUIDE, width=1, dash="dot"),
        bowl.own_contour(),
        *bowl.contours(factor),
        _arrow(bowl, gradient, factor),
    ]
    return bowl.weight_plot(bowl.space, frame, words("space.weights"), marks, share=1.15)


def _arrow(bowl: Bowl, gradient: Gradient, factor: float) -> Arrow:
    name = bowl.words("loss.legend.gradient")
    length = math.hypot(*gradient)
    if not length:
        return Arrow(bowl.own_place, (0, 0), Color.POINT, name, pixels=0)
    steepest = surface.steepest_slope(bowl.space.sums, bowl.space.reach)
    pixels = min(LONGEST_ARROW, SHORTEST_ARROW + PIXELS_OF_STEEPEST * factor * length / steepest)
    direction = [slope / length for slope in gradient]
    return Arrow(bowl.own_place, direction, Color.POINT, name, pixels=pixels)


def _slice_figure(bowl: Bowl, k: int, cut: Slice, factor: float) -> Plot:
    """The parabola along the weight wₖ, with its tangent at the student's line."""
    symbol = bowl.space.symbols[k]
    heading = bowl.words("loss.slice", w=symbol)
    frame = _slice_frame(bowl, k, cut, factor)
    weights = np.linspace(*frame.x, 61)
    runs = frame.width * np.array([-0.2, 0.2])
    tangent = bowl.words("loss.legend.tangent")
    marks = [
        *_bottom_marks(cut, frame),
        Curve(weights, factor * cut.errors(weights), Color.BEST),
        Curve(cut.weight + runs, factor * cut.tangent(runs), Color.PROBE, tangent),
        Dots([cut.weight], [factor * cut.error], Color.OWN, size=11),
    ]
    return Plot(
        f"slice{k}",
        frame,
        titles=(symbol, _error_symbol(bowl)),
        description=heading,
        marks=marks,
        heading=heading,
        half=True,
    )


def _slice_frame(bowl: Bowl, k: int, cut: Slice, factor: float) -> Frame:
    """The same axes serve every factor, so the curve is seen to stretch while its bottom stays."""
    space = bowl.space
    room = cut.half_width(space.reach)
    if room is None:
        room = space.extent(space.reach)[k]
    across = padded([cut.weight, cut.bottom - room, cut.bottom + room], margin=0.05)
    top = max(2.4 * cut.error, 2 * space.least + space.reach**2 / 2)
    wanted = Frame(across, (0, top), space.subject)
    return bowl.viewer.frame(f"slice{k}", wanted, [cut.weight, cut.bottom], [factor * cut.error])


def _bottom_marks(cut: Slice, frame: Frame) -> list[Mark]:
    if not cut.curvature:
        return []
    return [Curve([cut.bottom, cut.bottom], frame.y, Color.BEST.faded(0.6), width=1, dash="dash")]


def _readouts(bowl: Bowl, gradient: Gradient, factor: Fraction) -> list[Readout]:
    slopes = [
        Readout(
            f"slope{k}",
            f"∂/∂{symbol}",
            factor * gradient[k],
            bowl.words("loss.along", w=symbol),
            color=Color.OWN,
        )
        for k, symbol in enumerate(bowl.space.symbols)
    ]
    own, least = factor * bowl.error, float(factor) * bowl.space.least
    errors = bowl.own_and_best("error", _error_symbol(bowl), own, least)
    return [*slopes, *errors, *bowl.weight_readouts()]


def _notes(bowl: Bowl, frame: Frame, gradient: Gradient) -> list[str]:
    notes = [*bowl.valley_note(), *bowl.outside_note(bowl.space, frame)]
    if not any(gradient):
        notes.append(bowl.words("loss.note.level"))
    elif not bowl.space.has_equal_scales(frame):
        notes.append(bowl.words("loss.note.unequal_axes"))
    return [*notes, *bowl.needle_note()]


def _derivatives(bowl: Bowl, gradient: Gradient) -> Lines:
    terms = ("rᵢ", "zᵢrᵢ" if bowl.space.rescaling else "xᵢrᵢ")
    return [
        [f"∂E/∂{symbol} = −Σ{term} = {bowl.words.number(slope)}"]
        for symbol, term, slope in zip(bowl.space.symbols, terms, gradient, strict=True)
    ]
