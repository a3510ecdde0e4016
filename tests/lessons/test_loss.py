"""What "Loss and the error surface" draws and claims is true."""

import numpy as np
import pytest

from tests.lessons.checks import check_script, check_typed_exercises, pairs
from tests.ui.scenes import marks_of, number_in, reply_to, scene_of
from ui.lessons.loss import VIEWS

X, Y = np.array([1.0, 2, 4, 7, 8]), np.array([2.0, 1, 5, 6, 11])
DATA = {"x": X.tolist(), "y": Y.tolist(), "w0": 1, "w1": 0.5}


def residuals(w0, w1, x=X, y=Y):
    return y - np.asarray(w0)[..., None] - np.asarray(w1)[..., None] * x


@pytest.mark.parametrize(
    ("settings", "total"),
    [
        ({}, lambda r: (r**2).sum(-1) / 2),
        ({"view": "slopes", "factor": "mean"}, lambda r: (r**2).mean(-1)),
        ({"view": "losses", "loss": "absolute"}, lambda r: abs(r).sum(-1)),
        ({"view": "losses", "loss": "signed"}, lambda r: r.sum(-1)),
    ],
)
@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("x", [X, np.full(5, 3.0)], ids=["bowl", "valley"])
def test_labels_and_surfaces_have_the_height_of_their_place(settings, total, standardise, x):
    scene = scene_of(
        "loss", DATA | settings | {"x": x.tolist(), "standardise": standardise, "solid": True}
    )
    if standardise:
        x = (x - x.mean()) / (x.std() or 1)
    (labels,) = marks_of(scene, "weights", kind="Labels")
    expected = total(residuals(labels["x"], labels["y"], x))
    assert list(map(number_in, labels["texts"])) == pytest.approx(expected, rel=6e-3, abs=1e-9)
    if settings.get("view") != "slopes":
        surface = scene["panels"][2]["bodies"][0]
        assert surface["z"] == pytest.approx(
            total(residuals(surface["x"], surface["y"], x)), abs=1e-9
        )


def test_the_students_contour_holds_the_lines_with_their_error():
    own = marks_of(scene_of("loss", DATA), "weights", kind="Ellipses")[0]
    angles = np.arange(7)[:, None]
    u, v = np.array(own["axes"])
    w0, w1 = (own["centre"] + own["radii"][0] * (np.cos(angles) * u + np.sin(angles) * v)).T
    assert (residuals(w0, w1) ** 2).sum(1) == pytest.approx((residuals(1, 0.5) ** 2).sum())


def test_slices_and_derivatives_scale_with_the_factor_and_vanish_at_the_optimum():
    scene = scene_of("loss", DATA | {"view": "slopes", "factor": "sum"})
    r = residuals(1, 0.5)
    assert (scene["read"]["slope0"], scene["read"]["slope1"]) == (-2 * r.sum(), -2 * r @ X)
    curve = marks_of(scene, "slice1", kind="Curve")[1]
    assert curve["y"] == pytest.approx((residuals(1, curve["x"]) ** 2).sum(1))
    edit = next(control["edit"] for control in scene["controls"] if control.get("id") == "to-best")
    read = scene_of("loss", DATA | edit | {"view": "slopes"})["read"]
    assert (read["slope0"], read["slope1"]) == (0, 0)


def test_ties_and_valleys_are_reported():
    tie = scene_of("loss", "x=0,0,1,1&y=0,1,0,1&view=losses&loss=absolute")
    assert "has a tie" in tie["said"]
    assert (tie["read"]["absolute"], tie["read"]["absolute-w1"]) == (2, None)
    valley = scene_of("loss", "x=2,2,2&y=1,2,4")
    assert "valley with a flat floor" in valley["said"]
    assert valley["read"]["w1"] is None


def test_descent_stalls_on_needles_until_x_is_standardised():
    said = scene_of("loss", "view=descent&data=savings")["said"]
    assert "needles" in said
    assert "still not arrived" in said
    read = scene_of("loss", "view=descent&data=savings&standardise=1")["read"]
    assert read["descent-w1"] == pytest.approx(read["w1"], rel=1e-4)


@pytest.mark.parametrize(
    "query",
    [
        *(f"view={view}" for view in VIEWS),
        "data=savings&view=descent&standardise=1&t=3",
        "data=cars&view=slopes&standardise=1",
        "data=outlier&view=losses&loss=absolute",
        "view=losses&loss=signed",
        "view=losses&data=anscombe4",
        "view=losses&x=0,0,1,1&y=0,1,0,1",
        "view=losses&x=1,2,3&y=2,2,2",
        "view=slopes&factor=sum",
        "view=slopes&factor=mean",
    ],
)
def test_the_script_works_out_the_pages_numbers(query):
    check_script("loss", query)


def test_with_no_points_there_is_a_sentence_and_no_script():
    reply = reply_to("loss", "x=&y=", script=True)
    assert not reply["script"]
    assert "no numbers" in reply["problems"][0]


def test_typed_answers():
    def step(givens):
        # A central difference is exact for a parabola.
        x, y = pairs(givens["points"])
        below, above = (residuals(0, [-1, 1], x, y) ** 2).sum(1) / 2
        return -0.01 * (above - below) / 2

    def median(givens):
        labels = [int(label) for label in givens["y"].split(";")]
        return min(range(100), key=lambda constant: sum(abs(y - constant) for y in labels))

    check_typed_exercises("loss", {"step": step, "median": median})
