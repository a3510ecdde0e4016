"""What the chapters of "Fit a line" claim is true. NumPy gives the second opinions."""

import numpy as np
import pytest

from core.data import points as sets
from tests.ui.scenes import panel_of, scene_of
from ui.lessons.fit.story import CHAPTERS

DEFAULT = sets.noisy_line(12, 1, 1)


def scene(name, passed=9, **edit):
    state = {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * passed}
    return scene_of("fit", state, selected=CHAPTERS[name].selected)


def read(name, **edit):
    return scene(name, **edit)["read"]


def misses(points):
    return points.y - np.polyval(np.polyfit(points.x, points.y, 1), points.x)


@pytest.mark.parametrize(
    ("reply", "answer"), [(1 + 0.5 * 10, 1), (0.5 * 10, 2), (0.5 + 1 * 10, 3), (7, 4), (None, 0)]
)
def test_each_slip_in_a_prediction_gets_its_own_answer(reply, answer):
    assert scene("weights", 0, reply=reply)["telling"]["answer"] == answer


def test_the_poor_lines_residuals_cancel_until_a_dot_is_moved_far():
    shown = read("residuals")
    assert shown["residual-sum"] == pytest.approx((DEFAULT.y - 2.9).sum())
    assert shown["ringed-residual"] == pytest.approx(DEFAULT.y[4] - 2.9)
    assert (DEFAULT.y < 2.9).sum() == 6
    moved = scene("residuals", x=DEFAULT.x.tolist(), y=[5, *DEFAULT.y[1:]])
    assert moved["telling"]["has_strayed"]


def test_the_error_is_half_the_squares_and_the_largest_has_its_share():
    shown, squares = read("squares"), (DEFAULT.y - 2.5 - 0.5 * DEFAULT.x) ** 2
    assert shown["own-error"] == pytest.approx(squares.sum() / 2)
    assert shown["largest-share"] == pytest.approx(squares.max() / squares.sum())


@pytest.mark.parametrize(
    ("name", "asked_at", "key"),
    [
        ("guess", 1, "best"),
        ("mean", 0, "line"),
        ("origin", 0, "line"),
        ("predict", 0, "line"),
        ("leverage", 0, "line"),
    ],
)
def test_the_best_line_is_drawn_only_after_the_question_about_it(name, asked_at, key):
    before, after = (panel_of(scene(name, k), "data") for k in (asked_at, asked_at + 1))
    assert "best_w1" not in str(before["marks"])
    assert after["marks"][after["keys"].index(key)]["line"]["slope"] == "best_w1"


def test_prices_in_thousands_divide_the_error_by_a_million_and_keep_r_squared():
    cars, shown = sets.cars(), read("measures")
    cheap = scene("measures", x=cars.x.tolist(), y=(cars.y / 1000).tolist())
    assert len(cars) == 60
    assert shown["error"] == pytest.approx(1e6 * cheap["read"]["error"])
    assert shown["r2"] == pytest.approx(cheap["read"]["r2"])
    assert shown["r"] == pytest.approx(np.corrcoef(cars.x, cars.y)[0, 1])
    assert cheap["telling"]["has_strayed"]


def test_holding_the_line_at_the_origin_raises_the_error():
    shown = read("origin")
    (slope,), (squares,), *_ = np.linalg.lstsq(DEFAULT.x[:, None], DEFAULT.y)
    assert shown["free-error"] == pytest.approx((misses(DEFAULT) ** 2).sum() / 2)
    assert (shown["w1"], shown["error"]) == pytest.approx((slope, squares / 2))
    assert shown["r2"] == pytest.approx(1 - squares / (DEFAULT.y @ DEFAULT.y))


def test_a_guess_at_fifty_is_judged_by_the_line_which_puts_every_child_in_debt():
    savings = sets.savings()
    line = np.poly1d(np.polyfit(savings.x, savings.y, 1))
    assert read("predict")["at-fifty"] == pytest.approx(line(50))
    answers = [scene("predict", 0, reply=line(50) + off)["telling"]["answer"] for off in (3, 5, -5)]
    assert answers == [1, 2, 3]
    assert line(17) < 0
    assert savings.x.min() == 28


def test_the_outlier_shifts_the_line_without_turning_it_until_it_leaves_the_middle():
    high, low = read("outlier"), read("outlier", **CHAPTERS["outlier"].asks["lower"].solution)
    assert high["w1"] == low["w1"] == high["others-w1"]
    assert high["w0"] - low["w0"] == pytest.approx((12 - 1.5) / 11)
    data = sets.outlier()
    assert scene("outlier", x=[8, *data.x[1:]], y=data.y.tolist())["telling"]["has_strayed"]


def test_the_far_point_reverses_the_slope_without_having_the_largest_residual():
    data, shown = sets.leverage(), read("leverage")
    others = np.poly1d(np.polyfit(data.x[1:], data.y[1:], 1))
    assert shown["w1"] < 0 < shown["others-w1"] == pytest.approx(others[1])
    assert round(others(data.x[0]) - data.y[0]) == 9
    assert abs(misses(data)).argmax() != 0
    design = np.vander(data.x, 2)
    assert shown["far-leverage"] == pytest.approx((design @ np.linalg.pinv(design))[0, 0])


def test_a_far_point_that_no_longer_reverses_the_slope_spoils_only_the_open_question():
    raised = {"x": sets.leverage().x.tolist(), "y": [4, *sets.leverage().y[1:]]}
    assert [scene("leverage", k, **raised)["telling"]["has_strayed"] for k in (0, 1)] == [1, 0]


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_anscombes_sets_share_their_numbers(k):
    shown = scene("anscombe", data=f"anscombe{k}")
    numbers = [shown["read"][name] for name in ("w0", "w1", "r2")]
    assert numbers == pytest.approx([3, 0.5, 0.667], abs=0.003)
    assert not shown["telling"]["has_strayed"]
