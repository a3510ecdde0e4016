"""Counting labelings, and those that a plane, a sine or a tree gives."""

from collections import Counter
from fractions import Fraction
from itertools import count, product

import numpy as np
import pytest

from core.theory import growth, hyperplanes, outlines, sine
from core.theory.bounds import sauer_bound, sauer_terms
from core.theory.labelings import flipped, labels_of, mistakes
from core.theory.trees import Trees


@pytest.mark.parametrize(("vc", "n"), list(product([0, 1, 3, 9], [0, 2, 7])))
def test_sauers_terms_count_the_subsets_of_each_size_up_to_vc(vc, n):
    sizes = Counter(mask.bit_count() for mask in range(2**n))
    assert sauer_terms(vc, n) == [sizes[size] for size in sorted(sizes) if size <= vc]


def test_an_infinite_vc_dimension_allows_every_labeling():
    assert sauer_bound(None, 7) == 128


def test_mistakes_are_where_a_label_was_flipped():
    assert flipped(0b0110, 0) == 0b0111
    assert mistakes(0b0110, flipped(flipped(0b0110, 3), 1)) == [1, 3]
    assert mistakes(0b0110, 0b0110) == []


def test_scattered_points_are_those_of_numpys_stable_generator():
    x, y = (np.random.RandomState([7, purpose]).uniform(-4, 4, 5).round(2) for purpose in (0, 1))
    assert np.array(growth.scattered("disc", 5, 7), float).T.tolist() == [list(x), list(y)]
    assert [float(at) for (at,) in growth.scattered("interval", 5, 7)] == pytest.approx(x + 5)


@pytest.mark.parametrize(
    ("weights", "labels"),
    [
        ((-3, 2, 2), [0, 0, 0, 1]),  # And.
        ((-1, 2, 2), [0, 1, 1, 1]),  # Or.
        ((0, 1, -1), [0, 0, 1, 0]),  # Two corners lie on the line, and are negative.
        ((0, 0, 0), [0, 0, 0, 0]),
    ],
)
def test_a_planes_labels_on_the_boolean_square(weights, labels):
    assert labels_of(hyperplanes.plane_labeling(weights, hyperplanes.boolean_cube(2)), 4) == labels


def test_the_positive_side_of_a_line_cuts_a_corner_off_the_unit_square():
    square = outlines.rectangle(0, 1, 0, 1)
    (corner,) = hyperplanes.positive_side((-5, 2, 4), square).areas
    assert set(corner) == {(1, 0.75), (1, 1), (0.5, 1)}
    assert hyperplanes.positive_side((0, 0, 0), square).areas == []


@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_hyperplanes_shatter_points_on_the_moment_curve_up_to_their_vc_dimension(dimension):
    def is_shattered(n):
        points = tuple(tuple(t ** (k + 1) for k in range(dimension)) for t in range(n))
        return len(hyperplanes.separable(points)) == 2**n

    first_failure = next(n for n in count(1) if not is_shattered(n))
    assert hyperplanes.vc_dimension(dimension) == first_failure - 1


def test_the_sum_of_the_halving_terms_gives_the_sine_its_labels():
    x = 0.5 ** np.arange(1, 6)
    for mask in range(32):
        theta = np.pi * sum(sine.halving_terms(mask, 5))
        assert (np.sin(theta * x) > 0).tolist() == labels_of(mask, 5)
    assert sine.halving_terms(0b1001, 4) == [1, 4, 8]


def test_with_theta_eight_pi_the_even_points_are_a_quarter_period_apart():
    x = np.array(sine.even_points(5), float)
    assert sine.wave(Fraction(8), x) == pytest.approx([1, 0, -1, 0, 1])


def test_on_a_line_a_tree_needs_a_leaf_for_each_run_of_labels():
    trees = Trees([(Fraction(x), Fraction(0)) for x in range(5)])
    runs = [1 + np.count_nonzero(np.diff(labels_of(mask, 5))) for mask in range(32)]
    assert [trees.leaves_for(mask) for mask in range(32)] == runs
    assert trees.possible_with(2) == {mask for mask in range(32) if runs[mask] <= 2}
    assert trees.leaves_to_shatter() == 5


def test_no_tree_parts_two_points_in_one_place():
    trees = Trees([(Fraction(1), Fraction(1))] * 2)
    assert [trees.leaves_for(mask) for mask in range(4)] == [1, None, None, 1]
    assert trees.leaves_to_shatter() is None
