from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from core import InputError, dichotomies
from core.theory.shattering import CLASSES
from tests.oracles import CASES

crowded = st.sampled_from([0, 0.1, 0.2, 0.3, -0.1, -0.2])  # Coincident, in line, on one circle.


def realisable(class_id, points):
    return [bits for bits, witness in dichotomies(class_id, points).items() if witness is not None]


def assert_in_class(class_id, witness):
    if class_id == "half-interval":
        assert witness.end > 0
    elif class_id.startswith("interval"):
        assert len(witness.ends) <= {"l": 1, "2": 2, "3": 3}[class_id[-1]]
        assert all(low < high for low, high in witness.ends)
    elif class_id == "halfplane-origin":
        assert witness.c == 0
        assert witness.a or witness.b
    elif class_id == "stump":
        assert witness.a * witness.b == 0
    elif class_id == "rectangle":
        assert [(cut.a, cut.b) for cut in witness.cuts] == [(1, 0), (0, 1), (-1, 0), (0, -1)]
    elif class_id == "triangle":
        p, q, r = witness.cuts  # Bounded: each side turns less than half a turn from the last.
        assert all(u.a * v.b > u.b * v.a for u, v in ((p, q), (q, r), (r, p)))


def assert_witnesses_work(class_id, points):
    found = dichotomies(class_id, points)
    assert len(found) == 2 ** len(points)
    for bits, witness in found.items():
        if witness is not None:
            assert "".join(map(str, witness.predict(points))) == bits
            assert_in_class(class_id, witness)


@pytest.mark.parametrize("case", CASES["dichotomies"], ids=lambda c: f"{c['class']}: {c['note']}")
def test_reference_labelings(case):
    assert realisable(case["class"], case["points"]) == case["realisable"]
    assert_witnesses_work(case["class"], case["points"])


@pytest.mark.parametrize("class_id", CASES["vc"])
def test_each_class_shatters_its_reference_set_and_the_empty_one(class_id):
    case = CASES["vc"][class_id]
    assert CLASSES[class_id].vc == case["vc"]
    assert len(realisable(class_id, case["witness"])) == 2 ** len(case["witness"])
    assert realisable(class_id, []) == [""]


@pytest.mark.parametrize("class_id", CLASSES)
@settings(max_examples=30)
@given(st.lists(st.tuples(crowded, crowded), max_size=6))
def test_every_witness_is_of_its_class_and_gives_its_labeling(class_id, points):
    on_a_line = CLASSES[class_id].dimension == 1
    assert_witnesses_work(class_id, [abs(x) for x, _ in points] if on_a_line else points)


@settings(max_examples=15)
@given(st.lists(st.tuples(crowded, crowded), min_size=1, max_size=5))
def test_half_planes_and_discs_agree_with_a_linear_programme(points):
    # A disc is a half-space below the points lifted onto z = x² + y².
    x, y = 10 * np.transpose(points)
    rows = np.column_stack([np.ones(len(x)), x, y, x * x + y * y])
    for class_id, lifted in (("halfplane", (0, 0)), ("disc", (None, -1e-3))):
        for bits, witness in dichotomies(class_id, points).items():
            signs = np.array([-1 if bit == "1" else 1 for bit in bits])[:, None]
            bounds = [(None, None)] * 3 + [lifted]
            solved = linprog(np.zeros(4), signs * rows, -np.ones(len(x)), bounds=bounds)
            assert (witness is not None) == solved.success


def test_ten_points_round_a_circle_give_the_known_counts():
    # A polygon with k sides cuts up to k runs out of a ring: two labelings for each 2k gaps.
    angles = np.arange(10) * np.pi / 5
    points = np.column_stack([np.cos(angles), np.sin(angles)]).round(3)
    assert len(realisable("halfplane", points)) == 2 * (1 + comb(10, 2))
    assert len(realisable("convex", points)) == 1024
    # Except the ten turns of 1010101111, whose three sides face less than half a turn apart in all.
    assert len(realisable("triangle", points)) == 2 * sum(comb(10, 2 * k) for k in range(4)) - 10
    assert "1010101111" not in realisable("triangle", points)


@pytest.mark.parametrize("class_id", ["halfplane", "disc", "triangle", "convex", "rectangle"])
def test_scale_does_not_matter(class_id):
    points = [(0, 0), (1, 1), (2, 2), (3, 0), (1, 4)]
    for unit in (Fraction(1, 10**90), 10**90):
        scaled = [(x * unit, y * unit) for x, y in points]
        assert realisable(class_id, scaled) == realisable(class_id, points)


@pytest.mark.parametrize(
    ("class_id", "points", "said"),
    [
        ("interval", range(11), "limit is 10"),
        ("half-interval", [1, -2], "must not be negative"),
        ("halfplane", [1, 2], "pair of numbers"),
        ("interval", [[1, 2]], "one number"),
        ("blob", [], "must be one of"),
    ],
)
def test_bad_input_says_what_is_allowed(class_id, points, said):
    with pytest.raises(InputError, match=said):
        dichotomies(class_id, points)
