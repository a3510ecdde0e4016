import random

import numpy as np
import pytest
from scipy import stats

from core.data import points


def test_generated_points_follow_the_documented_recipe():
    x = np.random.RandomState([7, 0]).uniform(-2, 4, 50).round(2)
    y = (2 + 0.8 * x + 1.5 * np.random.RandomState([7, 1]).standard_normal(50)).round(3)
    found = points.noisy_line(50, 1.5, 7)
    assert (found.x.tolist(), found.y.tolist()) == (x.tolist(), y.tolist())


def test_the_random_stream_is_the_one_that_old_links_were_made_with():
    # Python's own generator is the same Mersenne Twister, seeded by the same two words.
    twister = random.Random(1 + (1 << 32))
    assert points.stream(1, 1).uniform(size=3).tolist() == [twister.random() for _ in range(3)]
    found = points.noisy_line(3, 1, 1)
    assert (found.x.tolist(), found.y.tolist()) == ([-1.19, 3.08, 2.58], [1.12, 2.893, 3.231])


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_anscombes_sets_share_their_published_line(number):
    data = points.anscombe(number)
    fit = stats.linregress(data.x, data.y)
    assert (fit.intercept, fit.slope, fit.rvalue**2) == pytest.approx((3, 0.5, 0.667), abs=0.003)


def test_real_sets_have_their_published_size():
    cars = points.cars()
    assert (len(points.houses()), len(cars)) == (2930, 60)
    assert stats.pearsonr(cars.x, cars.y).statistic == pytest.approx(-0.71, abs=0.005)
