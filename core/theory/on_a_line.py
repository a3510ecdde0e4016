"""What half-intervals and unions of intervals can do to points on a line."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from ..errors import InputError
from .hypotheses import HalfInterval, Intervals, Point
from .labelings import Witnesses, margin, thresholds


def half_intervals(points: Sequence[Point]) -> Witnesses:
    """[0, a) with a > 0 makes the points below a positive, and so always a point at 0."""
    values = [x for (x,) in points]
    if min(values, default=0) < 0:
        raise InputError("negative_x", value=float(min(values)))
    everything = (1 << len(values)) - 1
    cuts = thresholds([*values, Fraction(0)], margin(points))
    return {~above & everything: HalfInterval(end) for above, end, _ in cuts if end > 0}


def interval_unions(points: Sequence[Point], most: int) -> Witnesses:
    """Each interval is a run of positives: choose the gaps in which the runs begin and end."""
    room = margin(points)
    gaps = list(thresholds([x for (x,) in points], room))
    beyond = gaps[-1][1]
    found: Witnesses = {0: Intervals(((beyond, beyond + room),))}
    for count in range(1, most + 1):
        for chosen in combinations(gaps, 2 * count):
            runs = list(zip(chosen[::2], chosen[1::2], strict=True))
            mask = sum(start[0] & ~end[0] for start, end in runs)
            found[mask] = Intervals(tuple((start[1], end[1]) for start, end in runs))
    return found
