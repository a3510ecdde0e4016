"""Worked lines: formulas and sentences with this state's numbers in them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from ui.scene.parts import Part


@dataclass
class Strong(Part):
    text: str


@dataclass
class Quotient(Part):
    """A stacked fraction."""

    above: str
    below: str
    _: KW_ONLY
    under_root: bool = False


@dataclass
class Brackets(Part):
    """A matrix."""

    rows: Sequence[Sequence[str]]
    _: KW_ONLY
    augmented: bool = False
    """Whether a bar stands before its last column."""
    marked: Sequence[int] = ()
    """The rows that stand out."""


Term = str | Strong | Quotient | Brackets
Lines = list[list[Term]]
"""A line may break between any two of its terms."""
