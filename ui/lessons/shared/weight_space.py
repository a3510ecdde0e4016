"""The plane of the weights (w₀, w₁), in which every line is one point."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from core.inputs import Floats
from core.regression import line as simple
from core.regression.line import Line, Sums
from core.regression.surface import Rescaling, bowl_axes, contour_extent, valley_direction
from ui.lessons.shared.points import LineState
from ui.scene import draw
from ui.scene.frames import Frame, around
from ui.scene.handles import Knob
from ui.scene.marks import Curve, Ellipses, Labels, Mark
from ui.scene.parts import Color, Paint
from ui.scene.viewer import Viewer

ROUND = np.linspace(0, 2 * math.pi, 73)


class WeightSpace:
    """Distances are the ρ of `bowl_axes`, by which E's contours are circles whatever the data."""

    def __init__(self, sums: Sums, data: Frame, rescaling: Rescaling | None = None) -> None:
        self.rescaling = rescaling
        self.sums = rescaling.sums(sums) if rescaling else sums
        self.best = simple.best_line(self.sums)
        self.least = float(simple.least_error(sums))
        bottom = self.best or simple.baseline(self.sums)
        self.centre = np.array([float(bottom.w0), float(bottom.w1)])
        self.lift, turn = bowl_axes(self.sums)
        self.is_valley = turn is None
        if turn is None:  # The floor has no scale of its own; borrow one from the data's axes.
            turn = valley_direction(self.sums) / (math.sqrt(sums.n) * data.width / 4)
        self.turn = turn
        # Far enough to hold any line that crosses the data's figure. It holds still in a drag.
        self.reach = 0.4 * math.sqrt(sums.n) * data.height
        self.radii = self.reach * np.arange(1, 9) / 5  # Of the contours that are drawn.
        self.optimum = (None, None) if self.is_valley else self.centre
        self.subject = f"{data.subject} {bool(rescaling)}"
        self.symbols = ("v₀", "v₁") if rescaling else ("w₀", "w₁")

    def rescaled(self, line: Line) -> Line:
        """A line in the data's units, with the weights that it has here."""
        return self.rescaling.line(line) if self.rescaling else line

    def place(self, line: Line) -> Floats:
        """Where a line in the data's units lies."""
        here = self.rescaled(line)
        return np.array([float(here.w0), float(here.w1)])

    def lift_of(self, w0: Floats) -> Floats:
        """How far lines with the centre's slope and these intercepts are lifted from the centre."""
        lifts: Floats = (w0 - self.centre[0]) / self.lift[0]
        return lifts

    def extent(self, radius: float) -> Floats:
        """Half the width and half the height of a contour."""
        return contour_extent(self.lift, self.turn, radius)

    def frame(
        self,
        viewer: Viewer,
        keep: Sequence[Floats],
        *,
        name: str = "weights",
        reach: float = 0,
        equal: bool = False,
        subject: str = "",
    ) -> Frame:
        """Axes around the contours and these places; `equal` in scale, unless that wastes room."""
        places = np.array([self.centre, *keep])
        sizes = np.maximum(
            self.extent(reach or self.reach), 1.15 * abs(places - self.centre).max(axis=0)
        )
        if equal and sizes.max() < 3 * sizes.min():
            sizes = np.full(2, sizes.max())
            subject = f"{subject} equal"
        x, y = map(around, self.centre, sizes)
        return viewer.frame(name, Frame(x, y, f"{self.subject} {subject}"), *places.T)

    @staticmethod
    def has_equal_scales(frame: Frame) -> bool:
        return frame.subject.endswith("equal")

    def knob(self, label: str, best: Line | None) -> Knob:
        """The handle of the student's line. No hand could hit the best line unless it snapped."""
        magnet = (best.w0, best.w1) if best else None
        shear = (self.rescaling.centre, self.rescaling.unit) if self.rescaling else (0, 1)
        return Knob("dot", label, LineState.w0, LineState.w1, Color.OWN, shear=shear, magnet=magnet)

    def rings(self, radii: ArrayLike, color: Paint, name: str = "", *, width: float = 1.2) -> Mark:
        """Contours of E: ellipses, or pairs of lines along a valley."""
        radii = np.asarray(radii)
        if self.is_valley:
            return self.parallels(np.append(radii, -radii), color, name, width=width)
        return Ellipses(self.centre, (self.lift, self.turn), radii, color, name, width=width)

    def parallels(
        self, lifts: ArrayLike, color: Paint, name: str = "", *, width: float = 1.2
    ) -> Curve:
        """For each lift, the lines that pass that far above the mean point."""
        along = self.reach * np.array([-30, 30, math.nan])
        x, y = self.grid(np.asarray(lifts)[:, None], along)
        return Curve(x.ravel(), y.ravel(), color, name, width=width)

    def grid(
        self, lifts: ArrayLike, turns: ArrayLike, centre: Floats | None = None
    ) -> tuple[Floats, Floats]:
        """w₀ and w₁ at these distances from the centre."""
        origin = self.centre if centre is None else centre
        w0, w1 = (
            origin[k] + np.multiply(lifts, self.lift[k]) + np.multiply(turns, self.turn[k])
            for k in (0, 1)
        )
        return w0, w1

    def labels(self, radii: Floats, texts: Sequence[str], color: Color) -> Labels:
        """A text on each contour of E."""
        x, y = self.grid(radii, 0) if self.is_valley else self.grid(0, radii)
        return Labels(x, y, texts, color)

    def mesh(self, radii: Floats, heights: Floats) -> tuple[Floats, Floats, Floats]:
        """A surface with these heights on these contours of E. It never misses a narrow peak."""
        if self.is_valley:
            return self.trough(np.append(-radii[::-1], radii), np.append(heights[::-1], heights))
        w0, w1 = self.grid(np.outer(radii, np.cos(ROUND[::2])), np.outer(radii, np.sin(ROUND[::2])))
        return w0, w1, heights[:, None] + np.zeros_like(w0)

    def trough(self, lifts: Floats, heights: Floats) -> tuple[Floats, Floats, Floats]:
        """A surface whose height depends on the lift alone."""
        w0, w1 = self.grid(lifts[:, None], self.reach * np.linspace(-1, 1, 5))
        return w0, w1, heights[:, None] + np.zeros_like(w0)

    def minimum(self, name: str) -> Mark:
        """The best line's place or, in a valley, the whole floor."""
        if self.is_valley:
            return self.parallels([0], Color.BEST, name, width=3.5)
        return draw.places(self.centre, Color.BEST, name, symbol="x", size=15)
