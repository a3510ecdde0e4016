"""Panels: the figures, tables and sheets that stand side by side on the stage."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from ui.scene.fields import Edit, Field
from ui.scene.frames import Frame
from ui.scene.handles import Handle
from ui.scene.marks import Mark
from ui.scene.parts import Number, Numbers, Part, Range
from ui.scene.solids import Body
from ui.scene.worked import Lines

Cells = Sequence[Sequence[str | Number]]
Export = Cells | Literal["on request"] | None
"""What is saved as a panel's data, if not what it draws. See `Viewer.export`."""


@dataclass
class Placed(Part):
    """What every panel has."""

    id: str
    _: KW_ONLY
    heading: str = ""
    share: float = 1
    """Its part of the width."""
    half: bool = False
    """Two halves in a row share one column."""


@dataclass(frozen=True, kw_only=True)
class Axis:
    """How an axis is ruled. On a logarithmic one, a frame's ends are powers of ten."""

    log: bool = False
    ticks: Numbers | None = None
    tick_labels: Sequence[str] | None = None
    """A label may have several lines."""
    step: float | None = None
    """The distance between ticks."""
    numbered: bool = True
    grid: bool = True
    zero: Literal["faint", "strong", "none"] = "faint"
    """The line at 0."""
    upright: bool = False
    """Keeps crowded labels from being slanted."""
    in_full: bool = False
    """Never writes a number as a power of ten."""


@dataclass
class Tooltips:
    """Places whose y the pointer can read, with a unit after it."""

    x: Numbers
    y: Numbers
    unit: str


@dataclass
class Plot(Placed):
    """A 2-D figure."""

    frame: Frame
    _: KW_ONLY
    titles: tuple[str, str]
    description: str
    """For a screen reader."""
    marks: Sequence[Mark]
    keys: Sequence[str] = ()
    """In a chapter, what its words call each mark. Names then stand by their marks."""
    handles: Sequence[Handle] = ()
    x_axis: Axis = Axis()
    y_axis: Axis = Axis()
    equal_scales: bool = False
    tooltips: Sequence[Tooltips] = ()
    export: Export = None


@dataclass(kw_only=True)
class Solid(Placed):
    """A 3-D figure."""

    titles: Sequence[str]
    description: str
    bodies: Sequence[Body]
    keys: Sequence[str] = ()
    """In a chapter, what its words call each body."""
    eye: tuple[float, float, float] = (1.35, -1.75, 1.0)
    ranges: Sequence[Range] = ()
    """Of the first axes. The others are those of the bodies."""
    equal_scales: bool = False
    """Draws the box as a cube, so that angles are true if the ranges are equally long."""
    key: Sequence[Mark] = ()
    """Marks for the legend alone."""


@dataclass
class TableColumn:
    field: Field[Any]
    label: str


@dataclass(kw_only=True)
class Table(Placed):
    """An editable table of list fields."""

    columns: Sequence[TableColumn]
    limit: int
    also: Edit = field(default_factory=Edit)
    """Applied when pasted data replace all the rows."""
    headings: Sequence[Field[Any]] = ()
    """The fields that then take the names of their columns: one for each, or one list."""
    ones: str = ""
    """The heading of a first column of ones, if there is to be one."""
    spare: Sequence[Field[Any]] | None = None
    """If pasted data may have any width: the unused fields that they may fill."""
    last: Field[Any] | None = None
    """The field that always takes the last column of pasted data."""
    named: bool = False
    """Whether the first column holds texts."""


@dataclass
class Sheet(Placed):
    """A panel of worked lines."""

    lines: Lines


@dataclass
class Grid(Placed):
    """A table to read."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    _: KW_ONLY
    snug: bool = False
    """As the lower of two halves, it takes only the height that it needs."""
    marked_rows: Sequence[int] = ()
    marked_column: int | None = None
    marked_cell: tuple[int, int] | None = None
    export: Export = None


@dataclass
class Tile:
    """One labeling, such as "0110", and perhaps a picture of the hypothesis that gives it."""

    id: str
    verdict: str
    _: KW_ONLY
    area: tuple[Numbers, Numbers] | None = None
    edges: tuple[Numbers, Numbers] | None = None
    text: str | None = None
    """Shown under it."""
    crossed: bool = False
    also: Edit | None = None
    owners: Sequence[int] = ()
    """The answers of a class that it stands for. Their senders see it ringed."""


@dataclass
class Gallery(Placed):
    """Small pictures of the same points (x, y), one for each labeling."""

    frame: Frame
    _: KW_ONLY
    points: tuple[Sequence[float], Sequence[float]]
    tiles: Sequence[Tile]
    writes_to: Field[Any]
    """The field that gets a tile's labeling when it is chosen."""
    empty: str
    """What to say if there is no tile."""
    also: Edit = field(default_factory=Edit)
    chosen: str | None = None
    under: Sequence[Mark] = ()
    """Curves and dots beneath every tile."""
    on_a_line: bool = False


Panel = Plot | Solid | Table | Sheet | Grid | Gallery
