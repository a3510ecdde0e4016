"""The 16 rules that allow one day, in words, from the most general down to the most specific."""

from collections.abc import Sequence

from core.theory import concepts
from core.theory.concepts import Example
from core.theory.outlines import Corner, Shape, rectangle
from ui.lessons.concepts import weather
from ui.lessons.shared.chapters import key_of
from ui.lessons.shared.days import in_words
from ui.scene import draw
from ui.scene.frames import Frame
from ui.scene.marks import Labels, Mark
from ui.scene.panels import Axis, Plot
from ui.scene.parts import Color, Paint
from ui.scene.viewer import Viewer
from ui.scene.words import Words

HEIGHTS = (5.2, 4.6, 3.85, 2.85, 1.6)  # Of the rows, by their rules' number of conditions.
LINE = 0.25
HALF_WIDTH = 0.53
MOST_SHOWN = 5  # Examples, along the bottom.
BARE = Axis(numbered=False, grid=False, zero="none")


def _conditions(rule: str) -> int:
    return len(rule) - rule.count("#")


def _places(rules: Sequence[str]) -> dict[str, Corner]:
    places: dict[str, Corner] = {}
    for count, y in enumerate(HEIGHTS):
        row = [rule for rule in rules if _conditions(rule) == count]
        places |= {rule: (1.12 * (k - (len(row) - 1) / 2), y) for k, rule in enumerate(row)}
    return places


def _card(rule: str, place: Corner, margin: float = 0) -> Shape:
    x, y = place
    dx, dy = HALF_WIDTH + margin, LINE * max(1, _conditions(rule)) / 2 + 0.05 + margin
    return rectangle(x - dx, x + dx, y - dy, y + dy)


def _written(places: dict[str, Corner], color: Paint, words: Words) -> Labels:
    """One condition to a line."""
    x, y, texts = [], [], []
    for rule, (across, middle) in places.items():
        lines = in_words(words, rule).split(", ")
        x += [across] * len(lines)
        y += [middle + LINE * ((len(lines) - 1) / 2 - k) for k in range(len(lines))]
        texts += lines
    return Labels(x, y, texts, color, letters_across=31)


def _examples(examples: Sequence[Example], words: Words) -> list[Mark]:
    shown = examples[-MOST_SHOWN:]
    x = [1.12 * (k - 2) for k in range(len(shown))]
    boxes = [
        (rectangle(at - 0.5, at + 0.5, -0.15, 0.8), label)
        for at, (_, label) in zip(x, shown, strict=True)
    ]
    texts = [words(f"concepts.story.{'play' if label else 'rest'}") for _, label in shown]
    return [
        draw.areas((box for box, label in boxes if label), Color.MEAN.faded(0.25)),
        draw.areas((box for box, label in boxes if not label), Color.WRONG.faded(0.25)),
        *weather.pictures((day, (at, 0.33)) for at, (day, _) in zip(x, shown, strict=True)),
        Labels(x, [0.02] * len(x), texts, Color.POINT, letters_across=31),
    ]


def figure(day: str, examples: Sequence[Example], viewer: Viewer, *, bounded: bool) -> Plot:
    """Those that the examples refute are struck out. If `bounded`, S and G are outlined."""
    words = viewer.words
    places = _places(concepts.version_space([(day, True)]))
    alive = {rule: places[rule] for rule in concepts.version_space(examples, list(places))}
    dead = {rule: place for rule, place in places.items() if rule not in alive}
    specific, general = concepts.boundaries(list(alive)) if bounded else ([], [])

    def outlined(rules: list[str], color: Color, margin: float) -> Mark:
        cards = [_card(rule, places[rule], margin) for rule in rules]
        return draw.polylines(cards, color, closed=True, width=3)

    rules: list[Mark] = [
        draw.areas((_card(*each) for each in alive.items()), Color.BEST.faded(0.2)),
        _written(alive, Color.POINT, words),
        _written(dead, Color.GUIDE.faded(0.6), words),
        draw.polylines((_card(*each)[::2] for each in dead.items()), Color.WRONG.faded(0.5)),
        outlined(specific, Color.PROBE, margin=0),
        outlined(general, Color.OWN, margin=0.06),
    ]
    days = _examples(examples, words)
    return Plot(
        "rules",
        viewer.frame("rules", Frame((-3.45, 3.45), (-0.25, 5.55))),
        titles=("", ""),
        description="; ".join(in_words(words, rule) for rule in alive),
        marks=[*rules, *days],
        keys=[
            "best",
            "best",
            "wrong",
            *map(key_of, rules[3:]),
            "mean",
            "rest",
            *["days"] * len(days[2:]),
        ],
        x_axis=BARE,
        y_axis=BARE,
        equal_scales=True,
    )
