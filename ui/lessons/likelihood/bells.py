"""A bell at every x, and the ridge that the bells make along the line."""

import numpy as np

from core.regression import likelihood
from ui.lessons.likelihood import worked
from ui.lessons.likelihood.bell_marks import MOST_BELLS, bell_marks, few_bells_note
from ui.lessons.likelihood.bench import NoiseBench, empty_scene
from ui.lessons.likelihood.state import LikelihoodState
from ui.lessons.shared import points
from ui.scene.controls import Layer
from ui.scene.frames import padded
from ui.scene.panels import Panel, Solid
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.solids import Beads, Body, Surface, Wire
from ui.scene.viewer import Viewer

ACROSS_THE_RIDGE = np.linspace(-4, 4, 25)  # In units of σ.


def scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bench = NoiseBench(state, viewer)
    figures: list[Panel] = [bench.data_plot([*bell_marks(bench), *bench.best_marks()])]
    if state.solid:
        figures.append(_ridge_figure(bench))
    view = Scene(
        panels=figures,
        readouts=[
            *bench.likelihood_readouts(),
            bench.density_readout(),
            *bench.estimate_readouts(),
        ],
        controls=[
            bench.go_to_best(),
            Layer(LikelihoodState.solid, viewer.words("likelihood.show_ridge")),
        ],
        notes=[*bench.maximum_notes(), *few_bells_note(bench)],
        slots={"product": worked.product(bench)},
    )
    return bench.completed(view)


def _ridge_figure(bench: NoiseBench) -> Solid:
    heading = bench.words("likelihood.ridge")
    # Axes that ignore σ let a narrower ridge be seen to rise.
    top = max(1.05 * bench.peak_density(), 0.6 / bench.usual_sigma)
    return Solid(
        "ridge",
        titles=(*points.axis_titles(bench.state, bench.words), "p(y | x)"),
        description=heading,
        bodies=[_ridge(bench), *_stems(bench)],
        eye=(-1.9, -1.2, 1.1),
        ranges=(bench.frame.x, padded(bench.frame.y, margin=0.3), (0, top)),
        heading=heading,
    )


def _ridge(bench: NoiseBench) -> Surface:
    along = np.linspace(*bench.frame.x, 4)
    mesh = likelihood.ridge(bench.own, bench.sigma, along, bench.sigma * ACROSS_THE_RIDGE)
    return Surface(*mesh, Color.OWN, opacity=0.5)


def _stems(bench: NoiseBench) -> list[Body]:
    """From each point up to the ridge."""
    x, y = bench.points.x[:MOST_BELLS], bench.points.y[:MOST_BELLS]
    heights = likelihood.density(bench.residuals[:MOST_BELLS], bench.sigma)
    feet = np.column_stack([x, y, np.zeros(len(x))])
    heads = np.column_stack([x, y, heights])
    gaps = np.full_like(feet, np.nan)
    stems = np.stack([feet, heads, gaps], axis=1).reshape(-1, 3)
    return [Wire(stems, Color.PROBE, width=5), Beads(feet, Color.POINT, size=4)]
