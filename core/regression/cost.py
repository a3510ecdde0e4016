"""Measure how the time for the normal equations grows with N examples and n features."""

import timeit

import numpy as np

from ..inputs import Floats

FIXED_FEATURES, FIXED_ROWS = 32, 2000
ROWS = (2000, 4000, 8000, 16000, 32000, 64000)
FEATURES = (32, 64, 128, 256, 512, 1024)
SIZES = (*((n, FIXED_FEATURES) for n in ROWS), *((FIXED_ROWS, n) for n in FEATURES))


def multiplications(rows: Floats, features: int) -> tuple[Floats, float]:
    """About how many it takes to form every entry of XᵀX, and to solve by elimination."""
    size = features + 1
    return rows * size**2, size**3 / 3


def time_normal_equations(rows: int, features: int) -> tuple[float, float]:
    """Seconds to form XᵀX and Xᵀy, and seconds to solve for w, in floating point.

    Each is the best of a few tries, since other work on the machine can only add time.
    """
    random = np.random.default_rng(0)
    design, y = random.random((rows, features + 1)), random.random(rows)
    gram, moments = design.T @ design, design.T @ y
    form = timeit.repeat(lambda: (design.T @ design, design.T @ y), number=1, repeat=4)
    solve = timeit.repeat(lambda: np.linalg.solve(gram, moments), number=1, repeat=4)
    return min(form), min(solve)


def growth_exponent(sizes: Floats, seconds: Floats) -> float:
    """The p in time ∝ sizeᵖ: the slope of a line fitted on logarithmic axes."""
    return float(np.polyfit(np.log(sizes), np.log(seconds), 1)[0])
