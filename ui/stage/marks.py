"""Marks, which are painted on every move, and handles, by which the student moves things."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from core.inputs import Floats
from core.theory.outlines import Outline, rectangle
from ui.stage.parts import Edit, Part

Anchor = tuple[object, object]
Coordinates = tuple[list[float | None], list[float | None]]


def points(name: str = "", **options: object) -> Part:
    """The data points in the list fields x and y, with the selected one ringed.

    Options: `flat`, if there is no y; `numbered`; `labels`, a list in which 0 makes a point hollow;
    `still`, if labeled points cannot be selected.
    """
    return {"type": "points", "x": "@x", "y": "@y", "name": name, **options}


def classes(positive: str, negative: str) -> list[Part]:
    """The legend's entries for labeled points."""
    return [dots([], [], "$point", positive), dots([], [], "$point", negative, "circle-open")]


def joined(shapes: Iterable[Sequence[Sequence[float]]], closed: bool = False) -> Coordinates:
    """The x and the y of several polylines, with gaps between them."""
    ends = [[*shape, *shape[:closed], (None, None)] for shape in shapes if len(shape)]
    return [p[0] for shape in ends for p in shape], [p[1] for shape in ends for p in shape]


def region(outline: Outline, color: str, name: str = "", dash: str = "solid") -> list[Part]:
    """A tinted area and its boundary."""
    edges = joined(outline.areas, closed=True) if outline.edges is None else joined(outline.edges)
    return [area(*joined(outline.areas), f"{color}/0.2", name), curve(*edges, color, "", 2, dash)]


def curve(
    x: object, y: object, color: str, name: str = "", width: float = 2, dash: str = "solid"
) -> Part:
    """A polyline. None or NaN leaves a gap."""
    line = {"color": color, "width": width, "dash": dash}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": name}


def with_gaps(values: Sequence[float | None]) -> Floats:
    """An array in which None has become NaN."""
    return np.array(values, np.float64)


def stairs(x: ArrayLike, y: ArrayLike, color: str) -> Part:
    """A line that keeps each y until the next x."""
    return curve(np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1], color)


def path(rows: Floats, color: str, name: str = "", width: float = 2) -> Part:
    """A polyline through the rows (x, y)."""
    return curve(rows[:, 0], rows[:, 1], color, name, width)


def area(x: object, y: object, color: str, name: str = "") -> Part:
    """Filled polygons, with gaps between them."""
    return curve(x, y, color, name, width=0) | {"fill": "toself", "fillcolor": color}


def column(x: object, color: str) -> Part:
    """A band of the figure's whole height, which marks a place on the horizontal axis."""
    return curve([x], [], color, width=14) | {"type": "column"}


def whiskers(x: Sequence[float], y: Floats, reach: Floats, color: str) -> Part:
    """An upright segment from y − reach, but not from below 0, to y + reach at each x."""
    ends = zip(x, (y - reach).clip(1e-300).tolist(), (y + reach).tolist(), strict=True)
    return curve(*joined([(at, low), (at, high)] for at, low, high in ends), color, width=1.5)


def bars(
    x: Iterable[float],
    low: Iterable[float],
    high: Iterable[float],
    color: str,
    name: str = "",
    width: float = 0.6,
) -> Part:
    """Upright bars, centred on x."""
    shapes = [
        rectangle(at - width / 2, at + width / 2, a, b)
        for at, a, b in zip(x, low, high, strict=True)
    ]
    return area(*joined(shapes), color, name)


def dots(
    x: object, y: object, color: str, name: str = "", symbol: str = "circle", size: object = 10
) -> Part:
    """Markers: circle, square, diamond or triangle-up, each also with "-open"; cross or x."""
    marker = {"color": color, "symbol": symbol, "size": size}
    return {"type": "scatter", "mode": "markers", "x": x, "y": y, "marker": marker, "name": name}


def series(x: object, y: object, color: str, name: str, symbol: str) -> list[Part]:
    """A polyline with a marker at each corner, whose shape tells it from others."""
    return [curve(x, y, color), dots(x, y, color, name, symbol, 8)]


def crowd(x: Floats, y: Floats) -> Part:
    """Data points that cannot be moved; the more, the smaller."""
    many = len(x) > 400
    return dots(x, y, "$guide/0.4" if many else "$point", size=5 if many else 9)


def places(
    rows: Floats, color: str, name: str = "", symbol: str = "circle", size: float = 10
) -> Part:
    """Markers at the rows (x, y), or at one such pair."""
    x, y = rows.reshape(-1, 2).T
    return dots(x, y, color, name, symbol, size)


def line(
    through: Anchor,
    slope: object,
    color: str,
    name: str = "",
    width: float = 3,
    dash: str = "solid",
) -> Part:
    """An endless line. An anchor near the data keeps it accurate far from the origin."""
    style = {"color": color, "width": width, "dash": dash}
    return {"type": "line", "through": through, "slope": slope, "line": style, "name": name}


def residuals(through: Anchor, slope: object, color: str, name: str = "") -> Part:
    """The vertical segments from the data points to a line."""
    ends = {"type": "residuals", "x": "@x", "y": "@y"}
    return line(through, slope, color, name, width=1.5) | ends


def squares(
    through: Anchor, slope: object, color: str, opacity: float, limit: int, name: str = ""
) -> Part:
    """The first `limit` residuals and the selected one, as squares that are square on screen."""
    shape = {"type": "squares", "limit": limit, "fillcolor": f"{color}/{opacity:.3f}"}
    return residuals(through, slope, f"{color}/0.5", name) | shape


def stamps(
    through: Anchor, slope: object, dx: object, dy: object, color: str, limit: int, name: str = ""
) -> Part:
    """One closed shape, repeated on a line at the first `limit` data x and at the selected one."""
    shape = {"type": "stamps", "dx": dx, "dy": dy, "limit": limit}
    return residuals(through, slope, color, name) | shape


def ellipses(
    centre: object,
    axes: object,
    radii: object,
    color: str,
    name: str = "",
    width: float = 1.2,
    dash: str = "solid",
) -> Part:
    """For each radius ρ and with axes = (u, v), the curve centre + ρ(u cos θ + v sin θ)."""
    shape = {"type": "ellipses", "through": centre, "axes": axes, "radii": radii}
    return curve([], [], color, name, width, dash) | shape


def arrow(tail: Anchor, direction: Anchor, pixels: float, color: str, name: str = "") -> Part:
    """An arrow along a direction in the data's units, with a length on screen."""
    shape = {"type": "arrow", "through": tail, "direction": direction, "pixels": pixels}
    return curve([], [], color, name, 2.5) | shape


def labels(x: object, y: object, texts: Sequence[str], color: str, bare: int = 0) -> Part:
    """Short texts centred on places, each on a patch of paper unless they are `bare`.

    One on a patch is left out if it would overlap an earlier one. Bare ones belong to shapes that
    shrink with the figure, so their size is at most its width divided by `bare`.
    """
    written = {
        "text": texts,
        "textfont": {"color": color, "size": 15 if bare else 12},
        "bare": bare,
    }
    return {"type": "scatter", "mode": "text", "x": x, "y": y, **written}


def point_handles(limit: int, pins: Sequence[str] = (), snap: float = 1, **options: object) -> Part:
    """Lets the points in the fields x and y be moved, added and removed.

    The fields in `pins` keep the value that the scene chose for them, rather than drift with the
    points. A point lands on the coarsest power of ten that is at most `snap` pixels long.

    Options: `flat`, if there is no y; `grid`, a power of ten to land on instead; `labels`, the
    field of zeros and ones in which a tap or Enter flips a point's label; `also`, applied with
    every change; `along`, further list fields of the points, each with its value for a new one.
    """
    shape = {"x": "x", "y": "y", "limit": limit, "pins": pins, "snap": snap}
    return {"kind": "points", **shape, **options}


def pick(name: str, label: str, x: float, y: float, edit: Edit, box: Anchor = (0, 0)) -> Part:
    """A place that applies an edit when it is tapped, or on Enter. `box` is half its size."""
    return {"kind": "pick", "id": name, "label": label, "x": x, "y": y, "edit": edit, "box": box}


def line_handles(label: str, through_origin: bool = False) -> Part:
    """Two handles that move the line in the fields w0 and w1."""
    return {"kind": "line", "label": label, "pinned": through_origin}


def handle(name: str, label: str, x: object, y: object, color: str, **options: object) -> Part:
    """One handle. A coordinate given as "@field" moves that field; a number stays put.

    Options: `pins`; `index`, to move one entry of a list field; `shear`, a pair (c, s) that shows
    the handle at (x + cy, sy); `magnet`, values of the two fields that a nearby drag snaps to;
    `within`, the least and the most that a field may take; `whole`, for whole numbers only.
    """
    return {"kind": "dot", "id": name, "label": label, "x": x, "y": y, "color": color, **options}
