"""The Gram matrix AᵀA with no rounding error, at nearly the speed of floating point.

Each column is cut into slices of 20-bit whole numbers. A product of two slices has 40 bits and a
sum of 2¹³ such products has 53, so an ordinary matrix product adds them up exactly. Python's
unbounded integers then put the slices back together.
"""

import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats
from ..written import as_written

SLICE_BITS = 20
BLOCK_ROWS = 2**13


def exact_gram(table: Floats) -> NDArray[Any]:
    """AᵀA as a matrix of Fractions, for a table A with at least one row."""
    gram = _block_gram(table[:BLOCK_ROWS])
    for start in range(BLOCK_ROWS, len(table), BLOCK_ROWS):
        gram += _block_gram(table[start : start + BLOCK_ROWS])
    return gram


def _block_gram(block: Floats) -> NDArray[Any]:
    slices: list[Floats] = []
    places, starts, units = [], [], []
    for column in block.T:
        values, decimal_unit = as_written(column)
        pieces, binary_unit = _sliced(values)
        starts.append(len(slices))
        slices += pieces
        places += [1 << (SLICE_BITS * k) for k in reversed(range(len(pieces)))]
        units.append(decimal_unit * binary_unit)

    stacked, place, unit = np.array(slices), np.array(places, object), np.array(units, object)
    products = (stacked @ stacked.T).astype(np.int64).astype(object) * np.outer(place, place)
    whole = np.add.reduceat(np.add.reduceat(products, starts, axis=0), starts, axis=1)
    gram: NDArray[Any] = whole * np.outer(unit, unit)
    return gram


def _sliced(values: Floats) -> tuple[list[Floats], Fraction]:
    """The digits of the values in base 2²⁰, highest first, and the unit of the last one."""
    _, exponent = math.frexp(np.abs(values).max())
    rest, pieces = values, list[Floats]()
    while not pieces or rest.any():
        exponent -= SLICE_BITS
        pieces.append(np.trunc(np.ldexp(rest, -exponent)))
        rest = rest - np.ldexp(pieces[-1], exponent)
    return pieces, Fraction(2) ** exponent
