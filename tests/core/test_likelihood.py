from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from core.data.points import noisy_line
from core.regression import likelihood, sampling
from core.regression.line import Line, error, line_sums
from tests.oracles import CASES

POINTS = noisy_line(12, 1, 1)
X = np.column_stack([np.ones(12), POINTS.x])
BEST = np.linalg.lstsq(X, POINTS.y)[0]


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
    assert sampling.share_within(draws.weights, draws.x, radius) == pytest.approx(0.95, abs=0.03)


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


def test_the_log_density_is_finite_far_out_in_the_tail():
    misses = np.array([0, -1, 300])
    assert likelihood.log_density(misses, 1.5) == pytest.approx(stats.norm.logpdf(misses, 0, 1.5))


def test_the_misfit_is_what_missing_the_points_costs_in_log_likelihood():
    cost = (stats.norm.logpdf(0, scale=3) - stats.norm.logpdf([2, -4], scale=3)).sum()
    assert likelihood.misfit((4 + 16) / 2, 3) == pytest.approx(cost)


def test_the_ridge_is_the_normal_density_around_the_line():
    x, y, heights = likelihood.ridge(Line.of(1, 2), 1.5, np.array([0.0, 3]), np.array([-1.0, 0, 2]))
    assert y.tolist() == [[0, 6], [1, 7], [3, 9]]
    assert heights == pytest.approx(stats.norm.pdf(y, 1 + 2 * x, 1.5))


def test_the_hill_has_the_likelihood_of_the_lines_on_each_contour():
    weights = BEST + np.array([[0, 0], [0.5, 0], [-1, 0.3]])
    radii = np.linalg.norm((weights - BEST) @ X.T, axis=1)
    densities = stats.norm.pdf(POINTS.y, weights @ X.T, 1.5).prod(axis=1)
    shares = densities / densities[0]
    hill = likelihood.Hill(top=np.log(densities[0]), sigma=1.5)
    assert hill.log_heights(radii) == pytest.approx(np.log(densities))
    assert hill.shares(radii) == pytest.approx(shares)
    assert hill.radii_at(shares) == pytest.approx(radii)
    assert likelihood.share_of_peak(np.log(densities), hill.top) == pytest.approx(shares)


def test_a_lines_sigma_hat_gives_its_likelihood_at_every_sigma():
    misses, sigmas = POINTS.y - X @ [1, 1], np.array([0.5, 1, 4])
    _, sigma_hat = stats.norm.fit(misses, floc=0)
    expected = stats.norm.logpdf(misses[:, None], scale=sigmas).sum(axis=0)
    assert likelihood.log_likelihood_over_sigma(12, sigma_hat, sigmas) == pytest.approx(expected)
    assert likelihood.sum_of_squares(12, sigma_hat) == pytest.approx(misses @ misses)


def test_the_likelihood_over_the_slope_has_its_area_centre_and_width():
    # The point (−4, 3) and the line 1 + 0.5x.
    bell = likelihood.SlopeLikelihood(Fraction(-4), slope=0.5, residual=4, sigma=1.5)
    slopes = np.linspace(-6, 6, 2001)
    heights = stats.norm.pdf(3, 1 - 4 * slopes, 1.5)
    assert bell.heights(slopes) == pytest.approx(heights)
    assert bell.area == pytest.approx(integrate.trapezoid(heights, slopes))
    assert bell.centre == pytest.approx(np.average(slopes, weights=heights))
    assert bell.width**2 == pytest.approx(np.cov(slopes, aweights=heights, ddof=0))


def test_at_x_zero_the_likelihood_over_the_slope_is_flat():
    flat = likelihood.SlopeLikelihood(Fraction(0), slope=0.5, residual=1, sigma=1)
    assert flat.heights(np.array([-9.0, 9])) == pytest.approx(stats.norm.pdf(1))
    assert (flat.centre, flat.width, flat.area) == (0.5, None, None)


def test_the_estimated_noise_is_the_least_squares_residuals_unless_they_are_rounding():
    found, sigma_hat = likelihood.estimated_noise(POINTS.x, POINTS.y, line_sums(POINTS.x, POINTS.y))
    assert found == pytest.approx(POINTS.y - X @ BEST)
    assert sigma_hat == pytest.approx(np.std(POINTS.y - X @ BEST))
    x = np.array([1, 2, 4, 5]) / 7
    found, sigma_hat = likelihood.estimated_noise(x, 3 * x, line_sums(x, 3 * x))
    assert (found.tolist(), sigma_hat) == ([0, 0, 0, 0], 0)


def test_the_observed_scatter_is_that_of_each_draws_own_fit():
    draws = sampling.draw_samples("gauss", 10, 2, 6)
    (slopes, intercepts), squares, *_ = np.polyfit(draws.x, draws.y.T, 1, full=True)
    fitted = intercepts[:, None] + np.outer(slopes, draws.x)
    assert draws.predictions(draws.x) == pytest.approx(fitted)
    nearest = np.sort(np.linalg.norm(fitted - (2 + 0.8 * draws.x), axis=1))
    seen = sampling.observed_scatter(draws, radius=nearest[1:3].mean())
    assert seen.mean_slope == pytest.approx(stats.tmean(slopes))
    assert seen.slope_spread == pytest.approx(stats.tstd(slopes))
    assert seen.mean_variance == pytest.approx(squares.mean() / 10)
    assert seen.share_inside == pytest.approx(2 / 6)


def test_too_few_draws_leave_the_scatter_undefined():
    none, one = (sampling.draw_samples("gauss", 10, 2, count) for count in (0, 1))
    assert set(vars(sampling.observed_scatter(none, 1)).values()) == {None}
    assert sampling.observed_scatter(one, 1).slope_spread is None


def test_the_expected_scatter_follows_from_the_covariance_and_from_chi_squared():
    draws = sampling.draw_samples("gauss", 10, 3, 1)
    design = np.vander(draws.x, 2, increasing=True)
    covariance = 9 * np.linalg.inv(design.T @ design)
    expected = sampling.expected_scatter(draws, 3, 0.9)
    assert (expected.mean_slope, expected.share_inside) == (0.8, 0.9)
    assert expected.slope_spread == pytest.approx(covariance[1, 1] ** 0.5)
    assert expected.mean_variance == pytest.approx(stats.chi2(8, scale=9 / 10).mean())
    axes = np.array(draws.scatter_axes())
    assert 9 * axes.T @ axes == pytest.approx(covariance)


def test_one_sample_is_the_true_line_plus_that_row_of_noise():
    sample = sampling.one_sample("laplace", 20, 3)
    misses = sample.y - (2 + 0.8 * sample.x)
    assert misses == pytest.approx(sampling.noise("laplace", 20)[3], abs=2e-6)


def test_sample_quantiles_are_sorted_and_in_units_of_sigma():
    assert sampling.sample_quantiles(np.array([4.0, -6, 2]), 2).tolist() == [-3, 1, 2]
    assert np.isnan(sampling.sample_quantiles(np.zeros(2), 0)).all()
