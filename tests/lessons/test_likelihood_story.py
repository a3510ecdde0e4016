"""What the chapters of "Gaussian likelihood" claim is true, by SciPy's second opinion."""

import numpy as np
import pytest
from scipy import integrate, stats

from core.regression.likelihood import laplace_density
from tests.ui.scenes import scene_of
from ui.lessons.likelihood.story import CHAPTERS, DEFAULT, MIDDLE

X, Y = DEFAULT.x, DEFAULT.y


def read(name, **edit):
    state = {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9}
    return scene_of("likelihood", state, selected=CHAPTERS[name].selected)["read"]


@pytest.mark.parametrize("sigma", [0.2, 0.5, 0.8])
def test_the_band_reaches_two_sigma_to_each_side(sigma):
    outside = np.abs(Y - 2.3 - 0.65 * X) > 2 * sigma
    assert read("band", w0=2.3, w1=0.65, sigma=sigma)["outside"] == outside.sum()


def test_the_bar_is_the_density_and_half_the_width_doubles_the_tip():
    wide, narrow = (read("bell", w0=3, w1=0.2, sigma=sigma) for sigma in (1, 0.5))
    assert wide["density"] == pytest.approx(stats.norm.pdf(Y[MIDDLE], 3 + 0.2 * X[MIDDLE]))
    assert narrow["top"] == pytest.approx(2 * wide["top"])


def test_the_likelihood_is_the_product_of_twelve_bars():
    bars = stats.norm.pdf(Y, 2.3 + 0.65 * X)
    assert len(bars) == 12
    assert np.exp(read("product", w0=2.3, w1=0.65)["log-likelihood"]) == pytest.approx(bars.prod())


@pytest.mark.parametrize("sigma", [0.5, 2])
def test_the_top_of_the_hill_is_least_squares_at_any_width(sigma):
    found = read("hill", sigma=sigma)
    assert [found["w1"], found["w0"]] == pytest.approx(np.polyfit(X, Y, 1))


def test_the_most_likely_width_is_scipys():
    misses = Y - np.polyval(np.polyfit(X, Y, 1), X)
    assert read("width")["own-sigma"] == pytest.approx(stats.norm.fit(misses, floc=0)[1])


def test_the_area_under_the_likelihood_is_not_one():
    area, _ = integrate.quad(lambda w1: stats.norm.pdf(Y[MIDDLE], 2.3 + w1 * X[MIDDLE]), -9, 9)
    assert read("readings")["area-w"] == pytest.approx(area)
    assert area < 0.9


def test_four_times_the_points_about_halve_the_standard_error():
    few, many = (read("samples", size=size)["expected-spread"] for size in (10, 40))
    assert many / few == pytest.approx(0.5, abs=0.06)


def test_the_laplace_density_is_scipys_with_the_same_standard_deviation():
    law = stats.laplace(scale=3 / stats.laplace.std())
    misses = np.linspace(-9, 9, 19)
    assert laplace_density(misses, 3) == pytest.approx(law.pdf(misses))


def test_each_loss_wins_under_its_own_noise():
    laplace, gauss = read("laplace"), read("laplace", law="gauss")
    assert laplace["absolute-spread"] < laplace["spread"]
    assert gauss["absolute-spread"] > gauss["spread"]


def test_dependent_noise_makes_the_fit_far_too_sure():
    found = read("dependent")
    assert found["spread"] > 3 * found["claimed-spread"]
