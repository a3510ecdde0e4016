import numpy as np
import pytest
from scipy import optimize, stats

from core.data.points import noisy_line
from core.regression import likelihood, sampling
from core.regression.line import Line, error, line_sums
from tests.oracles import CASES


@pytest.mark.parametrize("case", CASES["likelihood"], ids=lambda case: case["name"])
def test_reference_values(case):
    sums = line_sums(np.array(case["x"], float), np.array(case["y"], float))
    sigma = likelihood.best_sigma(sums)
    assert sigma == pytest.approx(case["sigma_ml"], rel=1e-12)
    assert likelihood.max_log_likelihood(sums.n, sigma) == pytest.approx(case["log_likelihood"])
    for at in case["elsewhere"]:
        missed = float(error(sums, Line.of(at["w0"], at["w1"])))
        found = likelihood.log_likelihood(sums.n, missed, at["sigma"])
        assert found == pytest.approx(at["log_likelihood"], rel=1e-12)


@pytest.mark.parametrize("x", [np.array([0.1, 0.2, 0.3]), np.array([1, 2, 4, 5]) / 7])
def test_residuals_at_rounding_level_leave_no_maximum(x):
    sums = line_sums(x, 3 * x)
    assert likelihood.best_sigma(sums) == 0
    assert likelihood.max_log_likelihood(sums.n, 0) is None


def test_a_small_real_residual_is_not_taken_for_rounding():
    sums = line_sums(np.array([1.0, 2, 3]), np.array([1, 2.000000000003, 3]))
    assert likelihood.best_sigma(sums) == pytest.approx(2**0.5 * 1e-12, rel=1e-9, abs=0)


def test_timestamps_do_not_make_a_fit_look_perfect():
    sums = line_sums(1.7e15 + np.arange(3), np.array([1.0, 3, 3]))  # Residuals −⅓, ⅔, −⅓.
    assert likelihood.best_sigma(sums) == pytest.approx(2**0.5 / 3)


def test_two_thousand_points_do_not_underflow():
    data = noisy_line(2000, 1, 1)
    misses = data.y - 2 - 0.8 * data.x
    found = likelihood.log_likelihood(2000, misses @ misses / 2, 1.5)
    assert found == pytest.approx(stats.norm.logpdf(misses, scale=1.5).sum())
    assert likelihood.density(misses, 1.5) == pytest.approx(stats.norm.pdf(misses, scale=1.5))


@pytest.mark.parametrize(
    ("law", "distribution"),
    [
        ("gauss", stats.norm()),
        ("laplace", stats.laplace(scale=0.5**0.5)),
        ("heavy", stats.t(3, scale=3**-0.5)),
        ("dependent", stats.norm()),
    ],
)
def test_each_law_has_its_distribution_with_variance_one(law, distribution):
    assert distribution.var() == pytest.approx(1)
    assert stats.kstest(sampling.noise(law, 100)[:, ::40].ravel(), distribution.cdf).pvalue > 0.01


def test_unequal_noise_fans_out_and_dependent_noise_remembers():
    unequal, dependent = sampling.noise("unequal", 100), sampling.noise("dependent", 100)
    assert (unequal**2).mean() == pytest.approx(1, abs=0.05)
    assert unequal[:, -1].std() / unequal[:, 0].std() == pytest.approx(1.05 / 0.05, rel=0.15)
    assert np.corrcoef(dependent[:, 50], dependent[:, 51])[0, 1] == pytest.approx(0.9, abs=0.03)


def test_estimates_scatter_as_theory_says():
    draws = sampling.draw_samples("gauss", 10, 2)
    assert draws.weights[7] == pytest.approx(np.polyfit(draws.x, draws.y[7], 1)[::-1])
    assert draws.weights[:, 1].std() == pytest.approx(draws.slope_spread(4), rel=0.1)
    assert draws.variances.mean() == pytest.approx(4 * 8 / 10, rel=0.07)
    radius = sampling.radius_holding(0.95, 2)
    assert radius == pytest.approx(2 * stats.chi2(2).ppf(0.95) ** 0.5)
    assert sampling.share_within(draws, radius) == pytest.approx(0.95, abs=0.03)


@pytest.mark.parametrize("n", [9, 100])
def test_the_quick_absolute_slopes_reach_the_least_loss_of_a_linear_programme(n):
    draws = sampling.draw_samples("heavy", n, 1, 5)
    for y, slope in zip(draws.y, sampling.absolute_slopes(draws.x, draws.y), strict=True):
        dual = optimize.linprog(-y, A_eq=[np.ones(n), draws.x], b_eq=[0, 0], bounds=(-1, 1))
        misses = y - slope * draws.x
        assert np.abs(misses - np.median(misses)).sum() == pytest.approx(-dual.fun, rel=1e-6)


def test_quantiles_agree_with_scipy():
    assert sampling.normal_quantiles(4) == pytest.approx(
        stats.norm.ppf([1 / 8, 3 / 8, 5 / 8, 7 / 8])
    )
