import re
from fractions import Fraction

import numpy as np
import pytest

from core.theory.shattering import CLASSES
from tests.oracles import CASES
from tests.ui.scenes import marks_of, reply_to, scene_of
from ui.scenes.shatter.state import STEPS


def tiles_of(scene):
    return next(panel for panel in scene["panels"] if panel["kind"] == "tiles")["tiles"]


def state_for(case, **more):
    if CLASSES[case["class"]].dimension == 1:
        return {"class": case["class"], "x": case["points"], **more}
    x, y = ([point[k] for point in case["points"]] for k in (0, 1))
    return {"class": case["class"], "x": x, "y": y, **more}


@pytest.mark.parametrize("class_id", CLASSES)
def test_the_gallery_matches_the_reference_and_explains_what_is_impossible(class_id):
    for case in (case for case in CASES["dichotomies"] if case["class"] == class_id):
        scene = scene_of("shatter", state_for(case))
        tiles = tiles_of(scene)
        assert scene["read"]["count"] == case["count"]
        assert [tile["id"] for tile in tiles if "area" in tile] == case["realisable"]
        for tile in [tile for tile in tiles if tile.get("crossed")][:6]:
            opened = state_for(
                case, view="labeling", reveal=True, labels=list(map(int, tile["id"]))
            )
            assert "is impossible" in scene_of("shatter", opened)["said"]


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("x=0,1,1,0&y=0,0,1,1&labels=1,0,1,0", "1, 2, 3, 4. The convex hulls"),
        ("class=rectangle&x=0,9,1,2&y=0,0,1,2&labels=1,0,0,1", "1, 3, 4. A rectangle"),
        ("class=intervals-2&x=1,2,3,4,5&labels=1,0,1,0,1", "into 3 runs"),
        ("class=halfplane-origin&x=0&y=0&labels=1", "At the origin"),
        ("class=halfplane-origin&x=1,-1,0&y=1,1,-1&labels=0,0,0", "surround the origin"),
        ("class=disc&x=-3,3,0,0&y=0,0,1,-1&labels=1,1,0,0", "bulge"),
        ("class=convex&x=1,1&y=2,2&labels=1,0", "in one place"),
    ],
)
def test_reasons(link, reason):
    assert reason in scene_of("shatter", f"{link}&view=labeling&reveal=1")["said"]


@pytest.mark.parametrize(
    ("link", "count"),
    [("x=&y=", 1), ("x=1,2,3", 7), ("x=1,1&y=1,1", 2), ("x=0.1,0.2,0.3&y=0.3,0.6,0.9", 6)],
)
def test_awkward_counts(link, count):
    assert scene_of("shatter", link)["read"]["count"] == count


@pytest.mark.parametrize(
    ("slug", "link", "said"),
    [
        ("shatter", f"x={'1,' * 10}1", "at most 10 points"),
        ("shatter", "class=half-interval&x=1,-2", "must not be negative"),
        ("shatter", "class=circle", "class must be one of"),
        ("srm", "epsilon=1", "greater than 0 and less than 1"),
        ("srm", "delta=0", "greater than 0 and less than 1"),
        ("srm", "errors=0.1&vcs=2.5", "whole number"),
        ("srm", "errors=12&vcs=2", "from 0 to 1"),
        ("srm", "ends=0.1,0.2,0.3", "even number"),
    ],
)
def test_bad_input_is_told_what_is_allowed(slug, link, said):
    assert said in reply_to(slug, link)["problems"][0]


def test_generated_points_never_change():
    values = scene_of("shatter", "n=2&seed=1")["values"]
    assert (values["x"], values["y"]) == ([-2.93, 2.78], [-2.15, 0.1])


def test_the_opponent_takes_an_impossible_labeling_whenever_there_is_one():
    lost = scene_of("shatter", STEPS["game"] | {"turn": True, "reveal": True})
    assert "is impossible" in lost["said"]
    diamond = {"x": [0, 2, 0, -2], "y": [2, 0, -2, 0], "turn": True, "reveal": True}
    assert "is realisable" in scene_of("shatter", STEPS["game"] | diamond)["said"]


def test_growth_names_what_is_only_found():
    proved = scene_of("shatter", "view=growth&n=10")
    assert [proved["read"][name] for name in ("most", "sauer", "total")] == [92, 176, 1024]
    assert not marks_of(proved, "growth", name="best found")
    assert marks_of(scene_of("shatter", "view=growth&class=triangle"), "growth", name="best found")


@pytest.mark.parametrize(
    "link", ["exercise=network&units=1&search=1", "exercise=planes&corners=square&pattern=0,1,1,0"]
)
def test_a_failed_search_is_not_called_impossible(link):
    said = scene_of("shatter", f"view=exercises&{link}")["said"]
    assert "Not found" in said
    assert "impossible" not in said


def test_what_the_steps_of_srm_claim():
    def read(link):
        return scene_of("srm", link)["read"]

    assert read("view=vapnik&size=40")["bound"] > 1 > read("view=vapnik&size=50")["bound"]
    assert read("view=vapnik&size=8500")["bound"] > 0.2 > read("view=vapnik&size=9500")["bound"]
    usual = read("view=blumer")["needed"]
    assert 1.015 < read("view=blumer&delta=0.005")["needed"] / usual < 1.025
    assert read("view=blumer&epsilon=0.01")["needed"] / usual > 14
    assert read("k=10&n=250")["training"] < read("n=250")["training"]
    assert read("k=10&n=250")["true"] > read("n=250")["true"]
    assert read("n=250")["chosen"] == read("n=300")["chosen"] == 3
    for ends, chosen in (("0.1,0.17", 3), ("0.1,0.13", 2), ("0.18,0.25", 3), ("0.22,0.25", 2)):
        assert read(f"ends={ends},0.4,0.6,0.75,0.9")["chosen"] == chosen
    assert read("n=20")["chosen"] < 3
    for size, name in ((53_000, "H₄"), (55_000, "H₅")):
        assert f"chooses {name}" in scene_of("srm", f"view=exam&shared=0&size={size}")["said"]


@pytest.mark.parametrize("view", ["run", "ranking", "compare", "vapnik", "blumer", "exam"])
@pytest.mark.parametrize(
    "link",
    [
        "n=0&size=1&vc=0",
        "n=1&ends=&errors=&vcs=",
        "n=3&size=5&eta=1e-100&epsilon=1e-100",
        "size=1e15&vc=1e15&eta=0.999",
    ],
)
def test_extreme_settings_of_srm_have_a_scene(view, link):
    assert scene_of("srm", f"view={view}&{link}")["panels"]


def test_a_bound_that_does_not_apply_says_what_is_allowed():
    scene = scene_of("srm", "view=vapnik&size=20&vc=21")
    assert scene["read"]["bound"] is None
    assert "from 1 to N" in scene["said"]


def test_a_theta_that_cannot_be_rounded_is_named_as_a_fraction():
    link = "view=exercises&spacing=even&m=6&pattern=1,1,0,0,0,0&theta=5.333"
    assert "θ = 16π/3 works" in scene_of("shatter", link)["said"]


def test_a_refusal_names_the_symbol_and_the_number_as_the_page_shows_them():
    (problem,) = reply_to("srm", {"epsilon": 1.5}, "hr")["problems"]
    assert problem.startswith("ε ")
    assert "1,5" in problem


@pytest.mark.parametrize("relu", [0, 1])
def test_the_network_as_it_is_printed_computes_xor(relu):
    checked = 0
    for seed in range(1, 13):
        scene = scene_of("shatter", f"view=exercises&exercise=network&relu={relu}&search={seed}")
        texts = [
            line[0].split("=")[1].removeprefix(" max(0;") for line in scene["slots"]["network"]
        ]
        units = [re.findall(r"-?[0-9][0-9.]*", text.replace("−", "-"))[:3] for text in texts]
        if len(units) == 3:
            *hidden, output = np.vectorize(Fraction)(units)
            sums = np.array([[0, 0, 1], [0, 1, 1], [1, 0, 1], [1, 1, 1]]) @ np.transpose(hidden)
            images = np.maximum(sums, 0) if relu else (sums > 0).astype(int)
            assert (images @ output[:2] + output[2] > 0).tolist() == [False, True, True, False]
            checked += 1
    assert checked >= 4


def test_vacuous_bounds_are_named_though_the_best_is_not():
    # At N = 50 and η = 0.05 the terms are 0.53, 0.70, 0.91 and 1.19; H₅ has no bound.
    assert "holds for: H₃, H₄." in scene_of("srm", "view=exam&size=50")["said"]
    assert "vacuous" not in scene_of("srm", "view=exam&size=100000")["said"]
