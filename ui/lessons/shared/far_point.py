"""For chapters in which one unusual point is moved up and down."""

from core.data.points import Points
from ui.lessons.shared.points import PointsState
from ui.scene.fields import Edit
from ui.scene.handles import Handle, Knob
from ui.scene.marks import Dots
from ui.scene.parts import Color
from ui.scene.words import Words

FAR = 0  # Its place, in the sets that have one.


def far_dot(points: Points) -> Dots:
    return Dots(points.x[FAR : FAR + 1], points.y[FAR : FAR + 1], Color.OWN, size=16)


def far_knob(points: Points, words: Words) -> list[Handle]:
    if not len(points):
        return []
    x, y = PointsState.x, PointsState.y
    return [Knob("far", words("line.far"), points.x[FAR], y, Color.OWN, index=FAR, pins=[x])]


def moved(points: Points, heights: dict[int, float]) -> Edit:
    """These points, with some of them at other heights."""
    y = [heights.get(i, old) for i, old in enumerate(points.y.tolist())]
    return PointsState.edit(x=points.x.tolist(), y=y)
