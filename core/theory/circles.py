"""What circles can do to points in the plane."""

from collections.abc import Sequence
from fractions import Fraction

from .hypotheses import CentredCircle, Disc, Point, squared_distance
from .inequalities import satisfying
from .labelings import Whole, Witnesses, magnified, margin, split, thresholds


def centred_circles(points: Sequence[Point]) -> Witnesses:
    """Only the distance from the origin matters: a threshold on it, with either side positive."""
    squares, room = [x * x + y * y for x, y in points], margin(points) ** 2
    return {
        mask: CentredCircle(sign, level)
        for sign in (1, -1)
        for mask, level, _ in thresholds([sign * square for square in squares], room)
    }


def discs(points: Sequence[Point]) -> Witnesses:
    """Add the points one at a time: only a labeling that has a disc can extend to one."""
    whole, scale = magnified(points)
    room = margin(points) * scale
    masks, centres = [0], {}
    for count in range(1, len(points) + 1):
        tried = [*masks, *(mask | 1 << (count - 1) for mask in masks)]
        centres = {mask: _centre(*split(whole[:count], mask), room) for mask in tried if mask}
        masks = [mask for mask in tried if not mask or centres[mask]]

    x, y = max(points, default=(Fraction(0), Fraction(0)))
    found: Witnesses = {0: Disc((x + 2 * room / scale, y), (room / scale) ** 2)}
    for mask, magnified_centre in centres.items():
        if magnified_centre:
            centre = tuple(value / scale for value in magnified_centre)
            inside, outside = split([squared_distance(p, centre) for p in points], mask)
            outer = min(outside, default=2 * max(inside) + (room / scale) ** 2)
            found[mask] = Disc(centre, (max(inside) + outer) / 2)
    return found


def _centre(positive: list[Whole], negative: list[Whole], room: Fraction) -> Point | None:
    """A centre z must be nearer to every positive p than to every negative q.

    Multiplied out, ‖p − z‖² < ‖q − z‖² is 2(q − p)·z < ‖q‖² − ‖p‖², which is linear in z.
    """
    rows = [
        (2 * (qx - px), 2 * (qy - py), qx * qx + qy * qy - px * px - py * py)
        for px, py in positive
        for qx, qy in negative
    ]
    middle = [Fraction(sum(values), len(positive)) for values in zip(*positive, strict=True)]
    return satisfying(rows, middle, room)
