"""The growth function: the most labelings that a class gives n points, and such points."""

import math
from fractions import Fraction
from functools import cache

import numpy as np

from ..data.points import uniform
from ..written import as_fraction
from .bounds import sauer_bound
from .hypotheses import Point
from .shattering import CLASSES, realisable

# Only the order of the points along each axis matters to rectangles. These are the heights, from
# left to right, of the best orders that a search found.
RECTANGLE_ORDERS = (
    *("", "0", "01", "102", "2031", "30412", "240513"),
    *("4210653", "45607123", "321087654", "4678091235"),
)
# An uneven ring of ten gives triangles a few more labelings than an even one.
TEN_FOR_TRIANGLES = (
    (400, 320, 190, -34, -359, -399, -321, -30, 147, 293),
    (-19, 240, 352, 399, 177, 30, -239, -399, -372, -272),
)


def proved_maximum(class_id: str, n: int) -> int | None:
    """None where we know of no proof."""
    vc = CLASSES[class_id].vc
    if vc is None or n <= vc:
        return 1 << n
    match class_id:
        case "halfplane-origin" | "circle-origin":
            return 2 * n
        case "halfplane":
            return n * n - n + 2
        case "stump":
            return 4 * n - 2
        case "rectangle" | "triangle":
            return None
    return sauer_bound(vc, n)  # Intervals and discs reach it.


@cache
def best_count(class_id: str, n: int) -> int:
    return proved_maximum(class_id, n) or len(realisable(class_id, richest(class_id, n)))


@cache
def richest(class_id: str, n: int) -> tuple[Point, ...]:
    """n ≤ 10 points with as many labelings as any that we know. They are shattered if n ≤ VC(H)."""
    if (class_id, n) == ("triangle", 10):
        pairs = zip(*TEN_FOR_TRIANGLES, strict=True)
        return tuple((Fraction(x, 100), Fraction(y, 100)) for x, y in pairs)
    places: list[tuple[float, ...]]
    if CLASSES[class_id].dimension == 1:
        places = [(5 + (i - (n - 1) / 2) * (2 if n <= 5 else 1),) for i in range(n)]
    elif class_id in ("rectangle", "stump"):
        heights = list(map(int, RECTANGLE_ORDERS[n]))
        if class_id == "stump" and n > 3:  # No group at the left or right is lowest or highest.
            heights = [*range(1, n, 2), *range(0, n, 2)]
            heights[-2:] = heights[-2:][:: -1 if n % 2 else 1]
        step = 2 if n <= 4 else 1 if n <= 8 else 0.8
        places = [
            ((i - (n - 1) / 2) * step, (h - (n - 1) / 2) * step) for i, h in enumerate(heights)
        ]
    else:
        # A ring, bent where points on one circle, or in line with the origin, would lose labelings.
        spiral = class_id in ("halfplane-origin", "circle-origin", "disc")
        radii = [3.8 - 2.4 * i / n if spiral else 3 for i in range(n)]
        angles = [2.3 - math.tau * i / (n + 0.7 * spiral) for i in range(n)]
        places = [(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]
    return tuple(tuple(Fraction(round(10 * value), 10) for value in place) for place in places)


def poorest(class_id: str) -> tuple[Point, ...]:
    """At most VC(H) points that are not shattered."""
    if class_id == "half-interval":
        return ((Fraction(0),),)
    if CLASSES[class_id].dimension == 1:  # Only points that coincide can fail.
        return ((Fraction(5),),) * 2
    pairs = {"halfplane-origin": [(1, 1), (3, 3)], "circle-origin": [(3, 0), (0, 3)]}
    return tuple(tuple(map(Fraction, p)) for p in pairs.get(class_id, [(-3, -2), (0, 0), (3, 2)]))


def scattered(class_id: str, n: int, seed: int) -> tuple[Point, ...]:
    """n points with two decimals, uniform on [−4, 4]² or, for a class on a line, on [1, 9]."""
    x, y = (8 * uniform(seed, purpose, n) - 4 for purpose in (0, 1))
    columns = [x + 5] if CLASSES[class_id].dimension == 1 else [x, y]
    return tuple(tuple(map(as_fraction, row)) for row in np.transpose(columns).round(2).tolist())
