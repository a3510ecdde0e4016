"""Solve the normal equations XᵀX w = Xᵀy.

Forming XᵀX squares the condition number, which ruins floating point's 16 digits. So this works
in decimal arithmetic with over a hundred digits, and rounds to floats only at the end.
"""

import decimal
from contextlib import AbstractContextManager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..inputs import Floats
from ..written import as_decimal

Decimals = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Fit:
    """The result of least squares. An undefined quantity is None."""

    weights: Floats
    """w₀ first. Where many weights are equally good, those with the least norm."""
    error: float
    """E = ½‖Xw − y‖²."""
    rank: int
    """The rank of the design matrix, dummy column included."""
    r_squared: float | None
    """1 − Σr² / Σ(y − ȳ)²; without an intercept, 1 − Σr² / Σy²."""
    standard_errors: Floats | None
    """√(s² (XᵀX)⁻¹ⱼⱼ) with s² = Σr² / (N − rank); needs full rank and N > rank."""


def wide_arithmetic(decades: float) -> AbstractContextManager[decimal.Context]:
    """Enough digits for a problem whose numbers differ by this many powers of ten."""
    return decimal.localcontext(decimal.Context(prec=120 + 4 * int(decades)))


def decades_spanned(values: Floats) -> float:
    """Powers of ten between the largest and the smallest non-zero magnitude, 1 included."""
    sizes = np.abs(values)
    return float(np.log10(sizes.max(initial=1)) - np.log10(sizes.min(initial=1, where=sizes > 0)))


def noise_level() -> Decimal:
    """The relative size below which a result of `wide_arithmetic` is an exact zero."""
    return Decimal(10) ** -(decimal.getcontext().prec // 4 + 10)


def solve(
    gram: Decimals, rows: int, intercept: bool, resolutions: Decimals
) -> tuple[Fit, Decimals]:
    """The fit and its unrounded weights, from the Gram matrix of [X | y].

    A column is dependent when the earlier ones reproduce it to within the rounding that they all
    may carry: `resolutions`, a share of each one's size. So a column's units do not matter.
    """
    table = gram.copy()
    lengths = np.array([square.sqrt() for square in gram.diagonal()])
    width = len(gram) - 1
    basis: list[int] = []
    recipes = np.full((width, width), Decimal(0))  # Column j of X is X @ recipes[:, j].
    for j in range(width):
        shares = abs(table[basis, j]) * lengths[basis]
        negligible = resolutions[j] * lengths[j] + sum(resolutions[basis] * shares)
        if table[j, j] > negligible**2:
            sweep(table, j)
            basis.append(j)
            recipes[j, j] = Decimal(1)
        else:
            recipes[basis, j] = table[basis, j] * (shares > negligible)

    noise = noise_level() * lengths[-1]
    squares = table[-1, -1] if table[-1, -1] > noise**2 else Decimal(0)
    weights = table[basis, -1] * (abs(table[basis, -1]) * lengths[basis] > noise)
    standard_errors = None
    if len(basis) < width:
        weights = _shortest(recipes[basis], weights)
    elif rows > width:
        variances = table.diagonal()[:-1] * squares / (rows - width)
        standard_errors = rounded(np.array([variance.sqrt() for variance in variances]))

    total = gram[-1, -1] - (gram[0, -1] ** 2 / rows if intercept else 0)
    r_squared = None
    if total > noise**2:
        r_squared = float(1 - squares / total) if total - squares > noise**2 else 0.0
    return Fit(
        rounded(weights), float(squares / 2), len(basis), r_squared, standard_errors
    ), weights


def sweep(table: Decimals, k: int) -> None:
    """One step of Gauss–Jordan elimination, in place.

    Once some columns are swept, their block holds its own inverse. Every other column holds, in
    their rows, its weights on them, and on the diagonal its sum of squared residuals.
    """
    pivot, column, row = table[k, k], table[:, k].copy(), table[k] / table[k, k]
    table -= np.outer(column, row)
    table[k], table[:, k] = row, -column / pivot
    table[k, k] = 1 / pivot


def _shortest(matrix: Decimals, target: Decimals) -> Decimals:
    """The shortest w with Bw = target, for B with independent rows: Bᵀ(BBᵀ)⁻¹ target."""
    if len(matrix) == 0:
        return np.full(matrix.shape[1], Decimal(0))
    inverse = matrix @ matrix.T
    for k in range(len(inverse)):
        sweep(inverse, k)
    shortest: Decimals = matrix.T @ (inverse @ target)
    return shortest


def rounded(values: Decimals) -> Floats:
    """The nearest floats."""
    floats = values.astype(np.float64) + 0.0  # Adding zero turns −0 into 0.
    if not np.isfinite(floats).all():
        raise InputError("overflow")
    return floats


def as_decimals(values: Floats) -> Decimals:
    return np.array([as_decimal(value) for value in values.tolist()], object)
