import numpy as np
import pytest

from core.regression.collinearity import noisy_copy, twin_weights, with_noisy_copy

RANDOM = np.random.RandomState(0)
X = RANDOM.randn(4000, 2) * [5, 1] + 20
Y = 1 + 3 * X[:, 0] - X[:, 1] + RANDOM.randn(4000)


@pytest.mark.parametrize("jitter", [0.1, 1, 3])
def test_the_noise_is_in_standard_deviations_of_the_column(jitter):
    # With independent noise, the correlation is 1 / √(1 + jitter²).
    copy = noisy_copy(X[:, 0], jitter)
    assert (copy - X[:, 0]).std() == pytest.approx(5 * jitter, rel=0.05)
    assert np.corrcoef(copy, X[:, 0])[0, 1] == pytest.approx((1 + jitter**2) ** -0.5, abs=0.04)


def test_an_exact_copy_adds_no_rank_and_takes_half_the_weight():
    alone = np.linalg.lstsq(np.column_stack([np.ones(len(Y)), X]), Y)[0]
    fit = with_noisy_copy(X, Y, jitter=0).fit
    assert fit.rank == 3
    assert fit.weights == pytest.approx([alone[0], alone[1] / 2, alone[2], alone[1] / 2])


def test_the_twins_weights_swing_apart_while_their_sum_stays():
    jitters = [1e-5, 1]
    twins = twin_weights(X, Y, jitters)
    for k, jitter in enumerate(jitters):
        design = np.column_stack([np.ones(len(Y)), X, noisy_copy(X[:, 0], jitter)])
        _, original, _, copy = np.linalg.lstsq(design, Y)[0]
        assert (twins.original[k], twins.copy[k]) == pytest.approx((original, copy), rel=1e-4)
    assert abs(twins.copy[0]) > 1000 * abs(twins.copy[1])
    assert twins.total == pytest.approx([3, 3], abs=0.02)
