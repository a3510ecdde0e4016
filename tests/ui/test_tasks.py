import json
import math
import re
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

from core.data.points import stream
from tests.oracles import ROOT
from tests.ui.scenes import scene_of
from ui.exercises import TASKS
from ui.glossary import REFERENCE
from ui.lesson import READY, lesson_named
from ui.tasks import Doing
from ui.words import LANGUAGES


def pairs(text):
    return np.array(re.findall(r"\((\d+); (\d+)\)", text), float).T


def residuals(v):
    x, y = pairs(v["points"])
    return y - np.polyval(np.polyfit(x, y, 1), x)


# Each typed exercise's answer, worked out without `core`.
BY_HAND = {
    "fit slope": lambda v: np.polyfit(*pairs(v["points"]), 1)[0],
    "fit error": lambda v: ((np.diff(pairs(v["points"]), axis=0) - v["w0"]) ** 2).sum() / 2,
    "loss step": lambda v: 0.01 * pairs(v["points"]).prod(axis=0).sum(),
    "loss median": lambda v: sorted(map(int, v["y"].split(";")))[2],
    "systems rank": lambda v: np.linalg.matrix_rank([[1, 1, 1], *pairs(v["rows"])]),
    "systems shortest": lambda v: v["x"] * v["y"] / (1 + v["x"] ** 2),
    "likelihood sigma": lambda v: residuals(v).std(),
    "likelihood ratio": lambda v: (v["high"] - v["low"]) / v["sigma"] ** 2,
    "concepts survivors": lambda v: 2 ** (4 - (int(v["a"], 2) ^ int(v["b"], 2)).bit_count()),
    "pac enough": lambda v: math.ceil(math.log(3 ** v["n"] / v["delta"]) / v["epsilon"]),
    "pac agnostic": lambda v: math.ceil(math.log(v["size"] / v["delta"]) / 2 / v["epsilon"] ** 2),
    "shatter sauer": lambda v: sum(m.bit_count() <= v["vc"] for m in range(2 ** v["n"])),
    "overfit ridge": lambda v: 2 * v["y"] / (2 + v["strength"]),
    "bias-variance variance": lambda v: v["sigma"] ** 2 * (v["degree"] + 1) / v["n"],
}


@pytest.mark.parametrize("key", BY_HAND)
def test_typed_answers(key):
    slug, name = key.split()
    for trial in range(12):
        numbers = TASKS[slug][name].make(stream(trial, 0))
        assert float(numbers["result"]) == pytest.approx(BY_HAND[key](numbers))


@pytest.mark.parametrize("slug", READY)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_exercise_starts_unsolved_and_can_be_solved(slug, language):
    assert len(TASKS[slug]) >= 4
    for number, task in enumerate(TASKS[slug].values(), 1):
        if isinstance(task, Doing):
            tries = {"open": {}, "right": task.solution, "strayed": {**task.solution, "step": 1}}
        else:
            result = float(task.make(stream(1, 0))["result"])
            tries = {"": {}, "right": {"reply": result}, "wrong": {"reply": 1.02 * result + 0.01}}
        for verdict, edit in tries.items():
            scene = scene_of(slug, {**task.start, "task": number, **edit}, language=language)
            assert scene["task"]["verdict"] == verdict, (number, edit)


@pytest.mark.parametrize(
    ("slug", "number", "edit", "verdict"),
    [
        ("loss", 2, {"rate": 0.05, "t": 200}, "right"),
        ("likelihood", 1, {"view": "sigma"}, "right"),
        ("likelihood", 1, {"view": "samples"}, "strayed"),
        ("shatter", 1, {"view": "labeling", "labels": [1, 0, 0, 1], "reveal": True}, "right"),
        ("shatter", 1, {"view": "exercises"}, "strayed"),
        ("srm", 2, {"over": "vc"}, "right"),
        ("pac", 1, {"hide": True}, "strayed"),
    ],
)
def test_looking_around_keeps_a_solution_while_it_is_in_sight(slug, number, edit, verdict):
    task = list(TASKS[slug].values())[number - 1]
    scene = scene_of(slug, {**task.start, **task.solution, "task": number, **edit})
    assert scene["task"]["verdict"] == verdict


@pytest.mark.parametrize(("slug", "control"), [("loss", "to-best"), ("pac", "tightest")])
def test_no_button_solves_an_exercise(slug, control):
    start = next(iter(TASKS[slug].values())).start
    for task in (0, 1):
        controls = scene_of(slug, {**start, "task": task})["controls"]
        assert (control in [each["id"] for each in controls]) == (not task)


def test_the_links_for_teaching_open_as_they_are():
    links = re.findall(r"`(/[\w-]+\?[^`]+)`", (ROOT / "docs/teaching.md").read_text())
    assert len(links) > 15
    for link in map(urlsplit, links):
        fields = lesson_named(link.path[1:]).state().as_json()
        assert {pair.split("=")[0] for pair in link.query.split("&")} <= fields.keys()
        assert scene_of(link.path[1:], link.query)["panels"]


@pytest.mark.parametrize(("name", "section"), [("regression", 1), ("theory", 2)])
def test_the_shipped_sequences_are_the_links_for_teaching(name, section):
    text = (ROOT / "docs/teaching.md").read_text().split("### ")[section]
    scenes = json.loads((ROOT / f"docs/classes/{name}.json").read_text())["scenes"]
    for (slug, query), scene in zip(re.findall(r"`/([\w-]+)\?([^`]+)`", text), scenes, strict=True):
        read = lesson_named(slug).state.read
        assert (scene["lesson"], read(scene["state"])) == (slug, read(dict(parse_qsl(query))))


@pytest.mark.parametrize("name", REFERENCE)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reference_pages(name, language):
    app = AppTest.from_file(ROOT / "ui/shell.py", default_timeout=60).run()
    app.switch_page(f"../pages/{name}.py")
    app.session_state["lang"] = app.query_params["lang"] = language
    assert not app.run().exception
    assert app.title
