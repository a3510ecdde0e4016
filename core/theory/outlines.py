"""The positive region of a hypothesis as polygons to draw. Floats suffice: they decide nothing."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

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

Corner = tuple[float, float]
Shape = list[Corner]
Cut = tuple[float, float, float]
"""(a, b, c) cuts away what has ax + by > c."""

SEGMENTS = 60
BAND = 0.45  # Half the height at which an interval is drawn.
STRAIGHT = 10**12  # A circle whose r² is this many times the window's looks like its tangent.


@dataclass(frozen=True)
class Outline:
    areas: list[Shape]
    edges: list[Shape] | None = None
    """The boundary, unless it simply runs round each area."""


def window(x: tuple[float, float], y: tuple[float, float]) -> Shape:
    """A rectangle somewhat larger than these ranges, so that its own edges stay out of sight."""
    dx, dy = (x[1] - x[0]) / 8, (y[1] - y[0]) / 8
    return rectangle(x[0] - dx, x[1] + dx, y[0] - dy, y[1] + dy)


def rectangle(left: float, right: float, bottom: float, top: float) -> Shape:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def outline(hypothesis: Hypothesis, seen: Shape) -> Outline:
    """What lies in a window."""
    match hypothesis:
        case HalfPlane():
            return Outline([clipped(seen, [as_cut(hypothesis, -1)])])
        case Polygon(cuts):
            return Outline([clipped(seen, map(as_cut, cuts))])
        case Disc(centre, radius_squared):
            return Outline([_disc(centre, radius_squared, seen)])
        case CentredCircle(sign, level):
            return _centred(sign, sign * level, seen)
        case HalfInterval(end):
            return Outline([rectangle(0, float(end), -BAND, BAND)])
        case Intervals(ends):
            return Outline([rectangle(float(low), float(high), -BAND, BAND) for low, high in ends])
    raise TypeError(hypothesis)


def as_cut(side: HalfPlane, sign: int = 1) -> Cut:
    size = sign * max(abs(side.a), abs(side.b))
    return side.a / size, side.b / size, side.c.numerator / (side.c.denominator * size)


def clipped(shape: Shape, cuts: Iterable[Cut]) -> Shape:
    """Sutherland and Hodgman: keep the corners that stay, and add one where an edge crosses."""
    for a, b, c in cuts:
        excess = [a * x + b * y - c for x, y in shape]
        kept = []
        for i, (x, y) in enumerate(shape):
            if (excess[i - 1] > 0) != (excess[i] > 0):
                share, (x0, y0) = excess[i] / (excess[i] - excess[i - 1]), shape[i - 1]
                kept.append((x + share * (x0 - x), y + share * (y0 - y)))
            if excess[i] <= 0:
                kept.append((x, y))
        shape = kept
    return shape


def _disc(centre: Point, radius_squared: Fraction, seen: Shape) -> Shape:
    """Only the arc that faces the window is traced, so that a huge circle is drawn as truly."""
    (left, bottom), (right, top) = seen[0], seen[2]
    x0, y0, reach = (left + right) / 2, (bottom + top) / 2, math.dist(seen[0], seen[2]) / 2
    middle = Fraction(x0), Fraction(y0)
    if radius_squared > STRAIGHT * Fraction(reach) ** 2:
        dx, dy = middle[0] - centre[0], middle[1] - centre[1]
        spare = (radius_squared - squared_distance(middle, centre)) / 2
        size = max(abs(dx), abs(dy)) or spare
        a, b = float(dx / size), float(dy / size)
        limit = Fraction(9 * reach)
        offset = float(max(-limit, min(limit, spare / size)))
        return clipped(seen, [(a, b, a * x0 + b * y0 + offset)])

    x, y, radius = float(centre[0]), float(centre[1]), math.sqrt(radius_squared)
    away = math.dist((x, y), (x0, y0))
    if away <= reach or radius < reach:
        return _arc(x, y, radius, 0, math.tau)[1:]
    facing, spread = math.atan2(y0 - y, x0 - x), math.asin(reach / away)
    wedge = [(x, y), *_arc(x, y, radius, facing - spread, facing + spread)]
    return clipped(wedge, [(-1, 0, -left), (1, 0, right), (0, -1, -bottom), (0, 1, top)])


def _centred(sign: int, radius_squared: Fraction, seen: Shape) -> Outline:
    inside = _disc((Fraction(0), Fraction(0)), max(radius_squared, Fraction(0)), seen)
    if sign < 0:
        return Outline([inside])
    # Round the window, then round the hole the other way.
    hole = [*inside, *inside[:1]]
    return Outline([[*seen, seen[0], *hole[::-1], seen[0]]], [hole])


def _arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    angles = (start + (end - start) * k / SEGMENTS for k in range(SEGMENTS + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def in_turn(points: Sequence[Sequence[Fraction | float]]) -> Shape:
    """Points in convex position, in order round their middle."""
    corners = [(float(x), float(y)) for x, y in points]
    x0, y0 = (sum(corner[k] for corner in corners) / max(1, len(corners)) for k in (0, 1))
    return sorted(corners, key=lambda corner: math.atan2(corner[1] - y0, corner[0] - x0))
