from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.theory import srm
from tests.oracles import CASES

SRM = CASES["srm"]


def check_unions(x, labels, expected):
    x, labels = np.array(x, float), np.array(labels, bool)
    found = srm.best_unions(x, labels, len(expected) - 1)
    assert [mistakes for mistakes, _ in found] == expected
    for k, (mistakes, ends) in enumerate(found):
        pairs = list(zip(ends[::2], ends[1::2], strict=True))
        predicted = [any(a <= value <= b for a, b in pairs) for value in x]
        assert len(pairs) <= k
        assert (labels != predicted).sum() == mistakes


@pytest.mark.parametrize("case", SRM["samples"], ids=lambda case: case["name"])
def test_reference_samples(case):
    check_unions(case["x"], case["labels"], case["mistakes"])


@given(st.lists(st.tuples(st.integers(1, 7), st.booleans()), max_size=12))
def test_no_union_makes_fewer_mistakes(sample):
    def fewest(k):
        return min(
            sum((sum(end < x for end in ends) % 2 == 1) != y for x, y in sample)
            for ends in combinations_with_replacement(np.arange(0.5, 8), 2 * k)
        )

    check_unions([x for x, _ in sample], [y for _, y in sample], [fewest(k) for k in range(3)])


@pytest.mark.parametrize("case", SRM["true_error"])
def test_true_error(case):
    target, ends = (np.ravel(case[key]).tolist() for key in ("target", "hypothesis"))
    assert srm.true_error(target, ends, case["noise"]) == pytest.approx(case["value"])
    x, labels = srm.noisy_sample(target, 100_000, case["noise"], 1)
    assert (srm.covered(ends, x) != labels).mean() == pytest.approx(case["value"], abs=0.005)


def test_the_default_setting_chooses_three_intervals():
    case = SRM["default"]
    for seed in range(20):
        x, labels = srm.noisy_sample(np.ravel(case["target"]), case["n"], case["noise"], seed)
        errors = [mistakes / case["n"] for mistakes, _ in srm.best_unions(x, labels, 10)[1:]]
        rows = srm.ranked(errors, [2 * k for k in case["ks"]], case["n"], case["eta"])
        assert [row.term for row in rows] == pytest.approx(case["penalty"], rel=1e-9)
        assert srm.winner(rows) == 2


def test_ties_share_a_rank_and_classes_past_n_have_none():
    rows = srm.ranked([0.3, 0.1, 0.1, 0], [3, 3, 3, 101], 100, 0.05, shared=False)
    assert [row.rank for row in rows] == [3, 1, 1, None]
    assert rows[1].bound == pytest.approx(0.1 + 0.44700270545393417)
    assert srm.winner(rows) == 1


def test_held_out_examples_take_no_part_in_the_fit():
    x, labels = np.array([0.1, 0.3, 0.5, 0.31, 0.9]), np.array([0, 1, 0, 0, 1], bool)
    assert srm.held_out_errors(x, labels, 2, 2) == [1, 1]
