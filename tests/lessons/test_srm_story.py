"""What the chapters of "Bounds and structural risk minimisation" claim is true."""

import math

import pytest

from tests.ui.scenes import panel_of, scene_of
from ui.lessons.srm.story import CHAPTERS


def scene(name, **edit):
    return scene_of("srm", {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9})


def term(d, n, eta):
    return math.sqrt((d * (math.log(2 * n / d) + 1) - math.log(eta / 4)) / n)


def test_the_lowest_stack_is_at_three_and_so_is_the_least_true_error():
    fits = [scene_of("srm", {"k": k})["read"] for k in range(1, 11)]
    stacks = [fit["training"] + term(2 * k, 500, 0.005) for k, fit in enumerate(fits, 1)]
    truths = [fit["true"] for fit in fits]
    assert stacks.index(min(stacks)) == truths.index(min(truths)) == 2
    assert scene("stack")["read"]["bound"] == pytest.approx(stacks[2])
    assert stacks[2] > 3 * truths[2]


def test_the_prices_of_an_interval_and_of_half_the_term():
    assert round(term(6, 500, 0.005) - term(4, 500, 0.005), 2) == 0.04
    assert scene("price", size=2000)["read"]["term"] > scene("price", size=500)["read"]["term"] / 2


def test_the_class_without_a_mistake_ranks_last():
    *others, last = panel_of(scene("exam"), "ranking")["rows"]
    assert last[-1] == "5"
    assert term(120, 1000, 0.05) > max(float(row[4]) for row in others)


def test_accuracy_is_dearer_than_confidence():
    usual, accurate, sure = (
        scene("blumer", **edit)["read"]["needed"]
        for edit in ({}, {"epsilon": 0.01}, {"delta": 0.005})
    )
    assert usual == math.ceil(10 * (4 * math.log2(40) + 80 * math.log2(130)))
    assert (math.floor(accurate / usual), round(100 * (sure / usual - 1))) == (14, 2)


def test_a_change_in_another_view_leaves_the_exam_as_it_is():
    def changed(view, name, value):
        shown = scene_of("srm", {"view": view})["controls"]
        controls = [inner for each in shown for inner in each.get("controls", [each])]
        (control,) = (each for each in controls if each.get("field") == name)
        return scene_of("srm", {**control["also"], name: value, "view": "exam"})["read"]["bound"]

    usual = scene_of("srm", "view=exam")["read"]["bound"]
    assert changed("vapnik", "size", 30) == changed("run", "shared", True) == usual
    assert scene_of("srm", "view=exam&size=30")["read"]["bound"] != usual
