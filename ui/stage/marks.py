"""Marks, which are painted on every move, and handles, by which the student moves things."""

from collections.abc import Sequence

from core.inputs import Floats
from ui.stage.parts import Part

Anchor = tuple[object, object]


def points(name: str = "", x: str = "x", y: str = "y") -> Part:
    """The data points in the list fields x and y, with the selected one ringed."""
    return {"type": "points", "x": f"@{x}", "y": f"@{y}", "name": name}


def curve(
    x: object, y: object, color: str, name: str = "", width: float = 2, dash: str = "solid"
) -> Part:
    """A polyline. None or NaN leaves a gap."""
    line = {"color": color, "width": width, "dash": dash}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": line, "name": name}


def path(rows: Floats, color: str, name: str = "", width: float = 2) -> Part:
    """A polyline through the rows (x, y)."""
    return curve(rows[:, 0], rows[:, 1], color, name, width)


def area(x: object, y: object, color: str, name: str = "") -> Part:
    """Filled polygons, with gaps between them."""
    return curve(x, y, color, name, width=0) | {"fill": "toself", "fillcolor": color}


def dots(
    x: object, y: object, color: str, name: str = "", symbol: str = "circle", size: object = 10
) -> Part:
    """Markers: circle, square, diamond or triangle-up, each also with "-open"; cross or x."""
    marker = {"color": color, "symbol": symbol, "size": size}
    return {"type": "scatter", "mode": "markers", "x": x, "y": y, "marker": marker, "name": name}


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


def labels(x: object, y: object, texts: Sequence[str], color: str) -> Part:
    """Short texts centred on places. One that would overlap an earlier one is left out."""
    font = {"color": color, "size": 12}
    return {"type": "scatter", "mode": "text", "x": x, "y": y, "text": texts, "textfont": font}


def point_handles(limit: int, pins: Sequence[str] = (), snap: float = 1) -> Part:
    """Lets the points in the fields x and y be moved, added and removed.

    The fields in `pins` keep the value that the scene chose for them, rather than drift with the
    points. A point lands on the coarsest power of ten that is at most `snap` pixels long.
    """
    return {"kind": "points", "x": "x", "y": "y", "limit": limit, "pins": pins, "snap": snap}


def line_handles(label: str, through_origin: bool = False) -> Part:
    """Two handles that move the line in the fields w0 and w1."""
    return {"kind": "line", "label": label, "pinned": through_origin}


def handle(name: str, label: str, x: object, y: object, color: str, **options: object) -> Part:
    """One handle. A coordinate given as "@field" moves that field; a number stays put.

    Options: `pins`; `index`, to move one entry of a list field; `shear`, a pair (c, s) that shows
    the handle at (x + cy, sy); `magnet`, values of the two fields that a nearby drag snaps to.
    """
    return {"kind": "dot", "id": name, "label": label, "x": x, "y": y, "color": color, **options}
