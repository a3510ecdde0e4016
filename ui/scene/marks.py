"""Marks: what a 2-D figure shows. They are painted on every move.

A mark with a `name` gets an entry in the legend.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ui.scene.fields import Ref
from ui.scene.parts import Live, LiveNumbers, Numbers, Paint, Part, Rows

Dash = Literal["solid", "dash", "dot", "dashdot"]
Marker = Literal[
    "circle",
    "circle-open",
    "square",
    "square-open",
    "diamond",
    "diamond-open",
    "triangle-up",
    "triangle-up-open",
    "cross",
    "x",
]
X, Y = Ref("x"), Ref("y")


@dataclass
class Curve(Part):
    """A polyline. With a `fill`, each of its pieces is closed and filled."""

    x: LiveNumbers
    y: LiveNumbers
    color: Paint
    name: str = ""
    _: KW_ONLY
    width: float = 2
    dash: Dash = "solid"
    fill: Paint | None = None


@dataclass
class Area(Part):
    """Filled polygons, with gaps between them."""

    x: LiveNumbers
    y: LiveNumbers
    color: Paint
    name: str = ""


@dataclass
class Dots(Part):
    """A marker at each place."""

    x: LiveNumbers
    y: LiveNumbers
    color: Paint
    name: str = ""
    _: KW_ONLY
    symbol: Marker = "circle"
    size: float | Numbers = 10


@dataclass
class Labels(Part):
    """Short texts, each on a patch of paper. One that would overlap an earlier one is left out."""

    x: Numbers
    y: Numbers
    texts: Sequence[str]
    color: Paint
    _: KW_ONLY
    letters_across: int = 0
    """If given, the texts are bare, and shrink until so many letters span the figure."""


@dataclass
class Band(Part):
    """A band of the figure's whole height, which marks a place on the horizontal axis."""

    x: Live
    color: Paint


@dataclass
class DataPoints(Part):
    """The data points, with the selected one ringed."""

    x: Ref | Numbers = X
    y: Ref | Numbers = Y
    _: KW_ONLY
    name: str = ""
    """Of the ring."""
    labels: Ref | Numbers | None = None
    """A 0 makes its point hollow."""
    on_a_line: bool = False
    numbered: bool = False
    selectable: bool = True


@dataclass
class Through:
    """The line through (x, y). A place near the data keeps it accurate far from the origin."""

    x: Live
    y: Live
    slope: Live


@dataclass
class StraightLine(Part):
    """An endless line."""

    line: Through
    color: Paint
    name: str = ""
    _: KW_ONLY
    width: float = 3
    dash: Dash = "solid"


@dataclass
class Residuals(Part):
    """The vertical segments from the points in the fields x and y to a line."""

    line: Through
    color: Paint
    name: str = ""


@dataclass
class Squares(Part):
    """The first `limit` residuals and the selected one, as squares that are square on screen."""

    line: Through
    color: Paint
    name: str = ""
    _: KW_ONLY
    fill: Paint
    limit: int


@dataclass
class Stamps(Part):
    """One shape (dx, dy), repeated on a line at the first `limit` x and at the selected one."""

    line: Through
    color: Paint
    name: str = ""
    _: KW_ONLY
    dx: Numbers
    dy: Numbers
    limit: int
    fill: Paint | None = None


@dataclass
class Ellipses(Part):
    """For each radius ρ and with axes = (u, v), the curve centre + ρ(u cos θ + v sin θ)."""

    centre: Numbers
    axes: Rows
    radii: Numbers
    color: Paint
    name: str = ""
    _: KW_ONLY
    width: float = 1.2
    dash: Dash = "solid"


@dataclass
class Arrow(Part):
    """An arrow along a direction in the data's units, with a length on screen."""

    tail: Numbers
    direction: Numbers
    color: Paint
    name: str = ""
    _: KW_ONLY
    pixels: float


@dataclass
class Crowd(Part):
    """A dot or a polyline for each answer of a class. Each reader finds her own picked out.

    All have the same corners, as weighted sums of 1 and the answer's row: x = [[5], [0, 2]] means
    5 and 2·row[0]. So a hall of phones gets one small scene.
    """

    rows: Rows
    owners: Sequence[int]
    x: Rows
    y: Rows
    color: Paint
    name: str
    """Of the reader's own."""


Mark = (
    Curve
    | Area
    | Dots
    | Labels
    | Band
    | DataPoints
    | StraightLine
    | Residuals
    | Squares
    | Stamps
    | Ellipses
    | Arrow
    | Crowd
)
