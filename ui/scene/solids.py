"""What a 3-D figure shows."""

from dataclasses import KW_ONLY, dataclass

from ui.scene.marks import Dash, Marker
from ui.scene.parts import Color, Paint, Part, Rows


@dataclass
class Surface(Part):
    """A surface over a grid of any shape: x, y and z are tables of the same size."""

    x: Rows
    y: Rows
    z: Rows
    color: Color
    _: KW_ONLY
    opacity: float = 0.85
    backdrop: bool = False
    """It then has one shade at every height, and the pointer reads nothing from it."""


@dataclass
class Polygon(Part):
    """A flat, convex polygon through rows (x, y, z)."""

    points: Rows
    color: Color
    _: KW_ONLY
    opacity: float


@dataclass
class Wire(Part):
    """A polyline through rows (x, y, z). A row of NaN leaves a gap."""

    points: Rows
    color: Paint
    _: KW_ONLY
    width: float = 4
    dash: Dash = "solid"


@dataclass
class Beads(Part):
    """Markers at rows (x, y, z), each with the same text above it."""

    points: Rows
    color: Paint
    _: KW_ONLY
    symbol: Marker = "circle"
    size: float = 5
    text: str = ""


Body = Surface | Polygon | Wire | Beads
