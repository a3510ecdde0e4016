from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, classify_system
from core.regression.systems import pivot_columns
from tests.oracles import CASES, exact

small_tables = st.integers(2, 5).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(-1, 2), min_size=width, max_size=width), min_size=1, max_size=7
    )
)


@pytest.mark.parametrize("case", CASES["systems"]["fits"], ids=lambda case: case["name"])
def test_reference_verdicts(case):
    found = classify_system(case["X"], case["y"])
    assert vars(found) == {key: case[key] for key in ("verdict", "rank", "rank_augmented")}


@pytest.mark.parametrize("case", CASES["systems"]["ranks"])
def test_reference_ranks(case):
    assert len(pivot_columns([exact(row) for row in case["matrix"]])) == case["rank"]


@given(small_tables)
def test_ranks_of_small_integers_agree_with_numpy(table):
    augmented = np.column_stack([np.ones(len(table)), table])
    found = classify_system(augmented[:, 1:-1], augmented[:, -1])
    assert found.rank == np.linalg.matrix_rank(augmented[:, :-1])
    assert found.rank_augmented == np.linalg.matrix_rank(augmented)


@pytest.mark.parametrize(
    ("y", "verdict"),
    [
        ([1, 2, 3.000000000000001], "none"),
        (["1", "2", "3.00000000000000000001"], "none"),
        ([10**20, 10**20, 10**20 + 1], "none"),
        ([Fraction(1, 3), Fraction(2, 3), 1], "unique"),
        ([Decimal("0.1"), 0.2, "0.3"], "unique"),
        (np.array([0.1, 0.2, 0.3], np.float32), "unique"),
    ],
)
def test_every_written_digit_counts(y, verdict):
    assert classify_system([1, 2, 3], y).verdict == verdict


def test_no_rows_is_an_error():
    with pytest.raises(InputError, match="no examples"):
        classify_system([], [])
