"""The rows of a system with one feature, as points to drag."""

from collections.abc import Sequence

from core.inputs import Floats
from ui.lessons.shared import lines, points
from ui.lessons.systems.state import MOST_ROWS, SystemsState
from ui.scene.frames import Frame, padded
from ui.scene.handles import PointHandles
from ui.scene.marks import DataPoints, Mark, Residuals
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import BrowserFit, Scene
from ui.scene.viewer import Viewer

SNAP = 24  # Pixels. Round coordinates keep fractions short and let a hand put points in line.


def points_frame(state: SystemsState, viewer: Viewer) -> Frame:
    return points.data_frame(state, viewer, if_new=(_room(state.points.x), _room(state.points.y)))


def _room(values: Floats) -> Sequence[float]:
    """With so few points, each needs more room to move than they span."""
    return padded(values, margin=0.2) if len(set(values)) > 1 else ()


def points_figure(state: SystemsState, viewer: Viewer, own_marks: Sequence[Mark] = ()) -> Scene:
    """The points with their best line, to be added to a view; nothing if the rows are no points."""
    if not state.has_points:
        return Scene()
    words = viewer.words
    sums = state.sums
    frame = points_frame(state, viewer)
    figure = Plot(
        "data",
        frame,
        titles=points.axis_titles(state, words),
        description=words("space.data_description", n=len(state.points)),
        marks=[
            Residuals(lines.BEST_LINE, Color.BEST.faded(0.7), words("line.residuals")),
            *lines.best_marks(sums, frame, words),
            *own_marks,
            DataPoints(),
        ],
        handles=[PointHandles(SystemsState.x, SystemsState.y, limit=MOST_ROWS, snap=SNAP)],
        heading=words("space.data"),
    )
    return Scene(panels=[figure], values=lines.fit_values(sums), browser_fit=BrowserFit())
