"""How a lesson holds the student's own tables, which the browser keeps apart from its state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ui.scene.fields import Edit, Field


@dataclass(frozen=True, kw_only=True)
class TableRoom:
    """A table fits a lesson that has a field of the same name for each of its values."""

    values: Sequence[Field[Any]]
    """The fields of a table's numbers."""
    details: Sequence[Field[Any]]
    """Those of its file, of its columns' names, and the `choices`."""
    choices: Sequence[Field[Any]] = ()
    """Those in which the student chooses among its columns."""
    fresh: Edit
    """Opens the lesson's default data, and clears what suited the last. A table goes over it."""
    most_rows: int | None = None
    several_inputs: bool = False
    """The lesson then needs a whole file, and two listed columns do not follow her to it."""
