"""The systems and matrices that the lesson offers."""

from collections.abc import Sequence

from ui.lessons.shared.points import DEFAULT_POINTS
from ui.lessons.systems.state import FEATURES, SystemsState
from ui.scene.controls import Button
from ui.scene.fields import Edit, cleared
from ui.scene.scene import Scene
from ui.scene.words import Words

FROM_THE_START = SystemsState.edit(op=0, along=None)


def example(rows: Sequence[Sequence[float]], y: Sequence[float] | None = None) -> Edit:
    """The edit that opens this system or, without y, this plain matrix."""
    edit = DEFAULT_POINTS | cleared(SystemsState.n, *FEATURES) | FROM_THE_START
    for field, column in zip(FEATURES, zip(*rows, strict=True), strict=False):
        edit |= field.to(column)
    if y is None:
        return edit | SystemsState.edit(matrix=True)
    return edit | SystemsState.edit(matrix=False, y=tuple(y))


EXAMPLES = {
    "clash": example([[1], [1]], [1, 2]),
    "twice": example([[1], [1]], [1, 1]),
    "line": example([[1], [2], [3]], [1, 2, 3]),
    "noise": example([[1], [2], [3]], [1, 2.1, 3]),
    "plane": example([[1, 1], [2, 2]], [1, 2]),
    "square": example([[0, 1], [1, 0], [2, 3]], [4, 3, 14]),
    "scattered": example([[-1], [0], [2]], [0, 3, 1]),
    "rank1": example([[1, 5, 1], [2, 0, 4], [3, 2, 6]]),
    "rank2": example([[1, 5, 2], [2, 0, 4], [3, 2, 6]]),
    "rank3": example([[1, 5, 1], [2, 0, 4]]),
    "rank4": example([[1, 5, 2], [2, 10, 4]]),
}


def offer(name: str, words: Words, *, because: str) -> Scene:
    """A note on why a view has little to show of this system, and a button for a better example."""
    button = Button("offer", words(f"systems.offer.{name}"), EXAMPLES[name], new_axes=True)
    return Scene(notes=[because], controls=[button])
