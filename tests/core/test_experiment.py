import numpy as np
import pytest

from core.generalization.decomposition import Model, Terms, line_heights
from core.generalization.experiment import Experiment, Probed
from core.generalization.reshaping import resting_heights


def experiment(base, fixed, sigma=0.5):
    return Experiment(base, tuple(resting_heights(base)), sigma, seed=1, fixed=fixed)


def test_the_total_is_the_mean_square_of_all_misses():
    # The predictions 2 and 6 meet the labels −2 and 4, around a truth of 1.
    misses = np.subtract.outer([2, 6], [-2, 4])
    assert Terms(bias2=9, variance=4).total(sigma=3) == np.mean(misses**2)


def test_lines_have_their_heights():
    places = np.array([-1.0, 3])
    assert line_heights(np.array([1.0, 2]), places).tolist() == [-1, 7]
    assert line_heights(np.array([[1.0, 2], [0, -1]]), places).tolist() == [[-1, 7], [1, -3]]


def test_with_fixed_x_a_mean_misses_by_the_truths_variance_and_each_weight_costs_alike():
    models = [Model(10, 0), Model(10, 2), Model(20, 2)]
    outcomes = experiment("square", fixed=True).outcomes(models)
    bias2 = np.var(np.linspace(-1, 1, 10) ** 2)
    assert [each.terms.bias2 for each in outcomes] == pytest.approx([bias2, 0, 0])
    assert [each.terms.variance for each in outcomes] == pytest.approx([0.025, 0.075, 0.0375])
    for each, total in zip(outcomes, [bias2 + 0.275, 0.325, 0.2875], strict=True):
        assert abs(each.test - total) < 4 * each.test_error < 0.1 * total


def test_with_random_x_a_mean_also_varies_with_where_the_x_fall():
    # For a uniform x on [−1, 1], x² has mean 1/3 and variance 4/45.
    square = experiment("square", fixed=False)
    (outcome,) = square.outcomes([Model(10, 0)])
    variance = (4 / 45 + 0.25) / 10
    assert outcome.terms.bias2 == pytest.approx(4 / 45, rel=0.01)
    assert outcome.terms.variance == pytest.approx(variance, rel=0.15)
    assert outcome.test == pytest.approx(4 / 45 + variance + 0.25, rel=0.06)
    assert square.mean_fit(Model(10, 0), 3) == pytest.approx(np.full(3, 1 / 3), rel=0.06)

    probed = square.probed(Model(10, 0), 1)
    assert (probed.truth, probed.mean) == pytest.approx((1, 1 / 3), rel=0.06)
    assert (probed.terms.bias2, probed.terms.variance) == pytest.approx((4 / 9, variance), rel=0.15)


def test_a_line_at_one_x_has_the_textbook_terms():
    x = np.linspace(-1, 1, 10)
    sine = experiment("sine", fixed=True)
    line = np.polyfit(x, np.sin(np.pi * x), 1)
    spread = 0.5 * np.sqrt(1 / 10 + 0.25 / (x @ x))
    probed = sine.probed(Model(10, 1), 0.5)
    assert (probed.truth, probed.mean) == pytest.approx((1, np.polyval(line, 0.5)))
    assert probed.terms.bias2 == pytest.approx((1 - np.polyval(line, 0.5)) ** 2)
    assert probed.spread == pytest.approx(spread)
    assert probed.predictions.std() == pytest.approx(spread, rel=0.1)
    assert sine.mean_fit(Model(10, 1), 2) == pytest.approx(np.polyval(line, [-1, 1]))
    assert sine.noise == 0.25


@pytest.mark.parametrize("fixed", [True, False])
def test_each_set_has_its_own_least_squares_fit(fixed):
    sine = experiment("sine", fixed)
    x, y = sine.draw(n=8, sets=3)
    places = np.array([-0.5, 0.9])
    wanted = [np.polyval(np.polyfit(*each, 2), places) for each in zip(x, y, strict=True)]
    assert sine.predictions(Model(8, 2), x, y, places) == pytest.approx(np.array(wanted))


def test_only_random_x_without_a_penalty_limit_the_degree():
    random = experiment("sine", fixed=False)
    assert random.can_fit(Model(4, 3))
    assert not random.can_fit(Model(4, 4))
    assert random.can_fit(Model(4, 4, ridge=1))
    assert experiment("sine", fixed=True).can_fit(Model(4, 4))


def test_an_infinite_variance_is_wild_however_small_the_noise():
    (outcome,) = experiment("line", fixed=False, sigma=1e-20).outcomes([Model(3, 1)])
    assert outcome.terms.wild


def test_equal_experiments_share_their_outcomes():
    first, second = (experiment("sine", fixed=True).outcomes([Model(5, 1)]) for _ in range(2))
    assert first[0] is second[0]


def test_the_histogram_leaves_out_what_is_unknown_or_beyond_it():
    probed = Probed(0, 0, Terms(0, 0), np.array([0.5, 1.2, 1.7, np.nan, 9]))
    assert probed.histogram(bins=2, span=(0, 2)) == ([1, 2], [0, 1, 2])
