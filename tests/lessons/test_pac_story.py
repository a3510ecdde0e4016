"""What the chapters of "Probably approximately correct" claim is true."""

import math

import numpy as np
import pytest

from core.theory.agnostic import NoisyRuns
from core.theory.rectangles import many_samples
from tests.ui.scenes import scene_of
from ui.lessons.pac.story import CHAPTERS


def read(name, **edit):
    state = {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9}
    return scene_of("pac", state)["read"]


@pytest.mark.parametrize("n", [0, 1, 40, 90])
def test_the_tail_is_the_share_of_samples_whose_tightest_fit_misses_a_tenth(n):
    def missed(x, y):
        inside = (abs(x - 0.5) <= 0.3) & (abs(y - 0.5) <= 0.25)
        return 0.3 - (np.ptp(x[inside]) * np.ptp(y[inside]) if inside.any() else 0)

    errors = [missed(x[:n], y[:n]) for x, y in zip(*many_samples(100, 200, 1), strict=True)]
    assert read("squeeze", n=n)["tail"] == np.mean(np.array(errors) > 0.1)


def test_a_large_red_part_matters_only_under_another_distribution():
    assert read("shift", test="uniform")["true"] > 0.1 > 0.04 > read("shift")["true"]


def test_the_bound_asks_for_more_than_is_needed():
    found = read("loose")
    assert found["enough"] < found["needed"] == math.ceil(math.log(81 / 0.05) / 0.2)


def test_the_prices_of_attributes_of_all_concepts_and_of_noise():
    assert [read("cost", attributes=n)["answer"] for n in (10, 20)] == [312, 532]
    assert (3**20 // 3**10, round(math.log(3) / 0.05)) == (59_049, 22)
    assert read("cost")["every"] == math.ceil((1024 * math.log(2) + math.log(100)) / 0.05)
    assert read("cost", setting="agnostic")["answer"] == 3119


def test_the_best_looking_rule_is_lucky_and_needs_the_union_bound():
    assert np.median(NoisyRuns("1#0#", 40, 0.5, 6).best.training) == pytest.approx(0.35, abs=0.026)
    found = read("hoeffding", epsilon=0.12)
    assert found["fixed"] < math.exp(-80 * 0.12**2) < found["best"] < found["union"]
