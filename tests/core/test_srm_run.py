import math
from itertools import combinations_with_replacement

import numpy as np
import pytest

from core.theory import srm
from core.theory.bounds import is_vacuous, vapnik_bound
from core.theory.srm_run import rivals, run_srm, union_vc

TARGET = (0.1, 0.25, 0.4, 0.6, 0.75, 0.9)


def run_on(n, target=TARGET, noise=0.1, most=6, shared=True):
    return run_srm(target, n=n, noise=noise, seed=3, most=most, eta=0.05, shared=shared)


def inside(ends, x):
    found = np.zeros(len(x), bool)
    for low, high in zip(ends[::2], ends[1::2], strict=True):
        found |= (low <= x) & (x <= high)
    return found


@pytest.mark.parametrize("k", [1, 2, 3])
def test_k_intervals_shatter_2k_points_and_no_more(k):
    def is_shattered(n):
        unions = combinations_with_replacement(np.arange(n + 1) - 0.5, 2 * k)
        return len({tuple(inside(ends, np.arange(n))) for ends in unions}) == 2**n

    assert is_shattered(union_vc(k))
    assert not is_shattered(union_vc(k) + 1)


def test_a_fits_errors_are_its_mistakes_on_the_sample_and_on_a_fine_grid():
    run = run_on(200, target=TARGET[::-1])
    grid = np.linspace(0, 1, 100_001)
    chance_of_one = np.where(inside(TARGET, grid), 0.9, 0.1)
    assert [fit.k for fit in run.fits] == [1, 2, 3, 4, 5, 6]
    for fit in run.fits:
        assert fit.candidate.error == (inside(fit.ends, run.x) != run.labels).mean()
        expected = np.abs(inside(fit.ends, grid) - chance_of_one).mean()
        assert fit.true_error == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("shared", "total"), [(True, 0.05), (False, 0.3)])
def test_the_chances_that_six_bounds_fail_add_up_to_eta_if_they_share_it(shared, total):
    # Vapnik: a gap above ε has a chance of at most 4·(2eN/d)^d·exp(−Nε²).
    def chance(fit):
        d, gap = 2 * fit.k, fit.candidate.bound - fit.candidate.error
        return 4 * (2 * math.e * 200 / d) ** d * math.exp(-200 * gap**2)

    assert sum(map(chance, run_on(200, shared=shared).fits)) == pytest.approx(total)


def test_without_noise_every_way_finds_the_targets_three_intervals():
    run = run_on(3000, noise=0)
    found = rivals(run)
    choices = found.by_training_error, found.by_bound, found.by_held_out_error, found.by_true_error
    assert run.chosen.k == 3
    assert [choice.fit.k for choice in choices] == [3, 3, 3, 3]


def test_with_noise_each_rival_takes_the_first_lowest_of_its_own_scores():
    run = run_on(200, noise=0.2)
    found = rivals(run)
    without = srm.best_unions(run.x[:140], run.labels[:140], 6)[1:]
    held_out = [(inside(ends, run.x[140:]) != run.labels[140:]).mean() for _, ends in without]
    assert (found.held, found.held_out_errors) == (60, held_out)
    for choice, scores in (
        (found.by_training_error, [fit.candidate.error for fit in run.fits]),
        (found.by_bound, [fit.candidate.bound for fit in run.fits]),
        (found.by_held_out_error, held_out),
        (found.by_true_error, [fit.true_error for fit in run.fits]),
    ):
        assert (choice.fit.k, choice.score) == (np.argmin(scores) + 1, min(scores))
    assert found.by_training_error.fit.k > found.by_bound.fit.k


def test_without_examples_only_the_truth_can_choose():
    run = run_on(0)
    found = rivals(run)
    assert run.chosen is found.by_training_error is found.by_bound is None
    assert found.by_held_out_error is None
    assert found.by_true_error.score == pytest.approx(0.5)  # Half of [0, 1] is positive.


def test_a_bound_is_vacuous_from_one_up():
    assert vapnik_bound(0.25, 0.5) == 0.75
    assert vapnik_bound(0.25, None) is None
    assert [is_vacuous(bound) for bound in (None, 0.999, 1, 3)] == [False, False, True, True]


def test_only_a_shared_first_rank_is_a_tie():
    assert srm.is_tied(srm.ranked([0.1, 0.1, 0.3], [4, 4, 4], 100, 0.05))
    assert not srm.is_tied(srm.ranked([0.1, 0.3, 0.3], [4, 4, 4], 100, 0.05))
