"""sin(θx) > 0, which has one parameter and shatters sets of any size. Here θ = πt."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

import numpy as np

from ..inputs import Floats
from .labelings import labels_of, magnified, mask_of


def wave(t: Fraction, x: Floats) -> Floats:
    """sin(πtx), to draw. Its sign is not to be trusted near a zero; `sine_labeling` is exact."""
    return np.sin(math.pi * float(t) * x)


def sine_labeling(t: Fraction, points: Sequence[Fraction]) -> int:
    """The sine is positive in the first half of each period."""
    return mask_of([0 < t * x % 2 < 1 for x in points])


def halving_points(count: int) -> list[Fraction]:
    return [Fraction(1, 2**i) for i in range(1, count + 1)]


def even_points(count: int) -> list[Fraction]:
    """1/16, 2/16, 3/16, …"""
    return [Fraction(i, 16) for i in range(1, count + 1)]


def halving_terms(mask: int, count: int) -> list[int]:
    """The terms of t = 1 + Σ (1 − yᵢ) 2ⁱ that are not 0, with i from 1."""
    return [1, *(2**i for i, label in enumerate(labels_of(mask, count), 1) if not label)]


def halving_witnesses(count: int) -> dict[int, Fraction]:
    """t = 1 + Σ (1 − yᵢ) 2ⁱ. Multiplying by 2⁻ⁱ brings label i to the units' place."""
    everything = (1 << count) - 1
    return {mask: Fraction(1 + 2 * (everything - mask)) for mask in range(everything + 1)}


def sine_witnesses(points: Sequence[Fraction]) -> dict[int, Fraction]:
    """A t for each labeling that has one. It is meant for points with few digits.

    For whole numbers m, signs change only at t = j/m and repeat from t = 2 on. So those places
    and one between each two show every labeling.
    """
    whole, scale = magnified([(x,) for x in points])
    changes = sorted({Fraction(j, abs(m)) for (m,) in whole if m for j in range(2 * abs(m) + 1)})
    found: dict[int, Fraction] = {}
    for t in [*((low + high) / 2 for low, high in pairwise(changes)), *changes, Fraction(0)]:
        found.setdefault(sine_labeling(t * scale, points), t * scale)
    return found
