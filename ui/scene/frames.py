"""The ranges of a figure's axes, and ways to choose them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ui.scene.parts import Range


@dataclass(frozen=True)
class Frame:
    """The ranges of a figure's axes."""

    x: Range
    y: Range
    subject: str = ""
    """What the axes were chosen for. Another subject gets new axes."""
    zoomed: bool = False

    @property
    def width(self) -> float:
        return self.x[1] - self.x[0]

    @property
    def height(self) -> float:
        return self.y[1] - self.y[0]

    def holds(self, x: ArrayLike, y: ArrayLike) -> bool:
        return _within(x, self.x) and _within(y, self.y)


def _within(values: ArrayLike, limits: Range) -> bool:
    array = np.asarray(values, float)
    return bool(((limits[0] <= array) & (array <= limits[1])).all())


def padded(values: ArrayLike, margin: float = 0.12) -> Range:
    """A range with room around the values, also when they are all equal or there are none."""
    array = np.asarray(values, float)
    if array.size == 0:
        return 0.0, 10.0
    low, high = float(array.min()), float(array.max())
    size = max(abs(low), abs(high))
    if low == high:
        room = size if 0 < size < 1 else max(2.0, size / 10)
    else:
        room = max(margin * (high - low), 1e-13 * size)
    return low - room, high + room


def around(centre: float, reach: float) -> Range:
    """centre ± reach, widened if floats could not tell the two ends apart."""
    reach = max(reach, 1e-12 * abs(centre)) or 1.0
    return float(centre - reach), float(centre + reach)
