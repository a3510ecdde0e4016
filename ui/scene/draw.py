"""Short ways to make the marks that many figures need."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from core.inputs import Floats
from core.theory.outlines import Outline, rectangle
from ui.scene.marks import Area, Curve, Dash, Dots, Mark, Marker
from ui.scene.parts import Color, Numbers, Paint

Shape = Sequence[Sequence[float]]
"""Corners (x, y)."""


def joined(
    shapes: Iterable[Shape], *, closed: bool = False
) -> tuple[list[float | None], list[float | None]]:
    """The x and the y of several polylines, with gaps between them."""
    corners: list[Sequence[float | None]] = []
    for shape in shapes:
        if len(shape):
            corners.extend(shape)
            if closed:
                corners.append(shape[0])
            corners.append((None, None))
    return [corner[0] for corner in corners], [corner[1] for corner in corners]


def areas(shapes: Iterable[Shape], color: Paint, name: str = "") -> Area:
    return Area(*joined(shapes), color, name)


def polylines(
    shapes: Iterable[Shape],
    color: Paint,
    name: str = "",
    *,
    closed: bool = False,
    width: float = 2,
    dash: Dash = "solid",
) -> Curve:
    return Curve(*joined(shapes, closed=closed), color, name, width=width, dash=dash)


def boundary(outline: Outline, color: Color, *, dash: Dash = "solid") -> Curve:
    if outline.edges is None:
        return polylines(outline.areas, color, closed=True, dash=dash)
    return polylines(outline.edges, color, dash=dash)


def region(outline: Outline, color: Color, name: str = "", *, dash: Dash = "solid") -> list[Mark]:
    """A tinted area and its boundary."""
    return [areas(outline.areas, color.faded(0.2), name), boundary(outline, color, dash=dash)]


def path(rows: Floats, color: Paint, name: str = "", *, width: float = 2) -> Curve:
    """A polyline through the rows (x, y)."""
    return Curve(rows[:, 0], rows[:, 1], color, name, width=width)


def places(
    rows: Floats, color: Paint, name: str = "", *, symbol: Marker = "circle", size: float = 10
) -> Dots:
    """Markers at the rows (x, y), or at one such pair."""
    x, y = rows.reshape(-1, 2).T
    return Dots(x, y, color, name, symbol=symbol, size=size)


def series(x: Numbers, y: Numbers, color: Paint, name: str, *, symbol: Marker) -> list[Mark]:
    """A polyline with a marker at each corner, whose shape tells it from others."""
    return [Curve(x, y, color), Dots(x, y, color, name, symbol=symbol, size=8)]


def stairs(x: ArrayLike, y: ArrayLike, color: Paint) -> Curve:
    """A line that keeps each y until the next x."""
    return Curve(np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1], color)


def whiskers(x: Sequence[float], y: Floats, reach: Floats, color: Paint) -> Curve:
    """An upright segment from y − reach, but not from below 0, to y + reach at each x."""
    ends = zip(x, (y - reach).clip(1e-300).tolist(), (y + reach).tolist(), strict=True)
    return polylines(([(at, low), (at, high)] for at, low, high in ends), color, width=1.5)


def bars(
    x: Iterable[float], low: Iterable[float], high: Iterable[float], color: Paint, name: str = ""
) -> Area:
    """Upright bars, centred on x."""
    ends = zip(x, low, high, strict=True)
    return areas((rectangle(at - 0.3, at + 0.3, a, b) for at, a, b in ends), color, name)


def crowd(x: Floats, y: Floats) -> Dots:
    """Data points that cannot be moved; the more, the smaller."""
    if len(x) > 400:
        return Dots(x, y, Color.GUIDE.faded(0.4), size=5)
    return Dots(x, y, Color.POINT, size=9)
