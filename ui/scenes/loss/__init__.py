"""Loss and the error surface: data space beside weight space."""

from core.regression import surface
from core.regression.line import line_sums
from ui.lesson import Lesson
from ui.scenes.loss.bowl import slopes_view, surface_view
from ui.scenes.loss.descent import descent_view
from ui.scenes.loss.losses import losses_view
from ui.scenes.loss.state import STEPS, SUITED_TO_DATA, VIEWS, LossState
from ui.scenes.point_data import POINT_FIELDS, with_own_data
from ui.scenes.weight_space import WeightSpace
from ui.scenes.workbench import Workbench, with_data_controls, without_points
from ui.stage import controls
from ui.stage.parts import Scene
from ui.stage.viewer import Viewer

NEEDLE = 25  # Contours this many times longer than wide are hard to read, and to descend.
BUILDERS = dict(zip(VIEWS, (surface_view, losses_view, slopes_view, descent_view), strict=True))


def loss_scene(state: LossState, viewer: Viewer) -> Scene:
    sums, words = line_sums(state.points.x, state.points.y), viewer.words
    if sums is None:
        return with_data_controls(without_points(state, viewer), state, viewer, SUITED_TO_DATA)
    bench = Workbench(state, viewer, sums)
    rescaling = surface.Rescaling.standardising(sums) if state.standardise else None
    space = WeightSpace(sums, bench.frame, rescaling)
    scene = bench.scene
    BUILDERS[state.view](bench, space)

    elongation = surface.elongation(space.sums)
    if elongation is None:
        if state.view != "losses" or state.loss != "signed":
            scene.notes.insert(0, words("space.valley"))
    elif elongation > NEEDLE and (state.view != "losses" or state.loss == "squared"):
        scene.notes.append(words("loss.note.needles", ratio=words.number(elongation, 2)))
    if rescaling:
        scene.notes.append(words("loss.note.standard", mean=rescaling.centre, unit=rescaling.unit))
    # A learning rate suits one scale of x only.
    scene.controls.append(
        controls.switch("standardise", words("loss.standardise"), {"rate": None, "t": None})
    )
    return with_data_controls(scene, state, viewer, SUITED_TO_DATA)


LESSON = Lesson(
    "loss",
    LossState,
    with_own_data("loss", loss_scene, SUITED_TO_DATA),
    VIEWS,
    STEPS,
    POINT_FIELDS,
    SUITED_TO_DATA,
)
