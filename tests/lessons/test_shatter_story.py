"""What the chapters of "Shattering and VC dimension" claim is true."""

from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog, minimize

from core import dichotomies
from tests.ui.scenes import panel_of, scene_of
from ui.lessons.shatter.story import CHAPTERS


def scene(name, **edit):
    return scene_of("shatter", {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9})


def separable(points):
    """How many labelings some half-plane gives, by linear programming."""
    X = np.column_stack([np.ones(len(points)), points])
    signs = product((-1, 1), repeat=len(points))
    return sum(
        linprog([0, 0, 0], -X * np.c_[list(y)], -np.ones(len(y)), bounds=(None, None)).success
        for y in signs
    )


@pytest.mark.parametrize(("name", "count"), [("three", 8), ("dimension", 6), ("four", 14)])
def test_the_triangle_the_row_and_the_square(name, count):
    start = CHAPTERS[name].start
    assert (
        scene(name)["read"]["count"]
        == separable([*zip(start["x"], start["y"], strict=True)])
        == count
    )


@pytest.mark.parametrize(
    ("chapter", "ask", "class_id"),
    [
        ("dimension", "size", "halfplane"),
        ("line", "count", "interval"),
        ("line", "two", "intervals-2"),
        ("classes", "count", "circle-origin"),
    ],
)
def test_the_dimensions_that_are_asked_for(chapter, ask, class_id):
    size = CHAPTERS[chapter].asks[ask].result
    counts = [
        scene_of("shatter", {"class": class_id, "n": n})["read"]["count"] for n in (size, size + 1)
    ]
    assert counts[0] == 2**size
    assert counts[1] < 2 ** (size + 1)


def test_the_growth_table_has_covers_count():
    rows = panel_of(scene("growth"), "growth-table")["rows"]
    assert [int(row[2]) for row in rows[1:]] == [n * n - n + 2 for n in range(1, 11)]
    assert (rows[6][1:3], rows[10][1:3]) == (["64", "32"], ["1024", "92"])


@pytest.mark.parametrize(("name", "edit"), [("planes", {}), ("sine", {"m": 7})])
def test_these_are_shattered(name, edit):
    read = scene(name, **edit)["read"]
    assert read["count"] == read["total"]


def test_a_half_planes_witness_has_the_widest_margin():
    points = np.random.RandomState(3).uniform(-4, 4, (5, 2)).round(2)
    for labels, witness in dichotomies("halfplane", points).items():
        if witness is None or len(set(labels)) == 1:
            continue
        y = np.array([1 if each == "1" else -1 for each in labels])
        clear = {"type": "ineq", "fun": lambda w, y=y: y * (points @ w[:2] + w[2]) - 1}
        widest = minimize(lambda w: w[:2] @ w[:2], np.zeros(3), constraints=clear).fun ** -0.5
        a, b, c = (float(each) for each in vars(witness).values())
        assert np.abs(points @ [a, b] - c).min() / np.hypot(a, b) == pytest.approx(widest, rel=1e-3)
