"""Points as a figure needs them, and the marks, handles and readouts of their labels."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from core.theory.hypotheses import Point
from core.theory.labelings import flipped, labels_of
from core.written import as_fraction
from ui.lessons.shatter.state import ShatterState
from ui.scene.fields import Edit
from ui.scene.handles import Pick
from ui.scene.marks import DataPoints, Dots
from ui.scene.parts import Color
from ui.scene.scene import Readout
from ui.scene.words import Words


class Places(NamedTuple):
    x: list[float]
    y: list[float]


def places_of(points: Sequence[Sequence[Fraction | float]]) -> Places:
    """Points on a line have y = 0."""
    x = [float(point[0]) for point in points]
    y = [float(point[1]) if len(point) > 1 else 0.0 for point in points]
    return Places(x, y)


def exact_points(*columns: Sequence[float]) -> tuple[Point, ...]:
    """Points with these coordinates, as the decimals that they print as."""
    return tuple(tuple(map(as_fraction, point)) for point in zip(*columns, strict=True))


def fixed_points(places: Places, mask: int) -> DataPoints:
    labels = labels_of(mask, len(places.x))
    return DataPoints(places.x, places.y, labels=labels, numbered=True, selectable=False)


def label_flips(places: Places, mask: int, words: Words, *, also: Edit) -> list[Pick]:
    """Lets a tap flip the label of each of a study's fixed points."""
    n = len(places.x)
    return [
        Pick(
            f"flip-{i}",
            words("stage.positive" if label else "stage.negative", i=i + 1),
            places.x[i],
            places.y[i],
            ShatterState.pattern.to(labels_of(flipped(mask, i), n)) | also,
        )
        for i, label in enumerate(labels_of(mask, n))
    ]


def mistake_marks(places: Places, wrong: Sequence[int], words: Words) -> Dots:
    """A mark on each of the points with these indices."""
    x = [places.x[i] for i in wrong]
    y = [places.y[i] for i in wrong]
    return Dots(x, y, Color.WRONG, words("shatter.legend.wrong"), symbol="diamond-open", size=26)


def mistake_readout(wrong: Sequence[int], words: Words) -> Readout:
    return Readout("wrong", "", len(wrong), words("shatter.wrong"), color=Color.WRONG)
