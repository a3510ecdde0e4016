"""What the chapters of "Exact solution or least squares" claim is true, by NumPy's opinion."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.regression.cost import multiplications
from core.regression.system_geometry import intercepts_through, lines_through_pairs
from tests.ui.scenes import scene_of
from ui.lessons.systems.story import CHAPTERS

COORDINATE = st.integers(-20, 20).map(float)


def read(name, **edit):
    state = {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9}
    return scene_of("systems", state)["read"]


def system(name, **edit):
    state = {**CHAPTERS[name].start, **edit}
    return np.vander(state["x"], 2, increasing=True), np.array(state["y"])


@given(COORDINATE, COORDINATE, COORDINATE)
def test_every_dot_on_a_points_line_is_a_line_through_the_point(x, y, slope):
    (intercept,) = intercepts_through(x, y, np.array([slope]))
    assert np.polyval([slope, intercept], x) == y


@given(
    st.lists(COORDINATE, min_size=3, max_size=3, unique=True),
    st.lists(COORDINATE, min_size=3, max_size=3),
)
def test_least_squares_lies_in_the_triangle_of_the_crossings(x, y):
    # Jacobi's theorem: it is the mean of the corners, weighted by the squared gaps in x.
    corners = lines_through_pairs(np.array(x), np.array(y))
    gaps = np.array([x[0] - x[1], x[0] - x[2], x[1] - x[2]])
    inside = np.average(corners, axis=0, weights=gaps**2)
    assert inside == pytest.approx(np.polyfit(x, y, 1)[::-1], abs=1e-9)


def test_two_points_above_one_another_have_no_crossing():
    corners = lines_through_pairs(np.array([1.0, 1, 2]), np.array([1.0, 2, 2]))
    assert corners.tolist() == [[0, 1], [2, 0]]


def test_no_corner_of_the_triangle_reaches_the_goal():
    design, y = system("third")
    for pair in ([0, 1], [0, 2], [1, 2]):
        w0, w1 = np.linalg.solve(design[pair], y[pair])
        found = read("third", w0=w0, w1=w1)
        assert found["own-error"] == pytest.approx(((design @ [w0, w1] - y) ** 2).sum() / 2)
        assert not CHAPTERS["third"].asks["settle"].is_reached(found)


def test_the_smallest_nudge_raises_only_the_augmented_rank():
    before, after = read("fragile"), read("fragile", y=[1, 2.000001, 3])
    assert (before["rank"], before["rank-augmented"]) == (2, 2)
    assert (after["rank"], after["rank-augmented"]) == (2, 3)


def test_the_way_to_the_shadow_is_as_long_as_the_residuals():
    (squares,) = np.linalg.lstsq(*system("projection"))[1]
    assert read("projection")["miss"] == pytest.approx(squares**0.5)


def test_the_shortest_weights_share_between_intercept_and_slope():
    design, y = system("shortest")
    assert np.linalg.pinv(design) @ y == pytest.approx([0.5, 0.5])
    assert read("shortest", along=0)["own-norm"] == pytest.approx(0.5**0.5)


@pytest.mark.parametrize("x", [[1, 3], [1, 1.2]])
def test_the_condition_number_is_numpys(x):
    design, _ = system("condition", x=x)
    assert read("condition", x=x)["condition"] == pytest.approx(np.linalg.cond(design))


def test_forming_grows_with_the_examples_and_solving_does_not():
    forming, solving = multiplications(np.array([10.0, 100]), features=2)
    assert (forming.tolist(), solving) == ([10 * 9, 100 * 9], 27 / 3)


def test_the_half_axes_are_the_singular_values_and_their_ratio_is_the_condition_number():
    state = {**CHAPTERS["svd"].start, "chapter": "svd", "x": [1.6, 2]}
    found = scene_of("systems", state)["read"]
    X = np.array([[1, 1.6], [1, 2]])
    assert [found["short"], found["long"]] == pytest.approx(np.sqrt(np.linalg.eigvalsh(X.T @ X)))
    assert found["long"] / found["short"] == pytest.approx(found["condition"])
