"""Handles: the places in a figure by which the student changes the state."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ui.scene.fields import Edit, Field
from ui.scene.parts import Color, Number, Numbers, Part, Range


@dataclass
class PointHandles(Part):
    """Lets the points in two list fields be moved, added and removed."""

    x: Field[Any]
    y: Field[Any]
    _: KW_ONLY
    limit: int
    pins: Sequence[Field[Any]] = ()
    """These keep the value that the scene chose for them, rather than drift with the points."""
    snap: float = 1
    """A point lands on the coarsest power of ten that is at most so many pixels long."""
    grid: float | None = None
    """A power of ten to land on instead."""
    on_a_line: bool = False
    labels: Field[Any] | None = None
    """The zeros and ones in which a tap or Enter flips a point's label."""
    unseen: Sequence[tuple[Field[Any], float]] = ()
    """The points' other coordinates, each with its value for a new point."""
    also: Edit = field(default_factory=Edit)
    """Applied with every change."""


@dataclass
class LineHandles(Part):
    """Two handles that move the line in the fields w0 and w1."""

    label: str
    _: KW_ONLY
    through_origin: bool = False


@dataclass
class Knob(Part):
    """One handle. A coordinate that is a field moves that field; a number stays put."""

    id: str
    label: str
    x: Field[Any] | Number
    y: Field[Any] | Number
    color: Color
    _: KW_ONLY
    pins: Sequence[Field[Any]] = ()
    index: int | None = None
    """The entry that it moves, if its fields are lists."""
    within: Range | None = None
    whole: bool = False
    magnet: Numbers | None = None
    """Values of the two fields that a nearby drag snaps to."""
    shear: Numbers = (0, 1)
    """(c, s) shows the handle at (x + cy, sy)."""


@dataclass
class Pick(Part):
    """A place that applies an edit when it is tapped, or on Enter."""

    id: str
    label: str
    x: float
    y: float
    edit: Edit
    _: KW_ONLY
    box: Range = (0, 0)
    """Half its width and height."""


Handle = PointHandles | LineHandles | Knob | Pick
