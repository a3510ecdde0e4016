"""Strict linear inequalities in whole numbers, solved exactly by Fourier–Motzkin elimination."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

Row = tuple[int, ...]
"""(a₁, …, aₙ, c) stands for a₁z₁ + … + aₙzₙ < c."""


def satisfying(
    rows: Sequence[Row], near: Sequence[Fraction], room: Fraction
) -> tuple[Fraction, ...] | None:
    """A z that satisfies every row, as close to `near` as leaves some room; None if there is none.

    Some zₙ fits just where each of its lower bounds is below each upper one. Those are
    inequalities in the other unknowns, so solve them first.
    """
    if len(near) == 1:
        first: tuple[Fraction, ...] | None = ()
    else:
        lower, upper = [r for r in rows if r[-2] < 0], [r for r in rows if r[-2] > 0]
        sums = [
            tuple(up[-2] * a - low[-2] * b for a, b in zip(low, up, strict=True))
            for low in lower
            for up in upper
        ]
        rest = {(*r[:-2], r[-1]) for r in [*sums, *(r for r in rows if r[-2] == 0)]}
        first = satisfying(list(rest), near[:-1], room)
    if first is None:
        return None
    below = math.lcm(*(z.denominator for z in first))
    above = [int(z * below) for z in first]
    bounds = ((r[-2] * below, r[-1] * below - sum(map(int.__mul__, r, above))) for r in rows)
    last = _within(bounds, near[-1], room)
    return None if last is None else (*first, last)


def _within(bounds: Iterable[tuple[int, int]], near: Fraction, room: Fraction) -> Fraction | None:
    """A t with at < c for every (a, c). Cross-multiplying finds the tightest without dividing."""
    low = high = None
    for a, c in bounds:
        if a == 0 and c <= 0:
            return None
        if a < 0 and (low is None or c * low[1] > low[0] * a):
            low = c, a
        if a > 0 and (high is None or c * high[1] < high[0] * a):
            high = c, a
    if low and high:
        width = Fraction(*high) - Fraction(*low)
        if width <= 0:
            return None
        room = min(room, width / 2)
    t = max(near, Fraction(*low) + room) if low else near
    return min(t, Fraction(*high) - room) if high else t
