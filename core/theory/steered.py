"""The hypothesis of each class that a few handles describe."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from .half_planes import AXES, heights
from .hypotheses import (
    CentredCircle,
    Disc,
    HalfInterval,
    HalfPlane,
    Hypothesis,
    Intervals,
    Point,
    Polygon,
    squared_distance,
)
from .labelings import magnified

SIDES = {"halfplane": 2, "circle-origin": 2, "stump": 4}
"""In how many ways the same handles can be read, where there is more than one."""


def steered(class_id: str, handles: Sequence[Point], side: int = 0) -> Hypothesis | None:
    """None if the handles describe nothing in the class, as three in line describe no disc."""
    first, sign = handles[0], -1 if side % 2 else 1
    match class_id:
        case "half-interval":
            return HalfInterval(first[0]) if first[0] > 0 else None
        case "interval" | "intervals-2" | "intervals-3":
            ends = sorted(x for (x,) in handles)
            return Intervals(tuple(zip(ends[::2], ends[1::2], strict=True)))
        case "halfplane-origin":
            ((a, b),), _ = magnified([first])
            return HalfPlane(a, b, Fraction(0)) if a or b else None
        case "halfplane":
            return right_of(*handles[::sign])
        case "circle-origin":
            return CentredCircle(-sign, -sign * (first[0] ** 2 + first[1] ** 2))
        case "disc":
            return disc_through(*handles)
        case "stump":
            return HalfPlane(*AXES[side % 4], heights([first], AXES[side % 4])[0])
        case "rectangle":
            return box(handles)
    return hull(handles)


def right_of(p: Point, q: Point) -> HalfPlane | None:
    """What lies to the right on the way from p to q."""
    ((a, b),), _ = magnified([(q[1] - p[1], p[0] - q[0])])
    return HalfPlane(a, b, a * p[0] + b * p[1]) if a or b else None


def box(points: Sequence[Point]) -> Polygon:
    """The smallest rectangle along the axes that holds the points."""
    return Polygon(tuple(HalfPlane(*u, max(heights(points, u))) for u in AXES))


def hull(points: Sequence[Point]) -> Polygon:
    """The smallest convex shape that holds the points. The box closes the ends of a segment."""
    sides = (right_of(p, q) for p, q in permutations(points, 2))
    outer = [side for side in sides if side and not any(side.holds(*p) for p in points)]
    return Polygon((*box(points).cuts, *outer))


def disc_through(p: Point, q: Point, r: Point) -> Disc | None:
    (a, b), (c, d) = ((point[0] - p[0], point[1] - p[1]) for point in (q, r))
    twice = 2 * (a * d - b * c)
    if not twice:
        return None
    near, far = a * a + b * b, c * c + d * d
    centre = p[0] + (d * near - b * far) / twice, p[1] + (a * far - c * near) / twice
    return Disc(centre, squared_distance(p, centre))
