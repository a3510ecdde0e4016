import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from core.data.points import stream
from tests.oracles import ROOT
from tests.ui.scenes import scene_of
from ui.course import SLUGS, lesson_named
from ui.scene.exercises import StageExercise
from ui.scene.words import LANGUAGES
from ui.server.navigation import REFERENCE


def exercises_of(slug):
    return list(lesson_named(slug).exercises.values())


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_exercise_starts_unsolved_and_can_be_solved(slug, language):
    assert len(exercises_of(slug)) >= 4
    for number, task in enumerate(exercises_of(slug), 1):
        if isinstance(task, StageExercise):
            tries = {"open": {}, "right": task.solution, "strayed": {**task.solution, "step": 1}}
        else:
            result = float(task.make(stream(1, 0))["result"])
            tries = {"": {}, "right": {"reply": result}, "wrong": {"reply": 1.02 * result + 0.01}}
        for verdict, edit in tries.items():
            scene = scene_of(slug, {**task.start, "task": number, **edit}, language=language)
            assert scene["exercise"]["verdict"] == verdict, (number, edit)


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
    task = exercises_of(slug)[number - 1]
    scene = scene_of(slug, {**task.start, **task.solution, "task": number, **edit})
    assert scene["exercise"]["verdict"] == verdict


@pytest.mark.parametrize(("slug", "control"), [("loss", "to-best"), ("pac", "tightest")])
def test_no_button_solves_an_exercise(slug, control):
    start = exercises_of(slug)[0].start
    for task in (0, 1):
        controls = scene_of(slug, {**start, "task": task})["controls"]
        assert (control in [each.get("id", each.get("field")) for each in controls]) == (not task)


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
    app = AppTest.from_file(ROOT / "ui/server/shell.py", default_timeout=60).run()
    app.switch_page(f"../../pages/{name}.py")
    app.session_state["lang"] = app.query_params["lang"] = language
    assert not app.run().exception
    assert app.title
