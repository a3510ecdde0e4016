"""Fits that depend on the plain weights themselves: the shortest, ridge and lasso.

No change of basis helps here, since it would change what is being kept small. So these work on the
normal equations of the plain powers, in wide decimals.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from decimal import Context, Decimal, getcontext

import numpy as np

from ..errors import InputError
from ..inputs import Floats
from ..regression import polynomial
from ..regression.normal_equations import (
    Decimals,
    as_decimals,
    decades_spanned,
    noise_level,
    solve,
    wide_arithmetic,
)
from .penalties import lasso, nested_solutions, ridge

MOST_DECADES = 500  # Beyond this the decimals would be too long for a figure to follow.


@dataclass(frozen=True)
class Penalty:
    kind: str
    """Either "ridge", for (λ/2)Σwⱼ², or "lasso", for λΣ|wⱼ|."""
    intercept: bool = False
    """Whether w₀ is penalised too."""
    standardised: bool = False
    """Whether the weights are those of the powers after each is centred and scaled."""


@dataclass(frozen=True, eq=False)
class Curves:
    """Several polynomials, one in each row."""

    weights: Floats
    """Those that the penalty sees."""
    squares: Floats
    """Σr² on the training set."""
    nodes: Floats
    scale: float
    coefficients: Floats
    """In Newton's form, which floats can evaluate."""

    def at(self, places: Floats) -> Floats:
        factors = (places - self.nodes[:-1, None]) / self.scale
        return self.coefficients @ np.cumprod(np.vstack([np.ones_like(places), factors]), axis=0)


def highest_degree(x: Floats, top: int) -> int:
    """The highest degree up to `top` whose plain weights are within reach."""
    lost = polynomial.decades_lost_per_power(polynomial.spread_nodes(x, top + 1))
    return min(top, int(MOST_DECADES / lost))


class Powers:
    """The sums of powers of one training set, and the fits that follow from them."""

    def __init__(self, x: Floats, y: Floats, degree: int) -> None:
        if highest_degree(x, degree) < degree:
            raise InputError("too_spread", degree=degree)
        self.n, self.degree, self.nodes = len(x), degree, polynomial.spread_nodes(x, degree + 1)
        self.decades = degree * polynomial.decades_lost_per_power(self.nodes) + decades_spanned(y)
        with self._arithmetic():
            self.gram = polynomial.power_gram(as_decimals(x), as_decimals(y), [*range(degree + 1)])

    def _arithmetic(self) -> AbstractContextManager[Context]:
        return wide_arithmetic(self.decades)

    def plain_weights(self, degree: int) -> Decimals:
        """Those of `fit_polynomial`, unrounded, since a float might not hold them."""
        kept = [*range(degree + 1), -1]
        with self._arithmetic():
            exact = np.full(degree + 1, noise_level())
            return solve(self.gram[np.ix_(kept, kept)], self.n, True, exact)[1]

    def shortest(self, lowest: int) -> Curves:
        """For each degree from `lowest` on, the best fit with the least norm: ridge as λ → 0."""
        with self._arithmetic():
            vanishing = self.gram.diagonal()[:-1].max().scaleb(-getcontext().prec // 2)
            rows = nested_solutions(self.gram, np.full(self.degree + 1, vanishing), lowest)
            return self._curves(rows, rows)

    def unpenalised(self) -> Curves:
        """The one fit with λ = 0, in plain weights: the shortest, if there are many."""
        with self._arithmetic():
            row = self.plain_weights(self.degree)[None]
            return self._curves(row, row)

    def penalised(self, penalty: Penalty, strengths: Sequence[float]) -> Curves:
        """One fit for each λ > 0."""
        charged = np.array([int(penalty.intercept), *[1] * self.degree])
        with self._arithmetic():
            gram, means, spreads = self._scaled(penalty.standardised)
            method = ridge if penalty.kind == "ridge" else lasso
            seen = method(gram, charged, as_decimals(np.array(strengths, float)))
            plain = seen / spreads
            plain[:, 0] -= plain @ means
            return self._curves(seen, plain)

    def _scaled(self, standardised: bool) -> tuple[Decimals, Decimals, Decimals]:
        """The Gram matrix of the columns (xʲ − mean) / spread, with those means and spreads."""
        gram, size = self.gram, self.degree + 1
        means, spreads = np.full(size + 1, Decimal(0)), np.full(size + 1, Decimal(1))
        if standardised:
            means[1:size] = gram[0, 1:size] / self.n
            gram = gram - np.outer(means, gram[0])
            gram = gram - np.outer(gram[:, 0], means)
            for j in range(1, size):
                if gram[j, j] > noise_level() ** 2 * self.gram[j, j]:
                    spreads[j] = (gram[j, j] / self.n).sqrt()
                else:  # A constant column.
                    gram[j, :] = gram[:, j] = Decimal(0)
            gram = gram / np.outer(spreads, spreads)
        return gram, means[:-1], spreads[:-1]

    def _curves(self, seen: Decimals, plain: Decimals) -> Curves:
        signed = np.column_stack([plain, np.full(len(plain), Decimal(-1))])
        squares = ((signed @ self.gram) * signed).sum(axis=1)
        squares[squares <= noise_level() ** 2 * self.gram[-1, -1]] = 0
        scale = float(np.ptp(self.nodes)) or 1.0
        newton = polynomial.newton_coefficients(plain.T, as_decimals(self.nodes), Decimal(scale))
        return Curves(
            seen.astype(float), squares.astype(float), self.nodes, scale, newton.T.astype(float)
        )
