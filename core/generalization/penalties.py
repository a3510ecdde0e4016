"""Ridge and lasso, from the Gram matrix of [X | y]. `charged` is 1 for each penalised weight."""

from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from ..regression.normal_equations import Decimals, noise_level, sweep

Flags = NDArray[np.int_]
MOST_BENDS = 5000


def ridge(gram: Decimals, charged: Flags, strengths: Decimals) -> Decimals:
    """For each λ, the w that minimises E + (λ/2)Σwⱼ²: the solution of (XᵀX + λI)w = Xᵀy."""
    last = len(charged) - 1
    diagonals = np.outer(strengths, charged.astype(object))
    weights = np.vstack([nested_solutions(gram, diagonal, last) for diagonal in diagonals])
    return _without_rounding(weights, gram, diagonals)


def _without_rounding(weights: Decimals, gram: Decimals, diagonals: Decimals | int = 0) -> Decimals:
    """A weight that is exactly 0 may come out as rounding, far below what its column could earn."""
    *squares, total = gram.diagonal()
    reach = np.array([(square * total).sqrt() for square in squares])
    is_real = abs(weights) * (np.array(squares) + diagonals) > noise_level() ** 2 * reach
    weights[~is_real] = Decimal(0)
    return weights


def nested_solutions(gram: Decimals, diagonal: Decimals, lowest: int) -> Decimals:
    """Solve (XᵀX + diagonal)w = Xᵀy on the columns up to `lowest`, then one more, and so on."""
    table, size = gram[:-1].copy(), len(diagonal)
    table[range(size), range(size)] += diagonal
    for k in range(size):  # The matrix is symmetric, so its upper triangle is enough.
        factors = table[k, k + 1 :] / table[k, k]
        for i in range(k + 1, size):
            table[i, i:] -= table[k, i] * factors[i - k - 1 :]
        table[k, k + 1 :] = factors
    solutions = np.full((size - lowest, size), Decimal(0))
    for weights, last in zip(solutions, range(lowest, size), strict=True):
        for k in range(last, -1, -1):
            weights[k] = table[k, -1] - sum(table[k, k + 1 : last + 1] * weights[k + 1 : last + 1])
    return solutions


def lasso(gram: Decimals, charged: Flags, strengths: Decimals) -> Decimals:
    """For each λ, a w that minimises E + λΣ|wⱼ|, by following the solution down from λ = ∞.

    While the same weights are in use and keep their signs, each is a − λb. So is the pull xⱼᵀr on
    each unused one. The path bends where a weight reaches 0, or a pull reaches ±λ.
    """
    table, size = gram.copy(), len(charged)
    signs: dict[int, int] = {}
    for j in np.flatnonzero(charged == 0).tolist():
        sweep(table, j)
        signs[j] = 0
    solutions = np.full((len(strengths), size), Decimal(0))
    waiting = sorted(range(len(strengths)), key=strengths.__getitem__)
    for _ in range(MOST_BENDS):
        used = list(signs)
        a = table[:-1, -1]
        b = sum((table[:-1, j] * sign for j, sign in signs.items()), np.full(size, Decimal(0)))
        bends = [
            (a[j] / b[j], j, 0) for j in used if signs[j] * b[j] < -noise_level() * abs(table[j, j])
        ]
        for j in set(range(size)) - set(used):
            sign = 1 if a[j] > 0 else -1
            if table[j, j] > noise_level() ** 2 * gram[j, j] and 1 + sign * b[j] > noise_level():
                bends.append((sign * a[j] / (1 + sign * b[j]), j, sign))
        bend, j, sign = max(bends, default=(Decimal(0), 0, 0))
        while waiting and strengths[waiting[-1]] >= bend * (1 - noise_level()):
            i = waiting.pop()
            shrinkage = strengths[i] * b[used]
            weights = a[used] - shrinkage
            solutions[i, used] = weights * (abs(weights) > noise_level() * abs(shrinkage))
        if not waiting:
            return _without_rounding(solutions, gram)
        sweep(table, j)  # Sweeping a column a second time takes it out again.
        if signs.pop(j, None) is None:
            signs[j] = sign
    raise ArithmeticError("The lasso's path does not end.")
