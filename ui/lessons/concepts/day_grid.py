"""The instance space: a figure of the 16 days."""

from collections.abc import Callable, Sequence

from core.theory.concepts import DAYS, covered_days
from core.theory.outlines import Outline, Shape, rectangle
from ui.lessons.shared.days import in_words, with_meaning
from ui.scene import draw
from ui.scene.fields import Edit
from ui.scene.frames import Frame
from ui.scene.handles import Pick
from ui.scene.marks import Labels, Mark
from ui.scene.panels import Axis, Cells, Plot
from ui.scene.parts import Color, Range
from ui.scene.viewer import Viewer
from ui.scene.words import Words

# Neighbouring rows and columns differ in one attribute, so a conjunction's days lie together.
ORDER = ("00", "01", "11", "10")
CENTRES = {day: (ORDER.index(day[2:]), 3 - ORDER.index(day[:2])) for day in DAYS}
REACH = 0.47  # From a cell's centre to its sides.
WHOLE = -REACH, REACH
LETTERS_ACROSS = 20


def cell(day: str, across: Range = WHOLE, up: Range = WHOLE) -> Shape:
    """A day's cell or a part of it, measured from its centre."""
    x, y = CENTRES[day]
    return rectangle(x + across[0], x + across[1], y + up[0], y + up[1])


BACKGROUND = draw.areas(map(cell, DAYS), Color.GUIDE.faded(0.08))
CODES = Labels(
    [x for x, _ in CENTRES.values()],
    [y + 0.33 for _, y in CENTRES.values()],
    DAYS,
    Color.POINT,
    letters_across=LETTERS_ACROSS,
)


def lit(pattern: str, color: Color, name: str) -> list[Mark]:
    """Tints the days that a conjunction covers, or one day."""
    return draw.region(Outline([cell(day) for day in covered_days(pattern)]), color, name)


def picks(edit_for: Callable[[str], Edit], words: Words) -> list[Pick]:
    return [
        Pick(f"day-{day}", with_meaning(words, day), x, y, edit_for(day), box=(REACH, REACH))
        for day, (x, y) in CENTRES.items()
    ]


def figure(
    viewer: Viewer, *, marks: Sequence[Mark], handles: Sequence[Pick], votes: Sequence[int]
) -> Plot:
    """`votes` says how many of the hypotheses in view accept each day."""
    words = viewer.words
    return Plot(
        "days",
        viewer.frame("days", Frame((-0.52, 3.52), (-0.52, 3.52))),
        titles=("", ""),
        description=words("concepts.days"),
        heading=words("concepts.days"),
        marks=[BACKGROUND, *marks, CODES],
        handles=handles,
        x_axis=_axis(words, attributes=(2, 3), ticks=[0, 1, 2, 3]),
        y_axis=_axis(words, attributes=(0, 1), ticks=[3, 2, 1, 0]),
        export=_table(votes, words),
        share=0.85,
    )


def _axis(words: Words, *, attributes: tuple[int, int], ticks: list[int]) -> Axis:
    first, second = attributes
    labels = [
        words(f"days.value.a{first}{pair[0]}") + "\n" + words(f"days.value.a{second}{pair[1]}")
        for pair in ORDER
    ]
    return Axis(ticks=ticks, tick_labels=labels, grid=False, zero="none", upright=True)


def _table(votes: Sequence[int], words: Words) -> Cells:
    """Without brackets, a spreadsheet would read the day 0010 as ten."""
    rows = [(f"({day})", in_words(words, day), n) for day, n in zip(DAYS, votes, strict=True)]
    return [("x", words("concepts.days"), "✓"), *rows]
