"""The 16 days as pictures of their weather, for the story."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from core.theory.concepts import DAYS, Example
from core.theory.outlines import Corner, Shape, rectangle
from ui.lessons.concepts import day_grid
from ui.lessons.concepts.day_grid import CENTRES, cell
from ui.lessons.shared.chapters import key_of
from ui.scene import draw
from ui.scene.handles import Pick
from ui.scene.marks import Labels, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.viewer import Viewer


def _around(x: float, y: float, radius: float, corners: int = 14) -> Shape:
    angles = (2 * math.pi * k / corners for k in range(corners))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


# Each is drawn about the centre of a cell that is 1 wide.
SUN = [_around(-0.2, 0.25, 0.09)]
RAYS = [list(ends) for ends in zip(*(_around(-0.2, 0.25, r, 8) for r in (0.12, 0.17)), strict=True)]
CLOUD = [
    *(
        _around(x, y, r)
        for x, y, r in ((-0.31, 0.21, 0.07), (-0.2, 0.26, 0.11), (-0.08, 0.21, 0.07))
    ),
    rectangle(-0.31, -0.08, 0.14, 0.21),
]
DROPS = [[(x, 0.06), *_around(x, -0.06, 0.045, 8)[3:], (x + 0.045, -0.06)] for x in (-0.29, -0.12)]
WIND = [
    [(0.08 + 0.04 * k, y + 0.018 * math.sin(1.1 * k)) for k in range(8)] for y in (0.17, 0.25, 0.33)
]
BRIEFCASE = [rectangle(0.1, 0.34, -0.12, 0.02), rectangle(0.17, 0.27, 0.02, 0.055)]


def pictures(centres: Iterable[tuple[str, Corner]], size: float = 1) -> list[Mark]:
    """Each of these days, at its place."""
    days = list(centres)

    def where(attribute: int, value: str, shapes: list[Shape]) -> list[Shape]:
        return [
            [(x + size * dx, y + size * dy) for dx, dy in shape]
            for day, (x, y) in days
            if day[attribute] == value
            for shape in shapes
        ]

    return [
        draw.areas(where(3, "0", BRIEFCASE), Color.POINT),
        draw.areas(where(0, "1", SUN), Color.LEVERAGE),
        draw.polylines(where(0, "1", RAYS), Color.LEVERAGE),
        draw.areas(where(0, "0", CLOUD), Color.GHOST),
        draw.areas(where(1, "0", DROPS), Color.BEST),
        draw.polylines(where(2, "1", WIND), Color.GHOST),
    ]


PICTURES = pictures(CENTRES.items())


def tints(examples: Sequence[Example]) -> list[Mark]:
    return [
        draw.areas((cell(day) for day, given in examples if given == label), color.faded(0.25))
        for label, color in ((True, Color.MEAN), (False, Color.WRONG))
    ]


def figure(
    viewer: Viewer,
    *,
    under: Sequence[Mark] = (),
    examples: Sequence[Example] = (),
    captions: Mapping[str, str] | None = None,
    handles: Sequence[Pick] = (),
) -> Plot:
    """An example has its label in place of a caption."""
    words = viewer.words
    labels = {
        day: words(f"concepts.story.{'play' if label else 'rest'}") for day, label in examples
    }
    texts = {**(captions or {}), **labels}
    x, y = ([CENTRES[day][k] for day in texts] for k in (0, 1))
    written = Labels(
        x, [each - 0.3 for each in y], list(texts.values()), Color.POINT, letters_across=17
    )
    below = [day_grid.BACKGROUND, *under, *tints(examples)]
    grid = day_grid.figure(viewer, marks=[], handles=handles, votes=[0] * len(DAYS))
    return replace(
        grid,
        marks=[*below, *PICTURES, written],
        keys=[*map(key_of, below), *["days"] * len(PICTURES), "captions"],
        heading="",
        equal_scales=True,
        export=None,
    )
