"""Fits that depend on the plain weights themselves: the shortest, ridge and lasso.

No change of basis helps here, since it would change what is being kept small. So these work on the
normal equations of the plain powers, in wide decimals.

The digits that are enough for any data are several times more than most data need, and the time
grows with their square. So ridge and lasso are first tried with fewer.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from decimal import Context, Decimal, getcontext, localcontext
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..inputs import Floats
from ..regression import polynomial
from ..regression.normal_equations import (
    Decimals,
    as_decimals,
    decades_spanned,
    noise_level,
    shortened,
    solve,
    wide_arithmetic,
)
from ..written import UNROUNDED
from .penalties import Flags, Piece, lasso, lasso_path, nested_solutions, require_clear, ridge

MOST_DECADES = 500  # Beyond this the decimals would be too long for a figure to follow.
TRIAL_DECADES = (3, 17, 45, 100)  # 132, 188, 300 and 520 digits.
WEAK = 1e-12  # A lasso's path is followed at least this far down, so that most λ can share it.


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

    def __init__(
        self, x: Floats, y: Floats, degree: int, exact_gram: Decimals | None = None
    ) -> None:
        """`exact_gram` is the points' `power_gram`, if that is known already."""
        self.nodes = polynomial.spread_nodes(x, degree + 1)
        lost_per_power = polynomial.decades_lost_per_power(self.nodes)
        if degree * lost_per_power > MOST_DECADES:
            raise InputError("too_spread", degree=degree)
        self.n = len(x)
        self.degree = degree
        self.rank = len(np.unique(self.nodes))
        self.decades = degree * lost_per_power + decades_spanned(y)
        if exact_gram is None:
            exact_gram = polynomial.power_gram(x, y, [*range(degree + 1)])
        with self._arithmetic():
            self.gram = shortened(exact_gram)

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
        for decades in TRIAL_DECADES:
            if decades < self.decades:
                with suppress(ArithmeticError):  # Too few digits may also make a pivot 0.
                    return self._penalised(penalty, strengths, decades)
        return self._penalised(penalty, strengths, self.decades)

    def _penalised(self, penalty: Penalty, strengths: Sequence[float], decades: float) -> Curves:
        trial = decades < self.decades
        lambdas = as_decimals(np.array(strengths, float))
        with wide_arithmetic(decades):
            gram, means, spreads = self._scaled(penalty.standardised)
            if penalty.kind == "ridge":
                seen = ridge(gram, self._charged(penalty), self.rank, lambdas, trial)
            else:
                path = _lasso_path(self, penalty, min(WEAK, *strengths), decades)
                seen = lasso(gram, path, lambdas, trial)
            plain = seen / spreads
            plain[:, 0] -= plain @ means
            return self._curves(seen, plain, trial)

    def _charged(self, penalty: Penalty) -> Flags:
        return np.array([int(penalty.intercept), *[1] * self.degree])

    def _scaled(self, standardised: bool) -> tuple[Decimals, Decimals, Decimals]:
        """The Gram matrix of the columns (xʲ − mean) / spread, with those means and spreads."""
        size = self.degree + 1
        means = np.full(size, Decimal(0))
        spreads = np.full(size + 1, Decimal(1))
        if not standardised:
            return shortened(self.gram), means, spreads[:-1]
        gram = shortened(self._centred_gram)
        means[1:] = self.gram[0, 1:size] / self.n
        for j in range(1, size):
            if gram[j, j]:
                spreads[j] = (gram[j, j] / self.n).sqrt()
        return gram / np.outer(spreads, spreads), means, spreads[:-1]

    @cached_property
    def _centred_gram(self) -> Decimals:
        """With x¹, x², … centred. That cancels leading digits, so it is done with all of them."""
        with self._arithmetic():
            sums = self.gram[0]
            means = np.array([Decimal(0), *sums[1:-1] / self.n, Decimal(0)])
            gram: Decimals = self.gram - np.outer(means, sums)
            gram[0, 1:-1] = gram[1:-1, 0] = Decimal(0)
            gram[-1, 1:-1] = gram[1:-1, -1]
            for j in range(1, self.degree + 1):
                is_constant = gram[j, j] <= noise_level() ** 2 * self.gram[j, j]
                if is_constant:
                    gram[j, :] = gram[:, j] = Decimal(0)
            return gram

    def _curves(self, seen: Decimals, plain: Decimals, trial: bool = False) -> Curves:
        gram = shortened(self.gram)
        signed = np.column_stack([plain, np.full(len(plain), Decimal(-1))])
        squares = ((signed @ gram) * signed).sum(axis=1)
        if trial:
            largest_terms = (signed * signed * gram.diagonal()).max(axis=1)
            require_clear(squares, noise_level() ** 2 * largest_terms)
        squares[squares <= noise_level() ** 2 * gram[-1, -1]] = 0
        scale = float(np.ptp(self.nodes)) or 1.0
        newton = polynomial.newton_coefficients(plain.T, as_decimals(self.nodes), Decimal(scale))
        return Curves(
            seen.astype(float), squares.astype(float), self.nodes, scale, newton.T.astype(float)
        )


def whole_and_rests(
    x: Floats, y: Floats, degree: int, parts: Sequence[NDArray[np.intp]]
) -> tuple[Powers, list[Powers]]:
    """Those of all examples, and for each of some disjoint parts those of the other examples.

    The sums are exact, so each example is summed once: the parts add up, and can be taken off.
    """

    def gram_of(part: NDArray[np.intp]) -> Decimals:
        return polynomial.power_gram(x[part], y[part], [*range(degree + 1)])

    grams = [gram_of(part) for part in parts]
    in_no_part = np.delete(np.arange(len(x)), np.concatenate(parts))
    with localcontext(UNROUNDED):
        total = np.sum(grams, axis=0)
        if len(in_no_part):
            total += gram_of(in_no_part)
        rest_grams = [total - gram for gram in grams]
    rests = [
        Powers(np.delete(x, part), np.delete(y, part), degree, gram)
        for part, gram in zip(parts, rest_grams, strict=True)
    ]
    return Powers(x, y, degree, total), rests


@lru_cache(maxsize=16)
def _lasso_path(powers: Powers, penalty: Penalty, weakest: float, decades: float) -> list[Piece]:
    """Kept, since a figure asks for many λ and then for the one on its slider."""
    with wide_arithmetic(decades):
        gram, _, _ = powers._scaled(penalty.standardised)
        charged = powers._charged(penalty)
        trial = decades < powers.decades
        return lasso_path(gram, charged, powers.rank, Decimal(repr(weakest)), trial)
