"""Labels on the days: the votes for them, and the ways to give them and take them back."""

from collections.abc import Sequence

from core.theory import concepts
from core.theory.concepts import DAYS, Example, Poll
from core.theory.outlines import Shape
from ui.lessons.concepts.day_grid import CENTRES, LETTERS_ACROSS, REACH, cell
from ui.lessons.concepts.state import with_examples
from ui.lessons.shared.days import in_words
from ui.scene import draw
from ui.scene.controls import Button
from ui.scene.handles import Pick
from ui.scene.marks import Labels, Mark
from ui.scene.parts import Color
from ui.scene.words import Words

HALVES = [(day, label) for day in DAYS for label in (True, False)]
"""The left half of a day's cell stands for the label "play", and the right half for "no play"."""
HALF_REACH = REACH / 2


def _offset(label: bool) -> float:
    """From the centre of a cell to the centre of this label's half."""
    return -HALF_REACH if label else HALF_REACH


def _bar(day: str, share: float) -> Shape:
    return cell(day, across=(-0.43, -0.43 + 0.86 * share), up=(-0.43, -0.35))


def _box(day: str, label: bool) -> Shape:
    return cell(day, across=(_offset(label) - 0.2, _offset(label) + 0.2), up=(-0.3, 0.2))


EMPTY_BARS = draw.areas((_bar(day, share=1) for day in DAYS), Color.GUIDE.faded(0.25))


def ballots(poll: Poll, examples: Sequence[Example], words: Words) -> list[Mark]:
    """Each day's votes for and against, as numbers and as a bar. A given label is filled in."""
    given = [half for half in HALVES if half in examples]
    others = [half for half in HALVES if half not in examples]
    votes = zip(DAYS, poll.votes, strict=True)
    bars = [_bar(day, share=count / poll.voters) for day, count in votes if count]
    return [
        EMPTY_BARS,
        draw.areas(bars, Color.BEST, words("concepts.legend.votes")),
        draw.areas([_box(*half) for half in given], Color.POINT, words("concepts.legend.example")),
        _counts(poll, others, Color.POINT),
        _counts(poll, given, Color.PAPER),
    ]


def _counts(poll: Poll, halves: Sequence[Example], color: Color) -> Labels:
    """In each half its sign, and under that its number of votes."""
    x: list[float] = []
    y: list[float] = []
    texts: list[str] = []
    for day, label in halves:
        column, row = CENTRES[day]
        middle = column + _offset(label)
        x += [middle, middle]
        y += [row + 0.06, row - 0.16]
        texts += ["✓" if label else "✕", _tally(poll.giving(day, label), poll.voters)]
    return Labels(x, y, texts, color, letters_across=LETTERS_ACROSS)


def _tally(votes: int, voters: int) -> str:
    """Thousands would run into each other, so they are given as a share."""
    return str(votes) if voters < 1000 else f"{100 * votes // voters}%"


def picks(examples: Sequence[Example], words: Words) -> list[Pick]:
    """Each half of a day gives its label, or takes it back."""
    return [_pick(half, examples, words) for half in HALVES]


def _pick(half: Example, examples: Sequence[Example], words: Words) -> Pick:
    day, label = half
    answer = "yes" if label else "no"
    if half in examples:
        key = "concepts.take_back"
        edit = with_examples([each for each in examples if each != half])
    else:
        key = "concepts.yes" if label else "concepts.no"
        edit = with_examples([*examples, half])
    x, y = CENTRES[day]
    name = words(key, day=in_words(words, day))
    return Pick(f"{answer}-{day}", name, x + _offset(label), y, edit, box=(HALF_REACH, REACH))


def undo_buttons(examples: Sequence[Example], words: Words) -> list[Button]:
    if not examples:
        return []
    return [
        Button("take-back", words("concepts.undo"), with_examples(examples[:-1])),
        Button("clear", words("concepts.clear"), with_examples([])),
    ]


def why_none_fits(examples: Sequence[Example], words: Words) -> str:
    if concepts.is_contradictory(examples):
        return words("concepts.note.contradiction")
    return words("concepts.note.empty")
