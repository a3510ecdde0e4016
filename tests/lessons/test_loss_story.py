"""What the chapters of "Loss and the error surface" claim is true, by NumPy's second opinion."""

import numpy as np
import pytest

from core.data import points as sets
from tests.ui.scenes import marks_of, scene_of
from ui.lessons.loss.story import CHAPTERS

DEFAULT = sets.noisy_line(12, 1, 1)


def scene(name, passed=9, moving=False, **edit):
    state = {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * passed}
    return scene_of("loss", state, moving=moving)


def solved(name, goal):
    return scene(name, **CHAPTERS[name].asks[goal].solution)


def error(w0, w1):
    return ((DEFAULT.y - w0 - w1 * DEFAULT.x) ** 2).sum() / 2


def test_a_try_is_added_at_rest_and_the_area_of_each_mark_is_its_error():
    tried = {"tried0": [1, 3], "tried1": [1, 0.2]}
    assert [scene("tries", 0, moving, **tried)["read"]["tries"] for moving in (0, 1)] == [3, 2]
    grid, own, _ = marks_of(scene("tries", 1, **tried), "weights", kind="Dots")
    errors = np.array(
        [error(*each) for each in zip(own["x"] + grid["x"], own["y"] + grid["y"], strict=True)]
    )
    areas = np.square(own["size"] + grid["size"])
    uncapped = areas < areas.max()
    assert uncapped.sum() > 100
    assert (areas / errors)[uncapped] == pytest.approx(areas[0] / errors[0])


def test_raising_a_point_shifts_the_contours_and_keeps_their_axes():
    before, after = (
        marks_of(each, "weights", kind="Ellipses")[-1]
        for each in (scene("shape"), solved("shape", "shift"))
    )
    assert before["axes"] == after["axes"]
    assert before["centre"] != after["centre"]


def test_lowering_the_outlier_moves_only_the_line_of_least_squares():
    before, after = scene("absolute")["read"], solved("absolute", "lower")["read"]
    assert before["w0"] - after["w0"] == pytest.approx((12 - 7) / 11)
    assert [before[f"absolute-w{k}"] for k in (0, 1)] == [after[f"absolute-w{k}"] for k in (0, 1)]


@pytest.mark.parametrize("height", [2, 4, 6, 7])
def test_the_line_of_absolute_loss_goes_through_the_far_point(height):
    data = sets.leverage()
    read = scene("lever", x=data.x.tolist(), y=[height, *data.y[1:]])["read"]
    assert read["absolute-w0"] + 18 * read["absolute-w1"] == pytest.approx(height)


def test_what_is_asked_is_drawn_only_afterwards():
    for name, key in (("tries", "best"), ("lever", "robust"), ("gradient", "arrow")):
        before, after = ({k for p in scene(name, n)["panels"] for k in p["keys"]} for n in (0, 9))
        assert key in after - before


def test_descent_flies_away_just_past_two_over_the_steeper_curvature():
    design = np.vander(DEFAULT.x, 2)
    limit = 2 / np.linalg.eigvalsh(design.T @ design).max()
    below, above = (scene("descent", rate=k * limit, t=200)["read"] for k in (0.97, 1.03))
    assert below["descent-error"] == pytest.approx(below["error"], rel=1e-3)
    assert above["descent-error"] > error(0, 0)


def test_a_far_start_is_not_taken_for_divergence():
    assert scene("descent", 2, w1=-1)["telling"]["answer"] == 0


def test_no_stable_rate_saves_the_needles_and_standardising_does_in_a_few_steps():
    design = np.vander(sets.savings().x, 2)
    limit = 2 / np.linalg.eigvalsh(design.T @ design).max()
    for share in (0.1, 0.5, 0.99):
        read = scene("needles", rate=share * limit)["read"]
        assert read["descent-error"] > 3 * read["error"]
    assert scene("needles")["values"]["t"] == 200
    assert solved("needles", "round")["values"]["t"] < 10
