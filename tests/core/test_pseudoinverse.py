import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.regression.cost import growth_exponent
from core.regression.pseudoinverse import as_fractions, decompose, null_space, pseudoinverse

matrices = st.integers(1, 4).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from([0.0, 0.1, 0.3, -1]), min_size=width, max_size=width),
        min_size=1,
        max_size=5,
    ).map(np.array)
)


@given(matrices)
def test_penroses_four_conditions_hold_exactly(table):
    a = as_fractions(table)
    b = pseudoinverse(a)
    for left, right in [(a @ b @ a, a), (b @ a @ b, b), (a @ b, (a @ b).T), (b @ a, (b @ a).T)]:
        assert left.tolist() == right.tolist()


@given(matrices)
def test_the_null_space_and_the_svd_share_out_the_columns(table):
    a = as_fractions(table)
    rank, null, svd = np.linalg.matrix_rank(table), null_space(a), decompose(a, pseudoinverse(a))
    assert not (a @ null.T).any()
    assert (len(svd.s), len(null)) == (rank, table.shape[1] - rank)
    assert svd.u * svd.s @ svd.vt == pytest.approx(table)
    assert svd.condition == (
        None if rank < min(table.shape) else pytest.approx(np.linalg.cond(table))
    )


def test_a_condition_number_beyond_floating_point_is_still_right():
    # The singular values multiply to √det XᵀX = √6, and the larger is √3 · 10¹⁴ to 13 digits.
    a = as_fractions(np.array([[1, 1e14], [1, 1e14 + 1], [1, 1e14 + 2]]))
    assert decompose(a, pseudoinverse(a)).condition == pytest.approx(3e28 / 6**0.5, rel=1e-9)


def test_the_growth_exponent_of_a_cube_is_three():
    sizes = np.array([2.0, 4, 8])
    assert growth_exponent(sizes, 5 * sizes**3) == pytest.approx(3)
