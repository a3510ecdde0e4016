"""The chapters that gather a class's answers: what they draw and claim, against second opinions."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from tests.ui.scenes import scene_of
from ui.course import SLUGS, lesson_named
from ui.scene.messages import Pooled
from ui.server.classes.messages import MOST_NUMBERS

ROOMS = [
    (slug, name)
    for slug in SLUGS
    for name, chapter in lesson_named(slug).story.chapters.items()
    if chapter.gathering
]


def own(slug, name="room", **state):
    start = lesson_named(slug).story.chapters[name].start
    return scene_of(slug, {**start, "chapter": name, **state})


def offered(slug, name="room", **state):
    return own(slug, name, **state)["telling"]["gathered"]["answer"]


def pooled(slug, rows, name="room", passed=9, **state):
    pool = own(slug, name)["telling"]["gathered"]["pool"]
    start = lesson_named(slug).story.chapters[name].start
    state = {**start, "chapter": name, "passed": [0] * passed, **state}
    return scene_of(slug, state, room=Pooled(pool, rows))


def crowd(scene, panel=0):
    """The corners of each answer, by the rule that the browser follows."""
    (mark,) = (each for each in scene["panels"][panel]["marks"] if each["kind"] == "Crowd")
    rows = np.column_stack([np.ones(len(mark["rows"])), mark["rows"]])
    return [np.array([rows[:, : len(w)] @ w for w in mark[axis]]).T for axis in "xy"]


@pytest.mark.parametrize(("slug", "name"), ROOMS)
@given(data=st.data())
def test_any_answers_or_none_are_drawn_at_any_stop(slug, name, data):
    size = len(own(slug, name)["telling"]["gathered"]["columns"])
    values = st.sampled_from([0, 1, 0.5, 2, 40, 170, -1e100, 1e100])
    row = st.lists(values, min_size=size, max_size=size) | st.lists(values, max_size=2)
    scene = pooled(slug, data.draw(st.lists(row, max_size=3)), name, data.draw(st.integers(0, 3)))
    assert size <= MOST_NUMBERS
    assert scene["panels"]
    assert "simulated" not in scene["said"]


@pytest.mark.parametrize(("slug", "name"), ROOMS)
def test_with_no_class_the_others_are_simulated_and_said_to_be(slug, name):
    assert offered(slug, name) is None
    assert "at least two answers" in pooled(slug, [], name)["said"]
    assert "80 classmates are simulated" in own(slug, name, passed=[0])["notes"][0]


def test_answers_to_another_question_or_out_of_range_are_not_drawn():
    state = {"chapter": "room-lines", "passed": [0]}
    other = scene_of("fit", state, room=Pooled("estimate-0", [[1, 2]]))
    assert other["panels"][0]["marks"][0]["rows"] == []
    scene = pooled("fit", [[170, 40], [9000, 40], [170], [180, 44]], "room-points")
    assert scene["panels"][0]["marks"][1]["owners"] == [0, 3]
    assert (scene["read"]["room-w1"], scene["read"]["room-w0"]) == pytest.approx((0.4, -28))


def test_fit_and_loss_share_the_guesses_and_their_errors():
    pools = [own(*at)["telling"]["gathered"]["pool"] for at in (("fit", "room-lines"), ("loss",))]
    assert pools[0] == pools[1] != own("loss", data="cars")["telling"]["gathered"]["pool"]
    guesses = np.array([[2, 1], [3, 0.2], [2.5, 0.9]])
    for scene in (pooled("fit", guesses.tolist(), "room-lines"), pooled("loss", guesses.tolist())):
        x, y = (np.array(scene["values"][name]) for name in "xy")
        errors = [((y - w0 - w1 * x) ** 2).sum() / 2 for w0, w1 in [*guesses, (2.5, 0.7)]]
        assert scene["read"]["usual-error"] == pytest.approx(np.mean(errors[:3]))
        assert scene["read"]["mean-error"] == pytest.approx(errors[3])
        across, up = crowd(scene)
        assert up == pytest.approx(guesses[:, :1] + guesses[:, 1:] * across)
    assert np.hstack(crowd(scene, 1)) == pytest.approx(guesses)


def test_each_seat_has_its_own_estimate_and_the_oval_holds_95_in_100():
    (dots,) = (m for m in own("likelihood", seat=5)["panels"][0]["marks"] if m["kind"] == "Dots")
    line = stats.linregress(dots["x"], dots["y"])
    assert offered("likelihood", seat=5) == pytest.approx([line.intercept, line.slope], abs=1e-4)
    rows = np.array([offered("likelihood", seat=seat) for seat in range(400)])
    design = np.column_stack([np.ones(10), dots["x"]])
    squares = (((rows - [2, 0.8]) @ design.T) ** 2).sum(axis=1)
    read = pooled("likelihood", rows.tolist())["read"]
    assert read["room-inside"] == np.mean(squares <= stats.chi2(2).ppf(0.95))
    assert read["room-inside"] == pytest.approx(0.95, abs=0.03)
    assert read["room-spread"] == pytest.approx(read["expected-spread"], rel=0.1)


def test_the_tail_counts_true_errors_above_epsilon_whatever_a_phone_claims():
    # The target is 0.6 wide and 0.5 high, so these err by 0, 0.05, 0.15 and 0.7.
    boxes = [[0.2, 0.8, 0.25, 0.75], [0.3, 0.8, 0.25, 0.75], [0.5, 0.8, 0.25, 0.75], [0, 1, 0, 1]]
    scene = pooled("pac", [[*box, 0] for box in boxes])
    assert scene["read"]["tail"] == 0.5
    assert crowd(scene, 1)[0].ravel() == pytest.approx([0, 0.05, 0.15, 0.7])
    assert scene["panels"][1]["frame"]["x"][1] > 0.7
    assert offered("pac", seat=1, hx=[0.8, 0.2], hy=[0.25, 0.75]) == [*boxes[0], 0]
    assert offered("pac", seat=1, hx=[0, 1], hy=[0, 1]) is None


def test_32_seats_get_every_labeling_and_those_that_change_four_times_are_crossed():
    dealt = {offered("shatter", seat=seat, reply=0)[0] for seat in range(7000, 7032)}
    assert dealt == set(range(32))
    assert offered("shatter", seat=22, reply=0, hx=[1, -1], hy=[0, 0]) is None  # She tries again.
    crossed = {t["id"] for t in pooled("shatter", [])["panels"][0]["tiles"] if t["crossed"]}
    rings = ["".join(each) for each in product("01", repeat=5)]
    assert crossed == {r for r in rings if sum(r[k] != r[k - 1] for k in range(5)) == 4}
    assert len(crossed) == 10


def test_a_tile_is_filled_only_by_a_line_that_gives_its_labeling():
    # Leftwards along y = 2, the right-hand side is above, and has just the first point.
    first_alone = [1, 1, -1, 2, 2]
    scene = pooled("shatter", [[3, *first_alone[1:]], first_alone, [5, 0, 0, 0, 0]], passed=1)
    tiles = {t["id"]: t for t in scene["panels"][0]["tiles"] if t["owners"] or t["area"]}
    assert {name: (t["text"], t["owners"], bool(t["area"])) for name, t in tiles.items()} == {
        "10000": ("1 ✓", [1], True),
        "10100": ("1 ✗", [2], False),
    }
    for side, hx in enumerate(([1, -1], [-1, 1])):  # Seat 22 is dealt 3 + 22·13 = 1 (mod 32).
        assert offered("shatter", seat=22, hx=hx, hy=[2, 2], side=side) == first_alone


def test_each_curve_is_the_least_squares_fit_of_its_own_sample_and_degree():
    rows = [offered("overfit", seat=degree, degree=degree) for degree in (0, 3, 9)]
    scene = pooled("overfit", rows, passed=1)
    for k, (degree, *y) in enumerate(rows):
        fit = np.polynomial.Polynomial.fit(np.linspace(0, 1, 10), y, degree)
        across, up = (each[k] for each in crowd(scene))
        assert up == pytest.approx(fit(across), abs=0.02)
        squared, _ = integrate.quad(lambda x, h: (h(x) - np.sin(2 * np.pi * x)) ** 2, 0, 1, (fit,))
        assert crowd(scene, 1)[1][k, 0] == pytest.approx(np.sqrt(squared + 0.09), abs=1e-3)


@pytest.mark.parametrize("degree", [1, 9])
def test_a_large_room_has_the_bias_and_variance_of_theory(degree):
    rows = [offered("bias-variance", seat=seat) for seat in range(300)]
    read = pooled("bias-variance", rows, degree=degree)["read"]
    x = np.linspace(-1, 1, 10)
    mean_fit = np.polynomial.Polynomial.fit(x, np.sin(np.pi * x), degree)
    bias2, variance = np.mean((mean_fit(x) - np.sin(np.pi * x)) ** 2), 0.09 * (degree + 1) / 10
    assert (read["due-bias2"], read["due-variance"]) == pytest.approx((bias2, variance), abs=1e-12)
    assert read["room-bias2"] == pytest.approx(bias2, abs=0.002)
    assert read["room-variance"] == pytest.approx(variance, rel=0.15)
