"""Which labelings of some points a class of hypotheses can produce."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product

from numpy.typing import ArrayLike

from ..errors import InputError, quoted
from . import circles, half_planes, on_a_line, polygons
from .hypotheses import Hypothesis, Point, as_points
from .labelings import Witnesses

MOST_POINTS = 10


@dataclass(frozen=True)
class HypothesisClass:
    dimension: int
    vc: int | None
    """None if it is infinite."""
    witnesses: Callable[[Sequence[Point]], Witnesses]


CLASSES = {
    "half-interval": HypothesisClass(1, 1, on_a_line.half_intervals),
    "interval": HypothesisClass(1, 2, partial(on_a_line.interval_unions, most=1)),
    "intervals-2": HypothesisClass(1, 4, partial(on_a_line.interval_unions, most=2)),
    "intervals-3": HypothesisClass(1, 6, partial(on_a_line.interval_unions, most=3)),
    "halfplane-origin": HypothesisClass(2, 2, half_planes.half_planes_through_origin),
    "halfplane": HypothesisClass(2, 3, half_planes.half_planes),
    "circle-origin": HypothesisClass(2, 2, circles.centred_circles),
    "disc": HypothesisClass(2, 3, circles.discs),
    "rectangle": HypothesisClass(2, 4, polygons.rectangles),
    "triangle": HypothesisClass(2, 7, polygons.triangles),
    "convex": HypothesisClass(2, None, polygons.convex_polygons),
    "stump": HypothesisClass(2, 3, half_planes.stumps),
}


@lru_cache(maxsize=32)
def realisable(class_id: str, points: tuple[Point, ...]) -> Mapping[int, Hypothesis]:
    """A witness for each labeling that has one, by its mask."""
    return CLASSES[class_id].witnesses(points)


def dichotomies(class_id: str, points: ArrayLike) -> dict[str, Hypothesis | None]:
    """Every labeling, such as "0110" in the points' order, with a witness or with None.

    The decision is exact on the decimals as written, so None means impossible.
    """
    if not isinstance(class_id, str) or class_id not in CLASSES:
        raise InputError(
            "not_a_choice", name="class", choices=", ".join(CLASSES), value=quoted(class_id)
        )
    exact = as_points(points, CLASSES[class_id].dimension)
    if len(exact) > MOST_POINTS:
        raise InputError("too_many", name="points", count=len(exact), limit=MOST_POINTS)
    found = CLASSES[class_id].witnesses(exact)
    labelings = map("".join, product("01", repeat=len(exact)))
    return {bits: found.get(int("0" + bits[::-1], 2)) for bits in labelings}
