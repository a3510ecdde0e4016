"""What a scene knows besides the state: the language, the selection, and the axes on screen."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ui.words import Words

Range = tuple[float, float]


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


@dataclass(frozen=True)
class Viewer:
    words: Words
    selected: int = 0
    """The index of the point that is held, or was held last."""
    moving: bool = False
    """Whether a gesture is under way. The scene may then leave out what cannot follow it."""
    frames: Mapping[str, Frame] = field(default_factory=dict)
    exporting: bool = False
    """Whether a figure's data are being saved."""

    def table(self, rows: Callable[[], Sequence[Sequence[object]]]) -> object:
        """A panel's data, where they are not what it draws. The browser asks for them to save."""
        return rows() if self.exporting else "on request"

    def frame(self, figure: str, wanted: Frame, x: ArrayLike = (), y: ArrayLike = ()) -> Frame:
        """The axes on screen, unless their subject has changed or these points have left them."""
        shown = self.frames.get(figure)
        if shown is None:
            return wanted
        still_fits = shown.subject == wanted.subject and (shown.zoomed or shown.holds(x, y))
        return shown if self.moving or still_fits else wanted

    @classmethod
    def read(cls, request: Mapping[str, Any], words: Words) -> "Viewer":
        """Whatever is malformed falls back to its default, which costs the student nothing."""
        try:
            frames = {
                name: Frame(_range(f["x"]), _range(f["y"]), str(f["subject"]), bool(f["zoomed"]))
                for name, f in request.get("frames", {}).items()
            }
            selected = max(0, int(request.get("selected", 0)))
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            frames, selected = {}, 0
        return cls(
            words, selected, bool(request.get("moving")), frames, bool(request.get("tables"))
        )


def _range(pair: Any) -> Range:
    low, high = map(float, pair)
    if not (low < high and math.isfinite(high - low)):
        raise ValueError(pair)
    return low, high
