"""3-D figures and their traces. Plotly draws them when a gesture ends."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ui.stage import marks
from ui.stage.parts import Part, literal, literal_in_space
from ui.stage.viewer import Viewer


def solid(
    name: str,
    viewer: Viewer,
    titles: Sequence[str],
    description: str,
    build: Callable[[], list[Part]],
    eye: tuple[float, float, float] = (1.35, -1.75, 1.0),
    ranges: Sequence[tuple[float, float]] = (),
    key: Sequence[Part] = (),
    **options: object,
) -> Part:
    """`build` makes the traces, and is spared during a gesture. `key` adds marks to the legend."""
    scene: Part = {
        "camera": {
            "eye": dict(zip("xyz", eye, strict=True)),
            "center": {"x": 0, "y": 0, "z": -0.12},
        }
    }
    for k, axis in enumerate("xyz"):
        scene[f"{axis}axis"] = {
            "title": {"text": literal_in_space(titles[k])},
            "tickfont": {"size": 13},
            "nticks": 6,
            "exponentformat": "power",
            "gridcolor": "$guide/0.7",
            "tickangle": 0,
            "zerolinecolor": "$guide",
            "showspikes": False,
            **({"range": ranges[k]} if k < len(ranges) else {}),
        }
    traces = None if viewer.moving else build()
    shape: Part = {"description": description, "traces": traces, "scene": scene, "key": key}
    shape["titles"] = list(map(literal, titles))
    return {"kind": "solid", "id": name, **shape, **options}


def surface(x: ArrayLike, y: ArrayLike, z: ArrayLike, color: str, opacity: float = 0.85) -> Part:
    """A surface over a grid of any shape: all three are tables of the same size."""
    return {
        "type": "surface",
        **{"x": x, "y": y, "z": z},
        "colorscale": [[0, color], [1, f"{color}-pale"]],
        "showscale": False,
        "opacity": opacity,
        "hoverinfo": "x+y+z",
        "contours": {axis: {"highlight": False} for axis in "xyz"},
    }


def polygon(corners: ArrayLike, color: str, opacity: float) -> Part:
    """A flat, convex polygon through rows (x, y, z)."""
    x, y, z = np.asarray(corners, float).reshape(-1, 3).T
    fan = list(range(1, len(x) - 1))
    faces = {"i": [0] * len(fan), "j": fan, "k": [k + 1 for k in fan]}
    style = {"color": color, "opacity": opacity, "hoverinfo": "skip"}
    return {"type": "mesh3d", "x": x, "y": y, "z": z, **faces, **style}


def path(points: ArrayLike, color: str, width: float = 4, dash: str = "solid") -> Part:
    """A polyline through rows (x, y, z). A row of NaN leaves a gap."""
    x, y, z = np.asarray(points, float).T
    return marks.curve(x, y, color, "", width, dash) | _in_space(z)


def dots(
    points: ArrayLike, color: str, symbol: str = "circle", size: float = 5, text: str = ""
) -> Part:
    """Markers at rows (x, y, z), each with the same text above it."""
    x, y, z = np.asarray(points, float).reshape(-1, 3).T
    named = {
        "mode": "markers+text",
        "text": literal_in_space(text),
        "textfont": {"color": color, "size": 16},
    }
    return marks.dots(x, y, color, "", symbol, size) | _in_space(z) | (named if text else {})


def _in_space(z: ArrayLike) -> Part:
    return {"type": "scatter3d", "z": z, "hoverinfo": "x+y+z"}
