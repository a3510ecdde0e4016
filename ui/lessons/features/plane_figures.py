"""The plane in space, and the flat figure beside it in which the points move."""

from collections.abc import Sequence

import numpy as np

from core.inputs import LARGEST, Floats
from core.regression.linear import LinearFit
from core.regression.plane import Plane
from ui.lessons.features.cloud import X1, X2, Cloud, Y, tidy
from ui.lessons.features.sample import sample_rows
from ui.lessons.features.state import MOVED_POINTS, FeaturesState, Pair
from ui.scene import draw
from ui.scene.fields import MAX_POINTS
from ui.scene.frames import Frame, padded
from ui.scene.handles import PointHandles
from ui.scene.marks import Area, Curve, DataPoints, Dots, Mark
from ui.scene.panels import Plot, Solid
from ui.scene.parts import Color
from ui.scene.solids import Beads, Body, Surface, Wire
from ui.scene.viewer import Viewer

MOST_STICKS = 300
MANY_BEADS = 200
LONGEST_TITLE = 26
PAIRS: dict[Pair, tuple[int, int]] = {"first": (X1, Y), "second": (X2, Y), "floor": (X1, X2)}
"""The columns across and up the flat figure."""


class PlaneFigures:
    """The residuals reach to the student's plane if there is one, and otherwise to the best."""

    def __init__(
        self,
        cloud: Cloud,
        titles: Sequence[str],
        best: LinearFit,
        own: Plane | None,
        viewer: Viewer,
    ) -> None:
        self.titles = titles
        self.best = best
        self.own = own
        self.viewer = viewer
        self.is_movable = cloud.is_movable
        self.color = Color.OWN if own else Color.BEST
        self.points = cloud.points[sample_rows(len(cloud.points))]
        self.feet = _feet(self.points, own or best)[:MOST_STICKS]
        self.sticks = _sticks(self.points[:MOST_STICKS], self.feet)

    def in_space(self) -> Solid:
        words = self.viewer.words
        key = [Area([], [], Color.BEST.faded(0.5), words("features.legend.plane"))]
        if self.own:
            key.append(Area([], [], Color.OWN.faded(0.5), words("features.legend.own")))
        return Solid(
            "plane",
            titles=[_shortened(title) for title in self.titles],
            description=words("features.description.plane"),
            bodies=self._bodies(),
            eye=(-1.2, -1.9, 0.65),
            key=key,
            share=1.2,
        )

    def _bodies(self) -> list[Body]:
        return [
            *self._surfaces(),
            Wire(self.sticks, self.color, width=3),
            Beads(self.points, Color.POINT, size=4 if len(self.points) < MANY_BEADS else 2),
        ]

    def _surfaces(self) -> list[Surface]:
        sides = [padded(self.points[:, X1]), padded(self.points[:, X2])]
        x1, x2 = np.meshgrid(*np.clip(sides, -LARGEST, LARGEST))
        corners = np.column_stack([x1.ravel(), x2.ravel()])

        def surface(plane: LinearFit | Plane, color: Color, *, opacity: float) -> Surface:
            return Surface(x1, x2, plane.predict(corners).reshape(x1.shape), color, opacity=opacity)

        if not self.own:
            return [surface(self.best, Color.BEST, opacity=0.55)]
        return [
            surface(self.best, Color.BEST, opacity=0.3),
            surface(self.own, Color.OWN, opacity=0.55),
        ]

    def flat(self, pair: Pair) -> Plot:
        across, up = PAIRS[pair]
        x, y = self.points[:, across], self.points[:, up]
        titles = (self.titles[across], self.titles[up])
        wanted = Frame(padded(x), padded(y), subject=" ".join(titles))
        marks = self._residuals(across) if up == Y else []
        if self.is_movable:
            marks.append(DataPoints(MOVED_POINTS[across], MOVED_POINTS[up]))
        else:
            marks.append(draw.crowd(x, y))
        return Plot(
            "flat",
            self.viewer.frame("flat", wanted, x, y),
            titles=titles,
            description=self.viewer.words("features.description.flat"),
            marks=marks,
            handles=[self._handles(across, up)] if self.is_movable else [],
        )

    def _residuals(self, across: int) -> list[Mark]:
        words = self.viewer.words
        sticks, feet = self.sticks, self.feet
        residuals, on_plane = words("line.residuals"), words("features.legend.on_plane")
        return [
            Curve(sticks[:, across], sticks[:, Y], self.color.faded(0.7), residuals, width=1.5),
            Dots(feet[:, across], feet[:, Y], self.color, on_plane, symbol="square", size=6),
        ]

    def _handles(self, across: int, up: int) -> PointHandles:
        """A new point is in the middle of the others, in the direction that cannot be seen."""
        (unseen,) = {X1, X2, Y} - {across, up}
        return PointHandles(
            MOVED_POINTS[across],
            MOVED_POINTS[up],
            limit=MAX_POINTS,
            pins=[*MOVED_POINTS, FeaturesState.level],
            unseen=[(MOVED_POINTS[unseen], tidy(self.points[:, unseen].mean()))],
        )


def _feet(points: Floats, plane: LinearFit | Plane) -> Floats:
    """The places on the plane straight above or below the points."""
    inputs = points[:, :Y]
    return np.column_stack([inputs, plane.predict(inputs)])


def _sticks(points: Floats, feet: Floats) -> Floats:
    """The residuals as one path with gaps."""
    gaps = np.full_like(feet, np.nan)
    return np.stack([points, feet, gaps], axis=1).reshape(-1, points.shape[1])


def _shortened(title: str) -> str:
    return title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 2]}…"
