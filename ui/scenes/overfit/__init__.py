"""Underfitting and overfitting, for polynomials and for classifiers."""

from ui.lesson import Lesson
from ui.scenes.overfit.classes import classes_scene
from ui.scenes.overfit.degrees import degree_view, learning_view, weights_view
from ui.scenes.overfit.penalty import penalty_view
from ui.scenes.overfit.sample import Sample
from ui.scenes.overfit.state import STEPS, VIEWS, OverfitState
from ui.scenes.point_data import UNEDITED, with_own_data
from ui.stage.parts import Scene
from ui.stage.viewer import Viewer

BUILDERS = {
    "degree": degree_view,
    "weights": weights_view,
    "learning": learning_view,
    "penalty": penalty_view,
}


def overfit_scene(state: OverfitState, viewer: Viewer) -> Scene:
    if state.view == "classes":
        return classes_scene(state, viewer)
    sample = Sample(state, viewer)
    sample.scene.slots = {"errors": [], "objective": []}
    if sample.n:
        BUILDERS[state.view](sample)
    else:
        sample.add_plot(None)
        sample.add_readouts(None, {})
        sample.scene.notes.append(viewer.words("overfit.note.no_points"))
    sample.scene.controls += sample.data_controls()
    return sample.scene


LESSON = Lesson(
    "overfit",
    OverfitState,
    with_own_data("overfit", overfit_scene, ("function",)),
    VIEWS,
    STEPS,
    ("data", *UNEDITED),
    ("function",),
)
