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
from ..written import Integers, as_written

SLICE_BITS = 20
BLOCK_ROWS = 2**13


def exact_gram(table: Floats) -> NDArray[Any]:
    """AᵀA as a matrix of Fractions, for a table A with at least one row."""
    whole, units = whole_gram(table)
    gram: NDArray[Any] = whole * np.outer(np.array(units), np.array(units))
    return gram


def whole_gram(table: Floats) -> tuple[Integers, list[Fraction]]:
    """AᵀA as integers and each column's unit: entry (i, j) is its integer × unit i × unit j."""
    whole, units = _block_gram(table[:BLOCK_ROWS])
    for start in range(BLOCK_ROWS, len(table), BLOCK_ROWS):
        more, more_units = _block_gram(table[start : start + BLOCK_ROWS])
        common = [_common_unit(*pair) for pair in zip(units, more_units, strict=True)]
        whole = _converted(whole, units, common) + _converted(more, more_units, common)
        units = common
    return whole, units


def _common_unit(first: Fraction, second: Fraction) -> Fraction:
    """The largest number of which both are whole multiples."""
    above = math.gcd(first.numerator, second.numerator)
    return Fraction(above, math.lcm(first.denominator, second.denominator))


def _converted(whole: Integers, units: list[Fraction], finer: list[Fraction]) -> Integers:
    """The same Gram matrix in finer units. Integers add many times quicker than fractions."""
    if units == finer:
        return whole
    factors = np.array([old // new for old, new in zip(units, finer, strict=True)], object)
    converted: Integers = whole * np.outer(factors, factors)
    return converted


def _block_gram(block: Floats) -> tuple[Integers, list[Fraction]]:
    slices: list[Floats] = []
    places, starts, units = [], [], []
    for column in block.T:
        values, decimal_unit = as_written(column)
        pieces, binary_unit = _sliced(values)
        starts.append(len(slices))
        slices += pieces
        places += [1 << (SLICE_BITS * k) for k in reversed(range(len(pieces)))]
        units.append(decimal_unit * binary_unit)

    stacked = np.array(slices)
    place = np.array(places, object)
    products = (stacked @ stacked.T).astype(np.int64).astype(object)
    slices_by_columns = np.add.reduceat(products * place, starts, axis=1)
    return np.add.reduceat(slices_by_columns.T * place, starts, axis=1), units


def _sliced(values: Floats) -> tuple[list[Floats], Fraction]:
    """The digits of the values in base 2²⁰, highest first, and the unit of the last one."""
    _, exponent = math.frexp(np.abs(values).max())
    rest, pieces = values, list[Floats]()
    while not pieces or rest.any():
        exponent -= SLICE_BITS
        pieces.append(np.trunc(np.ldexp(rest, -exponent)))
        rest = rest - np.ldexp(pieces[-1], exponent)
    return pieces, Fraction(2) ** exponent
