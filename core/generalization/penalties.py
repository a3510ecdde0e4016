"""Ridge and lasso, from the Gram matrix of [X | y]. `charged` is 1 for each penalised weight.

With enough digits, whatever comes out as good as zero is zero. A `trial` has fewer digits than
that, so it gives up as soon as anything comes near zero.
"""

from dataclasses import dataclass
from decimal import Context, Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..regression.normal_equations import Decimals, noise_level, sweep

Flags = NDArray[np.int_]
MOST_BENDS = 5000
ROUGH = Context(prec=16)  # Enough for a threshold, and short numbers multiply quickly.


class TooFewDigitsError(ArithmeticError):
    """A trial met a number that it cannot tell from zero."""


def require_clear(values: Decimals, floors: Decimals) -> None:
    """End the trial unless each value is larger in size than its floor."""
    if not (abs(values) > floors).all():
        raise TooFewDigitsError


def _largest_pulls(gram: Decimals) -> Decimals:
    """‖xⱼ‖‖y‖, which the pull xⱼᵀr on a weight never exceeds."""
    return np.array([ROUGH.sqrt(square * gram[-1, -1]) for square in gram.diagonal()[:-1]])


def ridge(gram: Decimals, charged: Flags, rank: int, strengths: Decimals, trial: bool) -> Decimals:
    """For each λ, the w that minimises E + (λ/2)Σwⱼ². X's first `rank` columns span the others."""
    if 2 * rank < len(charged):
        solutions = _ridge_in_row_space(gram, charged, rank, strengths, trial)
    else:
        solutions = np.array([_solved(gram, each * charged, trial) for each in strengths])
    squares = gram.diagonal()[:-1] + np.outer(strengths, charged)
    pulls = abs(solutions) * squares
    faint_pulls = noise_level() * _largest_pulls(gram)
    if trial:
        require_clear(pulls, faint_pulls)
    # A weight that is exactly 0 may come out as rounding, far below what its column could earn.
    solutions[pulls <= noise_level() * faint_pulls] = Decimal(0)
    return solutions


def _ridge_in_row_space(
    gram: Decimals, charged: Flags, rank: int, strengths: Decimals, trial: bool
) -> Decimals:
    """The same from only `rank` equations for each λ, since w is a combination of X's rows.

    Elimination gives XᵀX = UᵀDU and Xᵀy = UᵀDc. Then w = Uᵀz, where (UUᵀ + λD⁻¹)z = c. A w₀ that
    is not penalised stays out of this, and follows from the first row of Uw = c.
    """
    table = _eliminated(gram, np.full(rank, Decimal(0)))
    pivots = table.diagonal().copy()
    if trial:
        require_clear(pivots, noise_level() * gram.diagonal()[:rank])
    np.fill_diagonal(table, Decimal(1))
    first = 0 if charged[0] else 1
    rows, c = np.triu(table)[first:, first:-1], table[first:, -1]
    system = np.full((len(rows) + 1, len(rows) + 1), Decimal(0))
    system[:-1] = np.column_stack([rows @ rows.T, c])

    solutions = np.full((len(strengths), len(charged)), Decimal(0))
    for weights, strength in zip(solutions, strengths, strict=True):
        terms = _solved(system, strength / pivots[first:], trial)[:, None] * rows
        weights[first:] += terms.sum(axis=0)
        if trial:
            require_clear(weights[first:], noise_level() * abs(terms).sum(axis=0))
        if first:
            weights[0] = table[0, -1] - table[0, 1:-1] @ weights[1:]
    return solutions


def _solved(gram: Decimals, diagonal: Decimals, trial: bool) -> Decimals:
    """The solution of (XᵀX + diagonal)w = Xᵀy."""
    table = _eliminated(gram, diagonal)
    if trial:
        require_clear(table.diagonal(), noise_level() * (gram.diagonal()[:-1] + diagonal))
    return _substituted(table, len(diagonal) - 1)


def nested_solutions(gram: Decimals, diagonal: Decimals, lowest: int) -> Decimals:
    """Solve (XᵀX + diagonal)w = Xᵀy on the columns up to `lowest`, then one more, and so on."""
    table = _eliminated(gram, diagonal)
    return np.array([_substituted(table, last) for last in range(lowest, len(diagonal))])


def _eliminated(gram: Decimals, diagonal: Decimals) -> Decimals:
    """[XᵀX + diagonal | Xᵀy] after Gaussian elimination, with the pivots on its diagonal.

    It has as many rows as `diagonal` has entries.
    """
    size = len(diagonal)
    table = gram[:size].copy()
    table[range(size), range(size)] += diagonal
    for k in range(size):  # The matrix is symmetric, so its upper triangle is enough.
        factors = table[k, k + 1 :] / table[k, k]
        for i in range(k + 1, size):
            table[i, i:] -= table[k, i] * factors[i - k - 1 :]
        table[k, k + 1 :] = factors
    return table


def _substituted(table: Decimals, last: int) -> Decimals:
    """Back substitution, on the columns up to `last`. The later weights are 0."""
    weights = np.full(len(table), Decimal(0))
    for k in range(last, -1, -1):
        later = slice(k + 1, last + 1)
        weights[k] = table[k, -1] - sum(table[k, later] * weights[later])
    return weights


class Bend(NamedTuple):
    """At this λ a weight comes into use with this sign or, if the sign is 0, goes out of use."""

    strength: Decimal
    column: int
    sign: int


@dataclass(frozen=True, eq=False)
class Piece:
    """A straight piece of the lasso's path: down to λ = `end`, the weights in use are a − λb."""

    end: Decimal
    used: list[int]
    a: Decimals
    b: Decimals


def lasso_path(
    gram: Decimals, charged: Flags, rank: int, weakest: Decimal, trial: bool
) -> list[Piece]:
    """The w that minimises E + λΣ|wⱼ|, followed from λ = ∞ down to `weakest`. `rank` is X's.

    While the same weights are in use and keep their signs, each is a − λb. So is the pull xⱼᵀr on
    each unused one. The path bends where a weight reaches 0, or a pull reaches ±λ.
    """
    noise = noise_level()
    faint_squares = noise * gram.diagonal()[:-1]
    faint_pulls = noise * _largest_pulls(gram)
    table = gram.copy()
    signs = dict.fromkeys(np.flatnonzero(charged == 0).tolist(), 0)  # Of the weights in use.
    for j in signs:
        sweep(table, j)
    path = []
    for _ in range(MOST_BENDS):
        used = list(signs)
        unused = [j for j in range(len(charged)) if j not in signs and len(used) < rank]
        a = table[:-1, -1]
        b = _rates(table, signs)
        if trial:
            require_clear(table[unused, unused], faint_squares[unused])
            require_clear(a[unused], faint_pulls[unused])
        independent = [j for j in unused if table[j, j] > noise * faint_squares[j]]
        bend = _next_bend(table, b, signs, independent)
        path.append(Piece(bend.strength * (1 - noise), used, a[used], b[used]))
        if path[-1].end <= weakest:
            return path
        sweep(table, bend.column)
        if bend.sign:
            signs[bend.column] = bend.sign
        else:
            del signs[bend.column]
    raise ArithmeticError("The lasso's path does not end.")


def _rates(table: Decimals, signs: dict[int, int]) -> Decimals:
    """The b of a − λb: (XᵀX)⁻¹ · signs for the weights in use, and from that for the pulls."""
    positive = [j for j, sign in signs.items() if sign > 0]
    negative = [j for j, sign in signs.items() if sign < 0]
    # The table holds minus the inverse.
    b: Decimals = table[negative, :-1].sum(axis=0) - table[positive, :-1].sum(axis=0)
    return b


def _next_bend(table: Decimals, b: Decimals, signs: dict[int, int], unused: list[int]) -> Bend:
    """The bend with the largest λ. Of several at once, that of the last column."""
    noise = noise_level()
    a = table[:-1, -1]
    bends = []
    for j, sign in signs.items():
        if sign * b[j] < -noise * abs(table[j, j]):
            bends.append(Bend(a[j] / b[j], j, 0))
    for j in unused:
        sign = 1 if a[j] > 0 else -1
        closing_rate = 1 + sign * b[j]
        if closing_rate > noise:
            bends.append(Bend(sign * a[j] / closing_rate, j, sign))
    first = max(bends, default=Bend(Decimal(0), 0, 0))
    as_early = first.strength * (1 - noise**2)
    tied = [bend for bend in bends if bend.strength >= as_early]
    return max(tied, key=lambda bend: bend.column, default=first)


def lasso(gram: Decimals, path: list[Piece], strengths: Decimals, trial: bool) -> Decimals:
    """For each λ, the weights on the path."""
    noise = noise_level()
    squares = gram.diagonal()[:-1]
    faint_pulls = noise * _largest_pulls(gram)
    solutions = np.full((len(strengths), len(squares)), Decimal(0))
    for weights, strength in zip(solutions, strengths, strict=True):
        piece = next(piece for piece in path if strength >= piece.end)
        shrinkage = strength * piece.b
        remainder = piece.a - shrinkage
        if trial:
            require_clear(remainder, noise * abs(shrinkage))
            require_clear(remainder * squares[piece.used], faint_pulls[piece.used])
        weights[piece.used] = remainder * (abs(remainder) > noise * abs(shrinkage))
        weights[abs(weights) * squares <= noise * faint_pulls] = Decimal(0)
    return solutions
