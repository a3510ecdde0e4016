"""The student's line among the points, and as a dot on the contours of the error."""

from core.regression import surface
from ui.lessons.loss.bowl import Bowl, empty_scene
from ui.lessons.loss.state import LossState
from ui.scene.frames import Frame
from ui.scene.panels import Panel
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.worked import Lines


def scene(state: LossState, viewer: Viewer) -> Scene:
    if not len(state.points):
        return empty_scene(state, viewer)
    bowl = Bowl(state, viewer)
    frame = bowl.weight_frame()
    view = Scene(
        panels=_figures(bowl, frame),
        readouts=[*bowl.error_readouts(), *bowl.weight_readouts()],
        controls=[bowl.go_to_best(), bowl.solid_switch()],
        notes=[*bowl.valley_note(), *bowl.outside_note(bowl.space, frame), *bowl.needle_note()],
        slots={"bowl": _two_squares(bowl)},
    )
    return bowl.completed(view)


def _figures(bowl: Bowl, frame: Frame) -> list[Panel]:
    contours = [bowl.own_contour(bowl.words("space.as_good")), *bowl.contours()]
    figures: list[Panel] = [
        bowl.data_plot([bowl.own_residuals(), *bowl.best_marks()]),
        bowl.weight_plot(bowl.space, frame, bowl.words("space.weights"), contours),
    ]
    if bowl.state.solid:
        figures.append(bowl.solid(frame, share=1.15))
    return figures


def _two_squares(bowl: Bowl) -> Lines:
    """E = E* + ½(N a² + Sxx b²), for the student's line."""
    number, factor = bowl.words.number, bowl.words.factor
    sums = bowl.space.sums
    a, b = surface.offset_from_best(sums, bowl.space.rescaled(bowl.own))
    squares = f"{number(sums.n)} · {factor(a)}² + {number(sums.sxx)} · {factor(b)}²"
    return [[f"E = {number(bowl.space.least)} + ½({squares})", f"= {number(bowl.error)}"]]
