"""The formulas of "Gaussian likelihood" with the current numbers in them."""

import numpy as np

from core.regression import likelihood
from ui.lessons.likelihood.bench import NoiseBench
from ui.scene.worked import Lines, Quotient

WRITTEN = 4  # So many terms are written out, the smallest among them.


def product(bench: NoiseBench) -> Lines:
    """From the product of the densities to the sum of their logarithms, and on to E."""
    words, n = bench.words, bench.sums.n
    is_abridged = n > WRITTEN
    worst = int(np.abs(bench.residuals).argmax())
    first = np.delete(bench.residuals, worst)[: WRITTEN - 1]
    written = np.append(first, bench.residuals[worst]) if is_abridged else bench.residuals
    logarithms = likelihood.log_density(written, bench.sigma).tolist()
    factors = [words.power_of_e(each) for each in logarithms]
    terms = [words.factor(each) for each in logarithms]
    if is_abridged:
        factors.insert(-1, "…")
        terms.insert(-1, "…")
    total = f"= {words.number(bench.log_likelihood)}"
    sigma = words.factor(bench.sigma)
    constant = float(likelihood.log_normaliser(n, bench.sigma))
    misfit = float(likelihood.misfit(float(bench.error), bench.sigma))
    return [
        [f"L = {' · '.join(factors)}", f"= {words.power_of_e(bench.log_likelihood)}"],
        [f"ln L = {' + '.join(terms)}", total],
        [
            f"ln L = −{words.number(n)} · ln({sigma} · √(2π)) −",
            Quotient(words.number(bench.error), f"{sigma}²"),
            f"= {words.number(-constant)} − {words.factor(misfit)}",
            total,
        ],
    ]


def best_sigma(bench: NoiseBench) -> Lines:
    number = bench.words.number
    n, sigma_hat = bench.sums.n, bench.sigma_hat
    mean_square = Quotient(number(likelihood.sum_of_squares(n, sigma_hat)), number(n))
    return [["σ̂² =", mean_square, f"= {number(sigma_hat**2)};", f"σ̂ = {number(sigma_hat)}"]]
