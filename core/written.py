"""Floats as the decimals that people wrote: 0.1 means 1/10, not the float nearest to it."""

import math
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .inputs import Floats, as_cells

Integers = NDArray[Any]
"""An array of Python's unbounded integers."""

UNROUNDED = Context(prec=MAX_PREC)
"""Decimal arithmetic that keeps every digit. It must never divide."""


def as_decimal(value: float) -> Decimal:
    """The decimal that a float prints as. Every exact method reads its floats through this."""
    return Decimal(str(value))


def as_fraction(value: float) -> Fraction:
    return Fraction(as_decimal(value))


def is_whole(column: Floats) -> bool:
    """Whether the column holds only whole numbers that floats store exactly."""
    return bool(((column == np.rint(column)) & (np.abs(column) < 2**53)).all())


def as_written(column: Floats) -> tuple[Floats, Fraction]:
    """The column as values × unit, with whole values if it holds short decimals.

    Short means at most 15 digits, counted from the largest value's first. Up to 13 digits, an
    error of rounding is forgiven too, so 0.1 + 0.2 means 3/10.
    """
    largest = float(np.abs(column).max(initial=0))
    if largest < 1e-290 or is_whole(column):
        return column, Fraction(1)
    for digits, forgiven in ((13, 2 * math.ulp(1)), (15, 0)):
        decimals = digits - 1 - math.floor(math.log10(largest))
        whole = np.rint(column * 10.0**decimals)
        if (np.abs(whole / 10.0**decimals - column) <= forgiven * np.abs(column)).all():
            return whole, Fraction(10) ** -decimals
    return column, Fraction(1)


def as_whole_numbers(column: Floats) -> tuple[Integers, Fraction]:
    """The column as integers × unit, whatever it holds."""
    values, unit = as_written(column)
    if is_whole(values):
        return values.astype(np.int64).astype(object), unit
    ratios = [value.as_integer_ratio() for value in values.tolist()]
    common = max(below for _, below in ratios)
    return np.array([above * (common // below) for above, below in ratios], object), unit / common


def as_printed(column: Floats) -> tuple[Integers, int]:
    """The decimals that the floats print as, in the form integers × 10^exponent."""
    for decimals in range(16):
        whole = np.rint(column * 10.0**decimals)
        if np.abs(whole).max() >= 1e15:  # Longer decimals can share one float.
            break
        if (whole / 10.0**decimals == column).all():
            return whole.astype(np.int64).astype(object), -decimals
    smallest = float(np.abs(column[column != 0]).min())
    exponent = Decimal(repr(smallest)).adjusted() - 16  # A float prints at most 17 digits.
    printed = map(Decimal, map(repr, column.tolist()))
    integers = [int(value.scaleb(-exponent, UNROUNDED)) for value in printed]
    return np.array(integers, object), exponent


def differences(column: Floats, origin: float) -> Floats:
    """column − origin, with all digits right even for 1700000000.002 − 1700000000.001."""
    values, unit = as_written(np.append(column, origin))
    offsets: Floats = (values[:-1] - values[-1]) / float(1 / unit)
    return offsets


def as_exact(given: ArrayLike, checked: Floats) -> tuple[tuple[Fraction, ...], ...]:
    """Text, integers, Fractions and Decimals keep every digit; a float means what it prints as."""

    def exact(cell: object, number: float) -> Fraction:
        written = isinstance(cell, str | Decimal | Rational) and not isinstance(cell, bool)
        return Fraction(str(cell)) if written and number else as_fraction(number)

    pairs = zip(as_cells(given).reshape(checked.shape), checked.tolist(), strict=True)
    return tuple(tuple(map(exact, row, numbers)) for row, numbers in pairs)
