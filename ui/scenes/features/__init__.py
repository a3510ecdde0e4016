"""Several features, on shipped data or on the student's own."""

from ui.lesson import Lesson
from ui.scenes.features.collinear import collinear_view
from ui.scenes.features.matrix import design_view, kinds_view
from ui.scenes.features.model import Model
from ui.scenes.features.plane import plane_view
from ui.scenes.features.state import STEPS, SUITED_TO_DATA, VIEWS, FeaturesState
from ui.scenes.features.statistics import predict_view, weights_view
from ui.scenes.own_data import doubts, with_preview
from ui.stage.parts import Scene, sheet
from ui.stage.viewer import Viewer

BUILDERS = {
    "plane": plane_view,
    "design": design_view,
    "kinds": kinds_view,
    "weights": weights_view,
    "predict": predict_view,
    "collinear": collinear_view,
}


def features_scene(state: FeaturesState, viewer: Viewer) -> Scene:
    model = Model(state, viewer)
    model.scene.slots["plane"] = []
    if model.data.complete([*model.inputs, *model.outputs]).any():
        BUILDERS[state.view](model)
    else:
        model.scene.panels.append(sheet("nothing", [[viewer.words("features.note.no_rows")]]))
    if state.file:
        model.scene.notes += doubts(state.file.read(), [*model.inputs, *model.outputs], model.words)
    model.scene.controls += model.controls()
    return model.scene


LESSON = Lesson(
    "features",
    FeaturesState,
    with_preview("features", features_scene, SUITED_TO_DATA),
    VIEWS,
    STEPS,
    travels=("source",),
    tied=SUITED_TO_DATA,
)
