"""Gaussian likelihood: why the squared error is the right one for Gaussian noise."""

from core.regression.line import line_sums
from ui.lesson import Lesson
from ui.scenes.likelihood.bells import bells_view, readings_view
from ui.scenes.likelihood.bench import NoiseBench, best_readouts
from ui.scenes.likelihood.peaks import sigma_view, weights_view
from ui.scenes.likelihood.simulation import noise_scene, samples_scene
from ui.scenes.likelihood.state import STEPS, SUITED_TO_DATA, VIEWS, LikelihoodState
from ui.scenes.point_data import POINT_FIELDS, with_own_data
from ui.scenes.workbench import with_data_controls, without_points
from ui.stage.parts import Scene
from ui.stage.viewer import Viewer

BUILDERS = {
    "bells": bells_view,
    "weights": weights_view,
    "sigma": sigma_view,
    "readings": readings_view,
}


def likelihood_scene(state: LikelihoodState, viewer: Viewer) -> Scene:
    if state.view == "samples":
        return samples_scene(state, viewer)
    if state.view == "noise":
        return noise_scene(state, viewer)
    sums = line_sums(state.points.x, state.points.y)
    if sums is None:
        scene = without_points(state, viewer)
        scene.readouts = best_readouts(None, viewer.words)
    else:
        bench = NoiseBench(state, viewer, sums)
        BUILDERS[state.view](bench)
        scene = bench.scene
    return with_data_controls(scene, state, viewer, SUITED_TO_DATA)


LESSON = Lesson(
    "likelihood",
    LikelihoodState,
    with_own_data("likelihood", likelihood_scene, SUITED_TO_DATA),
    VIEWS,
    STEPS,
    POINT_FIELDS,
    SUITED_TO_DATA,
)
