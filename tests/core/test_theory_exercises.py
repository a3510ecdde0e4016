import math
from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.tree import DecisionTreeClassifier

from core import dichotomies
from core.theory import growth, hyperplanes, network, outlines, sine
from core.theory.bounds import sauer_bound
from core.theory.labelings import labeling_by, labels_of, split
from core.theory.obstacles import hardest, obstacle
from core.theory.shattering import CLASSES, realisable
from core.theory.steered import steered
from core.theory.trees import NEVER, Trees
from tests.oracles import CASES, inside_polygons

small = st.integers(-3, 3).map(Fraction)
spots = st.lists(st.tuples(small, small), max_size=6).map(tuple)
WINDOW = outlines.window((-5, 5), (-5, 5))
SQUARE = tuple(tuple(map(Fraction, p)) for p in product((0, 1), repeat=2))


def points_for(class_id, pairs):
    return tuple((abs(x),) for x, _ in pairs) if CLASSES[class_id].dimension == 1 else pairs


def test_sauers_bound_matches_the_reference():
    cases = [case for case in CASES["bounds"] if case["kind"] == "sauer"]
    assert [sauer_bound(c["vc"], c["n"]) for c in cases] == [c["value"] for c in cases]


@pytest.mark.parametrize("class_id", CLASSES)
def test_the_richest_sets_reach_every_proved_maximum_and_the_poorest_fails(class_id):
    for n in range(11):
        count = len(realisable(class_id, growth.richest(class_id, n)))
        assert count == growth.best_count(class_id, n) <= sauer_bound(CLASSES[class_id].vc or n, n)
    poor = growth.poorest(class_id)
    assert len(poor) <= (CLASSES[class_id].vc or 3)
    assert len(realisable(class_id, poor)) < 2 ** len(poor)


@pytest.mark.parametrize("class_id", CLASSES)
@settings(max_examples=25)
@given(spots)
def test_no_set_beats_the_maximum_and_the_culprits_fail_alone(class_id, pairs):
    points = points_for(class_id, pairs)
    possible = realisable(class_id, points)
    assert len(possible) <= growth.best_count(class_id, len(points))
    mask = hardest(points, possible, None)
    assert (mask in possible) == (len(possible) == 2 ** len(points))
    if mask not in possible:
        found = obstacle(class_id, points, possible, mask)
        bits = "".join(str(mask >> i & 1) for i in found.culprits)
        assert dichotomies(class_id, [points[i] for i in found.culprits])[bits] is None


def test_no_order_of_six_points_gives_rectangles_more_than_the_best_found():
    def count(heights):
        boxes = product(range(6), repeat=4)
        return len(
            {
                tuple(a <= x <= b and c <= y <= d for x, y in enumerate(heights))
                for a, b, c, d in boxes
                if a <= b and c <= d
            }
        )

    best = max(
        count(order) for order in permutations(range(6)) if order[0] < 3 and order[1] < order[4]
    )
    assert best <= growth.best_count("rectangle", 6) == count([2, 4, 0, 5, 1, 3])


@pytest.mark.parametrize("class_id", [name for name, c in CLASSES.items() if c.dimension == 2])
@settings(max_examples=15)
@given(spots)
def test_what_is_drawn_holds_just_the_positive_points(class_id, points):
    probes = np.random.RandomState(0).uniform(-5, 5, (25, 2)).round(4)
    for witness in list(realisable(class_id, points).values())[:12]:
        drawn = inside_polygons(outlines.outline(witness, WINDOW).areas, probes)
        nudged = [
            witness.predict(probes + shift)
            for shift in ((0.02, 0), (-0.02, 0), (0, 0.02), (0, -0.02))
        ]
        assert (drawn == np.array(nudged)).any(axis=0).all()


@pytest.mark.parametrize("lift", ["0.3", "0.001", "1e-9", "1e-90"])
def test_a_huge_disc_is_drawn_where_it_is(lift):
    disc = steered(
        "disc",
        [(Fraction(-3), Fraction(0)), (Fraction(0), Fraction(lift)), (Fraction(3), Fraction(0))],
    )
    top = float(lift)
    probes = np.array([[0, top + 0.01], [0, top - 0.01], [3, 0.01], [3, -0.01], [-4, -4]])
    assert inside_polygons(outlines.outline(disc, WINDOW).areas, probes).tolist() == [0, 1, 0, 1, 1]


@pytest.mark.parametrize("class_id", CLASSES)
@settings(max_examples=25)
@given(spots, st.lists(st.tuples(small, small), min_size=6, max_size=6), st.integers(0, 3))
def test_a_steered_hypothesis_never_gives_an_impossible_labeling(class_id, pairs, handles, side):
    count = {"interval": 2, "halfplane": 2, "rectangle": 2, "disc": 3, "triangle": 3}
    count |= {"intervals-2": 4, "intervals-3": 6, "convex": 6}
    points = points_for(class_id, pairs)
    hypothesis = steered(class_id, points_for(class_id, handles)[: count.get(class_id, 1)], side)
    assert hypothesis is None or labeling_by(hypothesis, points) in realisable(class_id, points)


def test_the_sine_formula_gives_every_labeling():
    for mask, t in sine.halving_witnesses(7).items():
        assert [int(math.sin(math.pi * t / 2**i) > 0) for i in range(1, 8)] == labels_of(mask, 7)
        assert sine.sine_labeling(t, sine.halving_points(7)) == mask


def test_the_sine_on_even_points_gives_what_a_fine_sweep_finds():
    points = [Fraction(i, 16) for i in range(1, 6)]
    sweep = np.sin(np.outer(np.arange(1440) / 45 * np.pi, np.array(points, float))) > 1e-9
    assert set(sine.sine_witnesses(points)) == set((sweep @ 2 ** np.arange(5)).tolist())


@pytest.mark.parametrize("case", CASES["concepts"]["threshold_functions"], ids=str)
def test_boolean_cubes(case):
    cube = hyperplanes.boolean_cube(case["n"])
    possible = hyperplanes.separable(cube)
    assert len(possible) == case["count"]
    design = np.column_stack([np.ones(len(cube)), cube])
    for mask in range(case["of"]):
        signs = 2 * np.array(labels_of(mask, len(cube))) - 1
        solved = linprog(0 * design[0], -signs[:, None] * design, -abs(signs), bounds=(None, None))
        path, converged = hyperplanes.perceptron(cube, mask, 150)
        assert solved.success == (mask in possible) == converged
        assert converged == (signs * (design @ path[-1]) > 0).all()


def test_covers_count_holds_on_the_moment_curve():
    curve = tuple((t, t * t, t**3) for t in range(6))
    assert len(hyperplanes.separable(curve)) == hyperplanes.cover_count(3, 6) == 52


def test_a_plane_cuts_a_regular_hexagon_from_the_cube():
    corners = hyperplanes.section((-3, 2, 2, 2), 0, 1)
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    assert sides == pytest.approx([0.5**0.5] * 6)


def test_on_a_line_a_tree_needs_a_leaf_for_each_run():
    trees = Trees([(Fraction(i), Fraction(0)) for i in range(7)])
    for mask, leaves in enumerate(trees.fewest_leaves):
        assert leaves == 1 + np.count_nonzero(np.diff(labels_of(mask, 7)))
    assert Trees(SQUARE).fewest_leaves[0b0110] == 4


@settings(max_examples=30)
@given(spots.filter(len), st.integers(0, 63))
def test_a_smallest_tree_gives_its_labeling_and_no_greedy_tree_is_smaller(points, mask):
    mask %= 2 ** len(points)
    trees, labels, places = Trees(points), labels_of(mask, len(points)), np.array(points, float)
    positive, negative = split(points, mask)
    if set(positive) & set(negative):
        assert trees.fewest_leaves[mask] == NEVER
        return
    outline = trees.outline(mask, WINDOW)
    assert inside_polygons(outline.areas, places).tolist() == labels
    greedy = DecisionTreeClassifier(random_state=0).fit(places, labels).get_n_leaves()
    assert len(outline.edges) + 1 == trees.fewest_leaves[mask] <= greedy


@pytest.mark.parametrize("relu", [False, True])
@pytest.mark.parametrize("seed", range(1, 5))
def test_two_hidden_units_get_xor_as_drawn_and_one_is_not_found(relu, seed):
    handles, _ = network.search(SQUARE, 0b0110, 2, relu, seed)
    layer = network.HiddenLayer.through(handles, relu)
    output = layer.output_for(SQUARE, 0b0110)
    probes = np.random.RandomState(0).uniform(-0.5, 1.5, (60, 2))
    weights = np.array(layer.weights, float)
    sums = probes @ weights[:, :2].T + weights[:, 2]
    hidden = sums.clip(0) if relu else sums > 0
    expected = hidden @ np.array([output.a, output.b], float) > float(output.c)
    assert (inside_polygons(layer.outline(output, WINDOW).areas, probes) == expected).all()
    assert labeling_by(output, layer.images(SQUARE)) == 0b0110
    assert network.search(SQUARE, 0b0110, 1, relu, seed) is None
