"""Solve the normal equations XᵀX w = Xᵀy.

Forming XᵀX squares the condition number, which ruins floating point's 16 digits. So this works
in decimal arithmetic with over a hundred digits, and rounds to floats only at the end.
"""

import decimal
from contextlib import AbstractContextManager
from copy import copy
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..inputs import Floats
from ..written import as_decimal

Decimals = NDArray[Any]

MANY_COLUMNS = 30
MILD_CONDITION = 1e12
FEW_DIGITS = 57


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
    independent: tuple[int, ...] = field(default=(), kw_only=True, repr=False)
    """The places of the weights whose columns the earlier ones do not reproduce."""


def wide_arithmetic(decades: float) -> AbstractContextManager[decimal.Context]:
    """Enough digits for a problem whose numbers differ by this many powers of ten."""
    return decimal.localcontext(decimal.Context(prec=120 + 4 * int(decades)))


def fewer_digits_if_safe(gram: Decimals) -> AbstractContextManager[decimal.Context]:
    """Many columns take seconds to eliminate. If they are clearly independent, few digits do."""
    context = decimal.getcontext().copy()
    is_ordinary = context.prec < 200  # The data span under twenty powers of ten.
    if is_ordinary and len(gram) > MANY_COLUMNS and gram.diagonal().all():
        lengths = np.array([square.sqrt() for square in gram.diagonal()])
        cosines = (gram / np.outer(lengths, lengths)).astype(float)
        eigenvalues = np.linalg.eigvalsh(cosines)
        if eigenvalues[0] * MILD_CONDITION > eigenvalues[-1]:
            context.prec = FEW_DIGITS
    return decimal.localcontext(context)


def decades_spanned(values: Floats) -> float:
    """Powers of ten between the largest and the smallest non-zero magnitude, 1 included."""
    sizes = np.abs(values)
    return float(np.log10(sizes.max(initial=1)) - np.log10(sizes.min(initial=1, where=sizes > 0)))


def noise_level() -> Decimal:
    """The relative size below which a result of `wide_arithmetic` is an exact zero."""
    return Decimal(1).scaleb(-(decimal.getcontext().prec // 4 + 10))


class Elimination:
    """Gauss–Jordan elimination on the Gram matrix of [X | y], one column of X at a time.

    A column is dependent when the earlier ones reproduce it to within the rounding that they all
    may carry: `resolutions`, a share of each one's size. So a column's units do not matter.
    """

    def __init__(self, gram: Decimals, resolutions: Decimals) -> None:
        self.gram = gram
        self.resolutions = resolutions
        self.table = gram.copy()
        self.lengths = np.array([square.sqrt() for square in gram.diagonal()])
        self.basis: list[int] = []
        self.recipes: dict[int, Decimals] = {}
        """For each column taken in, its weights on the basis as that was then."""

    def take_in(self, j: int) -> None:
        basis = self.basis
        shares = abs(self.table[basis, j]) * self.lengths[basis]
        negligible = self.resolutions[j] * self.lengths[j] + sum(self.resolutions[basis] * shares)
        if self.table[j, j] > negligible**2:
            sweep(self.table, j)
            self.recipes[j] = np.array([Decimal(0)] * len(basis) + [Decimal(1)])
            basis.append(j)
        else:
            self.recipes[j] = self.table[basis, j] * (shares > negligible)

    def with_column(self, j: int) -> "Elimination":
        """A copy that has taken in one more column."""
        other = copy(self)
        other.table = self.table.copy()
        other.basis = self.basis.copy()
        other.recipes = self.recipes.copy()
        other.take_in(j)
        return other

    def weights(self) -> Decimals:
        """Of the columns taken in: the shortest that minimise E."""
        noise = noise_level() * self.lengths[-1]
        weights: Decimals = self.table[self.basis, -1]
        weights *= abs(weights) * self.lengths[self.basis] > noise
        if len(self.basis) == len(self.recipes):
            return weights
        recipes = np.full((len(self.basis), len(self.recipes)), Decimal(0))
        for column, recipe in zip(recipes.T, self.recipes.values(), strict=True):
            column[: len(recipe)] = recipe
        return _shortest(recipes, weights)


def solve(
    gram: Decimals, rows: int, intercept: bool, resolutions: Decimals
) -> tuple[Fit, Decimals]:
    """The fit and its unrounded weights, from the Gram matrix of [X | y]. See `Elimination`."""
    width = len(gram) - 1
    elimination = Elimination(gram, resolutions)
    for j in range(width):
        elimination.take_in(j)
    table = elimination.table
    rank = len(elimination.basis)
    weights = elimination.weights()

    noise = noise_level() * elimination.lengths[-1]
    squares = table[-1, -1] if table[-1, -1] > noise**2 else Decimal(0)
    standard_errors = None
    if rank == width and rows > width:
        variances = -table.diagonal()[:-1] * squares / (rows - width)
        standard_errors = rounded(np.array([variance.sqrt() for variance in variances]))

    total = gram[-1, -1] - (gram[0, -1] ** 2 / rows if intercept else 0)
    r_squared = None
    if total > noise**2:
        r_squared = float(1 - squares / total) if total - squares > noise**2 else 0.0
    measures = float(squares / 2), rank, r_squared, standard_errors
    return Fit(rounded(weights), *measures, independent=tuple(elimination.basis)), weights


def sweep(table: Decimals, k: int) -> None:
    """One step of Gauss–Jordan elimination on a symmetric table, in place.

    Once some columns are swept, their block holds minus its own inverse. Every other column holds,
    in their rows, its weights on them, and on the diagonal its sum of squared residuals. The table
    stays symmetric, so only half of it is computed. Sweeping a column again takes it out.
    """
    pivot = table[k, k]
    ratios = table[k] / pivot
    rows, columns = _upper_triangle(len(table))
    upper = table[rows, columns] - table[k, rows] * ratios[columns]
    table[rows, columns] = table[columns, rows] = upper
    was_swept = pivot < 0
    table[k] = table[:, k] = -ratios if was_swept else ratios
    table[k, k] = -1 / pivot


@lru_cache(maxsize=32)
def _upper_triangle(size: int) -> tuple[NDArray[np.intp], ...]:
    return np.triu_indices(size)


def _shortest(matrix: Decimals, target: Decimals) -> Decimals:
    """The shortest w with Bw = target, where B holds a unit matrix: Bᵀ(BBᵀ)⁻¹ target."""
    if len(matrix) == 0:
        return np.full(matrix.shape[1], Decimal(0))
    # A row with only its 1 belongs to a column that no other depends on. Its weight stays.
    shared = np.count_nonzero(matrix, axis=1) > 1
    table = matrix[shared] @ matrix[shared].T
    for k in range(len(table)):
        sweep(table, k)
    multipliers = target.copy()
    multipliers[shared] = -table @ target[shared]
    shortest: Decimals = matrix.T @ multipliers
    return shortest


def shortened(values: Decimals) -> Decimals:
    """Rounded to the digits now in use. A longer number would slow every product that it enters."""
    return np.asarray(np.positive(values), object)


def rounded(values: Decimals) -> Floats:
    """The nearest floats."""
    floats = values.astype(np.float64) + 0.0  # Adding zero turns −0 into 0.
    if not np.isfinite(floats).all():
        raise InputError("overflow")
    return floats


def as_decimals(values: Floats) -> Decimals:
    return np.array([as_decimal(value) for value in values.tolist()], object)
