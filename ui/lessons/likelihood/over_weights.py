"""The likelihood over the weights: a hill whose peak is the line of least squares."""

import math

import numpy as np

from core.inputs import Floats
from core.regression import surface
from core.regression.likelihood import Hill
from ui.lessons.likelihood import worked
from ui.lessons.likelihood.bench import NoiseBench, empty_scene
from ui.lessons.likelihood.state import Height, LikelihoodState
from ui.lessons.shared.lines import OWN_ERROR
from ui.lessons.shared.readouts import compared
from ui.lessons.shared.weight_space import WeightSpace
from ui.scene.controls import Control, Layer
from ui.scene.frames import Frame
from ui.scene.marks import Mark
from ui.scene.panels import Panel, Plot, Solid
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer

SHARES_OF_PEAK = np.array([0.8, 0.5, 0.1, 0.01, 0.0001])  # Where L itself has its contours.


def scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bench = NoiseBench(state, viewer)
    space = WeightSpace(bench.sums, bench.frame)
    figures = _weight_figures(bench, space)
    frames = [each.frame for each in figures if isinstance(each, Plot)]
    heights = _negated_readouts(bench) if state.height == "error" else bench.likelihood_readouts()
    view = Scene(
        panels=[bench.data_plot([bench.own_residuals(), *bench.best_marks()]), *figures],
        readouts=[
            *heights,
            bench.own_readout("error", "E", OWN_ERROR),
            *bench.estimate_readouts(),
        ],
        controls=_controls(bench),
        notes=[*bench.maximum_notes(), *bench.outside_note(space, *frames)],
        slots={"product": worked.product(bench)},
    )
    return bench.completed(view)


def _weight_figures(bench: NoiseBench, space: WeightSpace) -> list[Panel]:
    hill = Hill(top=bench.log_likelihood_at(space.least), sigma=bench.sigma)
    contours = _hill_figure(bench, space, hill)
    if bench.state.height == "error":
        return [_error_figure(bench, space), contours]
    if bench.state.solid:
        return [contours, _solid(bench, space, hill, contours.frame)]
    return [contours]


def _heights(hill: Hill, height: Height, radii: Floats) -> Floats:
    if height == "plain":
        return hill.shares(radii)
    return hill.log_heights(radii) if height == "log" else -hill.log_heights(radii)


def _symbol(bench: NoiseBench) -> str:
    return bench.words(f"likelihood.symbol.{bench.state.height}")


def _reach(bench: NoiseBench, space: WeightSpace) -> float:
    """The ρ up to which the hill is shown. L itself is a narrow peak, so its figures zoom in."""
    if bench.state.height == "plain":
        return 5 * bench.sigma
    return max(space.reach, 1.05 * bench.radius)


def _hill_figure(bench: NoiseBench, space: WeightSpace, hill: Hill) -> Plot:
    if bench.state.height == "plain":
        radii = hill.radii_at(SHARES_OF_PEAK)
        subject = f"plain {round(math.log2(bench.sigma))}"
        frame = space.frame(bench.viewer, [], reach=_reach(bench, space), subject=subject)
    else:  # The levels stay, so a smaller σ draws the contours together.
        radii = space.radii * bench.sigma / bench.usual_sigma
        frame = space.frame(bench.viewer, [space.place(bench.own)])
    marks = _contours(bench, space, radii, _heights(hill, bench.state.height, radii))
    return bench.weight_plot(space, frame, _symbol(bench), marks)


def _error_figure(bench: NoiseBench, space: WeightSpace) -> Plot:
    frame = space.frame(bench.viewer, [space.place(bench.own)], name="error")
    marks = _contours(bench, space, space.radii, surface.contour_errors(space.least, space.radii))
    return bench.weight_plot(space, frame, "E", marks, name="error")


def _contours(bench: NoiseBench, space: WeightSpace, radii: Floats, heights: Floats) -> list[Mark]:
    words = bench.words
    outermost_first = [words.number(height, 3) for height in heights[::-1]]
    return [
        space.rings([bench.radius], Color.OWN, words("likelihood.legend.as_likely"), width=1.5),
        space.rings(radii, Color.BEST.faded(0.55), words("space.contours")),
        space.labels(radii[::-1], outermost_first, Color.BEST),
        space.minimum(words("likelihood.legend.peak")),
    ]


def _solid(bench: NoiseBench, space: WeightSpace, hill: Hill, frame: Frame) -> Solid:
    radii = np.linspace(0, _reach(bench, space), 21)
    peak, own = _heights(hill, bench.state.height, np.array([0, bench.radius]))
    return bench.landscape(
        space,
        frame,
        _symbol(bench),
        space.mesh(radii, _heights(hill, bench.state.height, radii)),
        own=own,
        peak=peak,
    )


def _negated_readouts(bench: NoiseBench) -> list[Readout]:
    words = bench.words
    yours, least = words("likelihood.yours"), words("likelihood.least")
    lowest = None if bench.max_log_likelihood is None else -bench.max_log_likelihood
    return [
        compared(
            "minus-log-likelihood", "−ln L", -bench.log_likelihood, yours, words, color=Color.OWN
        ),
        compared("minus-max-log-likelihood", "−ln L", lowest, least, words, color=Color.BEST),
    ]


def _controls(bench: NoiseBench) -> list[Control]:
    controls: list[Control] = [
        bench.height_menu(LikelihoodState.height.options),
        bench.go_to_best(),
    ]
    if bench.state.height != "error":
        controls.append(Layer(LikelihoodState.solid, bench.words("space.show_solid")))
    return controls
