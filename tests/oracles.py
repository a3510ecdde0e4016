"""Right answers that owe nothing to the code under test."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
from hypothesis import strategies as st

ROOT = Path(__file__).parents[1]
CASES = json.loads((ROOT / "tests/data/cases.json").read_text(encoding="utf-8"))

decimals = st.integers(-9999, 9999).map(lambda k: k / 100)
point_lists = st.lists(st.tuples(decimals, decimals), min_size=1, max_size=12)


def exact(values):
    return [Fraction(str(value)) for value in values]


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def exact_least_squares(design, y):
    """The minimum-norm weights and E, by conjugate gradients in fractions.

    Started at zero, the iterates stay in the row space and reach X⁺y after rank X steps.
    """
    columns = list(zip(*design, strict=True))
    weights, residuals = [Fraction(0)] * len(columns), list(y)
    direction = slope = [dot(column, residuals) for column in columns]
    while any(slope):
        image = [dot(row, direction) for row in design]
        step = dot(slope, slope) / dot(image, image)
        weights = [w + step * d for w, d in zip(weights, direction, strict=True)]
        residuals = [r - step * i for r, i in zip(residuals, image, strict=True)]
        previous, slope = slope, [dot(column, residuals) for column in columns]
        keep = dot(slope, slope) / dot(previous, previous)
        direction = [s + keep * d for s, d in zip(slope, direction, strict=True)]
    return weights, dot(residuals, residuals) / 2


def inside_polygons(polygons, probes):
    """Whether each probe is painted, by the even-odd rule within each polygon."""
    painted = np.zeros(len(probes), bool)
    x, y = np.asarray(probes).T
    for corners in polygons:
        odd = np.zeros(len(probes), bool)
        for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], *corners[:1]], strict=True):
            if y0 != y1:
                odd ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        painted |= odd
    return painted.astype(int)
