"""What the chapters of "Concepts and version spaces" claim is true, by brute force."""

import re
from itertools import product

import pytest

from core.theory.examples import best_lesson, random_target
from tests.ui.scenes import panel_of, scene_of
from ui.lessons.concepts.story import CHAPTERS
from ui.lessons.concepts.story_figures import DIARY

DAYS = ["".join(each) for each in product("01", repeat=4)]
RULES = ["".join(each) for each in product("01#", repeat=4)]


def covers(rule, day):
    return bool(re.fullmatch(rule.replace("#", "."), day))


def left(days, labels):
    return [h for h in RULES if [covers(h, day) for day in days] == list(map(bool, labels))]


def scene(name, **edit):
    return scene_of(
        "concepts", {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9}
    )


def test_the_counts_that_are_asked_for():
    asks = CHAPTERS["rules"].asks
    assert asks["cover"].result == sum(covers("1#0#", day) for day in DAYS)
    assert asks["count"].result == len(RULES)
    assert {(len(left([day], [1])), len(left([day], [0]))) for day in DAYS} == {(16, 65)}
    assert max(len(best_lesson(rule)) for rule in RULES) == 5


@pytest.mark.parametrize("count", range(1, len(DIARY) + 1))
def test_the_board_leaves_the_consistent_rules(count):
    days, labels = zip(*DIARY[:count], strict=True)
    board = panel_of(scene("meet", days=days, labels=list(map(int, labels))), "rules")
    assert len(board["description"].split("; ")) == len(left(days, labels))
    assert count < len(DIARY) or board["description"] == "sunny, calm"


def test_each_day_has_the_votes_of_the_six_rules():
    start = CHAPTERS["vote"].start
    six = left(start["days"], start["labels"])
    unseen = {day: f"{sum(covers(h, day) for h in six)} of 6" for day in DAYS}
    given = {"1100": "✓ play", "1101": "✓ play", "0110": "✕ no play"}
    assert panel_of(scene("vote"), "days")["marks"][-1]["texts"] == list((unseen | given).values())


def test_with_every_concept_allowed_each_unseen_day_is_even():
    assert panel_of(scene("free"), "days")["marks"][-1]["texts"].count("50%") == 13


def test_the_hidden_target_is_never_the_one_that_the_teacher_showed():
    seed = next(k for k in range(999) if random_target(k) == random_target(k + 1))
    menu = scene_of("concepts", {"view": "ways", "way": "teach", "seed": seed})["controls"][0]
    seeds = [option["edit"]["seed"] for option in menu["options"] if option["value"] != "teach"]
    assert [random_target(each) != random_target(seed) for each in seeds] == [True, True]
