"""What the chapters share: the places of columns in the shipped sets, and a figure of houses."""

from collections.abc import Sequence

from core.inputs import Floats
from ui.lessons.features.sample import sample_rows
from ui.lessons.features.state import FeaturesState
from ui.lessons.shared.chapters import keyed
from ui.scene.frames import Frame, padded
from ui.scene.marks import Mark
from ui.scene.panels import Plot
from ui.scene.story import Moment

Now = Moment[FeaturesState]
AREA, YEAR, BEDROOMS, AIR = 0, 1, 3, 5  # Among the houses' columns.
WAIST = 4  # Among those of the men who exercise.
DRAWN = 300  # More houses would hide each other.


def drawn(values: Floats) -> Floats:
    return values[sample_rows(len(values), DRAWN)]


def output_against(now: Now, column: int, x: Floats, y: Floats, marks: Sequence[Mark]) -> Plot:
    """These marks, on axes that hold the places (x, y)."""
    selection, words = now.state.selection, now.viewer.words
    titles = (selection.title(column, words), selection.title(now.state.shown_output, words))
    wanted = Frame(padded(x, margin=0.06), padded(y), subject=f"{now.state.chapter} {titles}")
    frame = now.viewer.frame("flat", wanted)
    plot = Plot("flat", frame, titles=titles, description=" / ".join(titles), marks=[])
    return keyed(plot, marks)
