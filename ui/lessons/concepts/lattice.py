"""The hypothesis space: a figure of the conjunctions, from general down to specific."""

from collections.abc import Mapping, Sequence

from core.theory.concepts import NEVER, PATTERNS, specialisations
from core.theory.outlines import Corner, Shape, rectangle
from ui.lessons.shared.days import in_words, with_meaning
from ui.scene import draw
from ui.scene.fields import Edit
from ui.scene.frames import Frame
from ui.scene.handles import Pick
from ui.scene.marks import Area, Curve, Dash, Labels, Mark
from ui.scene.panels import Axis, Cells, Plot
from ui.scene.parts import Color, Paint
from ui.scene.viewer import Viewer
from ui.scene.words import Words

CHIP = 0.036, 0.28  # Half its width and height.
LEVELS = ((0,), (-1.2,), (-2.4, -3.15, -3.9), (-5.1, -5.85, -6.6), (-7.8, -8.55))
"""For each number of conditions, the heights of the rows that its conjunctions are folded into."""


def _places() -> dict[str, Corner]:
    places: dict[str, Corner] = {NEVER: (0.5, -9.75)}
    for conditions, rows in enumerate(LEVELS):
        level = [h for h in PATTERNS if len(h) - h.count("#") == conditions]
        level.sort(key=lambda h: ["0#1".index(sign) for sign in h])
        for i, h in enumerate(level):
            places[h] = (0.5 + 0.93 * ((i + 0.5) / len(level) - 0.5), rows[i % len(rows)])
    return places


PLACES = _places()
STRIPES = draw.areas(
    (rectangle(0, 1, rows[-1] - 0.6, rows[0] + 0.6) for rows in LEVELS[::2]),
    Color.GUIDE.faded(0.08),
)
CONDITIONS_AXIS = Axis(
    ticks=[sum(rows) / len(rows) for rows in LEVELS],
    tick_labels=[str(conditions) for conditions in range(len(LEVELS))],
    grid=False,
    zero="none",
)


def _chip(hypothesis: str, scale: float = 1) -> Shape:
    x, y = PLACES[hypothesis]
    dx, dy = CHIP[0] * scale, CHIP[1] * scale
    return rectangle(x - dx, x + dx, y - dy, y + dy)


def outlined(
    hypotheses: Sequence[str],
    color: Color,
    name: str = "",
    *,
    dash: Dash = "solid",
    scale: float = 1,
) -> Curve:
    chips = [_chip(h, scale) for h in hypotheses]
    return draw.polylines(chips, color, name, closed=True, width=2.5, dash=dash)


def picks(edits: Mapping[str, Edit], words: Words) -> list[Pick]:
    return [
        Pick(f"hypothesis-{h}", with_meaning(words, h), *PLACES[h], edit, box=CHIP)
        for h, edit in edits.items()
    ]


def figure(
    viewer: Viewer,
    *,
    space: Sequence[str],
    tinted: Sequence[str],
    name: str,
    outlines: Sequence[Curve],
    handles: Sequence[Pick],
) -> Plot:
    """`name` says in the legend what the tinted hypotheses are."""
    words = viewer.words
    bottom = -10.35 if NEVER in space else -9.15
    return Plot(
        "hypotheses",
        viewer.frame("hypotheses", Frame((0, 1), (bottom, 0.6), str(len(space)))),
        titles=("", words("concepts.conditions")),
        description=words("concepts.hypotheses"),
        heading=words("concepts.hypotheses"),
        marks=[
            STRIPES,
            _joins(tinted),
            *_tints(tinted, name),
            *outlines,
            _written([h for h in space if h not in tinted], Color.GUIDE.faded(0.9)),
            _written(tinted, Color.POINT),
        ],
        handles=handles,
        x_axis=Axis(numbered=False, grid=False, zero="none"),
        y_axis=CONDITIONS_AXIS,
        export=_table(space, tinted, name, words),
        share=1.15,
    )


def _joins(hypotheses: Sequence[str]) -> Curve:
    """A line wherever one of them is next more general than another. The more, the fainter."""
    among = set(hypotheses)
    lines = [(PLACES[g], PLACES[h]) for g, h in specialisations() if g in among and h in among]
    return draw.polylines(lines, Color.BEST.faded(0.15 if len(among) > 30 else 0.45), width=1)


def _tints(hypotheses: Sequence[str], name: str) -> list[Mark]:
    """Paper beneath each tint hides the lines that pass there."""
    x, y = draw.joined(map(_chip, hypotheses))
    return [Area(x, y, Color.PAPER), Area(x, y, Color.BEST.faded(0.25), name)]


def _written(hypotheses: Sequence[str], color: Paint) -> Labels:
    x = [PLACES[h][0] for h in hypotheses]
    y = [PLACES[h][1] for h in hypotheses]
    return Labels(x, y, hypotheses, color, letters_across=35)


def _table(space: Sequence[str], tinted: Sequence[str], name: str, words: Words) -> Cells:
    rows = [(f"({h})", in_words(words, h), int(h in tinted)) for h in space]
    return [("h", words("concepts.hypotheses"), name), *rows]
