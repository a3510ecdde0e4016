import math

import numpy as np
import pytest

from core.theory import exhaustion
from tests.ui.scenes import reply_to, scene_of
from ui.scenes.concepts.state import STEPS as CONCEPT_STEPS
from ui.scenes.pac.state import STEPS


@pytest.mark.parametrize(
    ("link", "size", "said"),
    [
        ("days=1100,1100&labels=1,0", 0, "both labels"),
        ("days=1010,0110,1110&labels=1,1,0", 0, "not a conjunction"),
        ("days=0000&labels=0", 65, "no positive example"),
        ("days=&labels=&never=1", 82, "no positive example"),
    ],
)
def test_awkward_version_spaces(link, size, said):
    scene = scene_of("concepts", f"view=version&{link}")
    assert scene["read"]["size"] == size
    assert said in scene["said"]
    for learner in ("all", "conjunctions", "simplest"):
        assert scene_of("concepts", f"view=bias&learner={learner}&{link}")["panels"]


def test_what_the_steps_of_concepts_claim():
    def left(day, label):
        step = CONCEPT_STEPS["vote"]
        return scene_of(
            "concepts", step | {"days": [*step["days"], day], "labels": [*step["labels"], label]}
        )["read"]["size"]

    assert (left("1001", 1), left("1001", 0), left("0010", 0)) == (3, 3, 6)
    means = scene_of("concepts", "view=race&races=200")["read"]
    assert means["mean-teach"] < means["mean-ask"] < means["mean-chance"] / 2
    assert scene_of("concepts", CONCEPT_STEPS["simple"])["panels"][1]["lines"][-1] in (
        ["(cloudy) or (humid)"],
        ["(humid) or (cloudy)"],
    )


def test_what_the_steps_of_pac_claim():
    def read(step, **change):
        return scene_of("pac", STEPS[step] | change)["read"]

    assert read("shift", test="high")["true"] > 3 * read("shift")["true"]
    assert read("shift", test="uniform")["true"] > 0.1 > 0.04 > read("shift")["true"]
    loose = read("loose")
    assert (loose["needed"], loose["enough"], round(loose["exact"], 4)) == (74, 33, 0.0002)
    changes = ({}, {"attributes": 20}, {"space": "concepts"}, {"setting": "agnostic"})
    assert [read("lecture", **change)["answer"] for change in changes] == [312, 532, 14288, 3119]
    assert np.median(exhaustion.training_errors("1#0#", 40, 0.5, 1).min(axis=1)) == pytest.approx(
        0.35, abs=0.026
    )
    luck = read("luck")
    assert luck["fixed"] < luck["hoeffding"] < luck["best"] < luck["union"]


def test_the_calculator_solves_for_each_and_takes_a_tower():
    def answer(link):
        return scene_of("pac", f"view=calculator&{link}")["read"]["answer"]

    assert answer("unknown=epsilon") == pytest.approx(math.log(3**10 * 100) / 312)
    assert answer("unknown=delta&setting=two-sided&examples=4000") == pytest.approx(
        2 * 3**10 * math.exp(-20)
    )
    assert answer("space=typed&h=2^(3^20)") == math.ceil((3**20 * math.log(2) + math.log(100)) * 20)
    assert answer("unknown=epsilon&examples=0") is None


@pytest.mark.parametrize("view", ["rectangle", "exhaust", "proof", "calculator", "agnostic"])
@pytest.mark.parametrize(
    "link",
    [
        "n=0&t=0&examples=0&unknown=delta",
        "n=1&epsilon=0.999&delta=0.999&attributes=0&linear=1",
        "epsilon=1e-100&delta=1e-100&space=concepts&attributes=300&setting=agnostic&t=500",
        "unknown=epsilon&examples=1e15&attributes=0&delta=0.999999&hx=0,0&hy=1,1",
        "unknown=delta&space=typed&h=2^(3^20)",
    ],
)
def test_extreme_settings_of_pac_have_a_scene(view, link):
    assert scene_of("pac", f"view={view}&{link}")["panels"]


@pytest.mark.parametrize(
    ("slug", "link", "said"),
    [
        ("concepts", "days=1102&labels=1", "four digits"),
        ("concepts", "days=1100", "differ"),
        ("pac", "target=1x0x", "four of 0, 1 and #"),
        ("pac", "hx=0,2&hy=0,1", "from 0 to 1"),
        ("pac", "h=print(1)", "written like"),
        ("pac", "h=2^2^2000", "too large"),
    ],
)
def test_bad_input_is_told_what_is_allowed(slug, link, said):
    assert said in reply_to(slug, link)["problems"][0]


@pytest.mark.parametrize(("examples", "heading"), [(5000, "δ = 1.58×10⁻¹⁰⁴"), (10, "δ = 1")])
def test_the_calculators_figure_is_for_the_delta_that_was_found(examples, heading):
    figure = scene_of("pac", f"view=calculator&unknown=delta&examples={examples}")["panels"][1]
    assert figure["heading"] == heading
    curve = figure["marks"][0]
    assert curve["y"][0] * curve["x"][0] == pytest.approx(
        max(examples * 0.05, math.log(3**10)), abs=0.01
    )
