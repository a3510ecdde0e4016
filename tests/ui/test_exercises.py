import json
import re
from itertools import product
from urllib.parse import urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from core.data.points import stream
from tests.oracles import ROOT
from tests.ui.scenes import scene_of
from ui.course import SLUGS, lesson_named, words_in
from ui.desk import READY
from ui.reference import REFERENCE
from ui.scene.exercises import NumberExercise, StageExercise
from ui.scene.words import LANGUAGES


def exercises_of(slug):
    return list(lesson_named(slug).exercises.values())


def numbered(slug, kind):
    listed = enumerate(lesson_named(slug).exercises.items(), 1)
    return [(number, name, each) for number, (name, each) in listed if isinstance(each, kind)]


@pytest.mark.parametrize("slug", SLUGS)
def test_every_chapters_idea_has_an_exercise(slug):
    practised = [each.chapters for each in exercises_of(slug)]
    assert max(map(len, practised)) <= 2
    told = {name for name, each in lesson_named(slug).story.chapters.items() if not each.gathering}
    assert set().union(*practised) == told - {"recap"}


@pytest.mark.parametrize("slug", SLUGS)
def test_every_variant_starts_unsolved_and_its_solution_solves_it(slug):
    for number, name, task in numbered(slug, StageExercise):
        assert len({str((each.start, each.givens)) for each in task.variants}) >= 6, name
        assert task.slips, name
        for k, variant in enumerate(task.variants):
            start = {**variant.start, "task": number, "variant": k}
            opened = scene_of(slug, start)["exercise"]
            assert (opened["verdict"], opened["is_untouched"]) == ("open", True), (name, k)
            assert (opened["hint"], opened["steps"]) == ("", [])
            state = {**start, **variant.solution, "help": 2}
            solved = scene_of(slug, state, language=LANGUAGES[k % 2])["exercise"]
            assert (solved["verdict"], solved["is_untouched"]) == ("right", False), (name, k)
            assert len(solved["steps"]) > 1
            assert "None" not in str(solved["steps"])


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_typed_exercise_draws_its_numbers_and_explains_each_slip(slug, language):
    for number, name, task in numbered(slug, NumberExercise):
        questions, figures, reasons = set(), set(), {}
        for trial in range(1, 13):

            def opened(number=number, trial=trial, **more):
                return scene_of(slug, {"task": number, "trial": trial, **more}, language=language)

            givens, scene = task.make(stream(trial, 0)), opened()
            assert (scene["exercise"]["verdict"], scene["readouts"]) == ("", [])
            questions.add(scene["exercise"]["question"])
            figures.add(json.dumps(scene["panels"]))
            solved = opened(reply=float(givens["result"]), help=2)["exercise"]
            assert (solved["verdict"], len(solved["steps"]) > 1) == ("right", True), name
            for slip, value in givens["slips"].items():
                reasons.setdefault(slip, set()).add(
                    opened(reply=float(value))["exercise"]["reason"]
                )
        assert len(figures) >= len(questions) >= 5, name
        assert len(reasons) >= 2, name
        for slip, said in reasons.items():  # Now and then a slip gives the result, or another slip.
            text = words_in(language, slug).texts[f"{slug}.task.{name}.slip.{slip}"]
            assert any(each.startswith(text.partition("{")[0]) for each in said), (name, slip)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_slips_of_an_exercise_on_the_stage_have_words(slug):
    for _, name, task in numbered(slug, StageExercise):
        for slip, language in product(task.slips, LANGUAGES):
            assert words_in(language, slug)(
                f"{slug}.task.{name}.slip.{slip}", **task.variants[0].givens
            )


@pytest.mark.parametrize(
    ("reply", "said"),
    [(3, "half of it"), (1, "MSE"), (7, "none of the usual"), (-1.5, "sign"), (1.52, "close")],
)
def test_wrong_numbers_get_different_reasons(reply, said):
    task = lesson_named("fit").exercises["error"]
    trial = next(k for k in range(999) if task.make(stream(k, 0))["result"] == 1.5)
    exercise = scene_of("fit", {"task": 4, "trial": trial, "reply": reply})["exercise"]
    assert (exercise["verdict"], said in exercise["reason"]) == ("wrong", True)


def solved_with(slug, number, edit):
    variant = exercises_of(slug)[number - 1].variants[0]
    return scene_of(slug, {**variant.start, **variant.solution, "task": number, **edit})["exercise"]


@pytest.mark.parametrize(
    ("slug", "number", "edit"),
    [
        ("fit", 1, {"view": "predict", "probe": 9, "squares": True}),
        ("loss", 1, {"standardise": True}),
        ("loss", 2, {"rate": 0.05, "t": 200}),
        ("likelihood", 1, {"view": "samples"}),
        ("shatter", 1, {"view": "labeling", "labels": [1, 0, 0, 1], "reveal": True}),
        ("srm", 2, {"over": "vc"}),
        ("overfit", 2, {"metric": "mse", "check": "kfold", "log": True}),
    ],
)
def test_a_harmless_change_is_no_reason_to_refuse(slug, number, edit):
    assert solved_with(slug, number, edit)["verdict"] == "right"


@pytest.mark.parametrize(
    ("slug", "number", "edit", "named"),
    [
        ("fit", 1, {"origin": True}, "Line through the origin"),
        ("loss", 1, {"y": [2, 3, 3, 4, 4.1]}, "the points"),
        ("overfit", 2, {"noise": 0.1}, "Noise σ"),
    ],
)
def test_a_change_that_matters_is_named_and_can_be_taken_back(slug, number, edit, named):
    exercise = solved_with(slug, number, edit | {"table": True})
    assert (exercise["verdict"], exercise["reason"].endswith(f": {named}.")) == ("strayed", True)
    assert solved_with(slug, number, edit | exercise["undoing"])["verdict"] == "right"


@pytest.mark.parametrize(("slug", "control"), [("loss", "to-best"), ("pac", "tightest")])
def test_no_button_solves_an_exercise(slug, control):
    start = exercises_of(slug)[0].variants[0].start
    for task in (0, 1):
        controls = scene_of(slug, {**start, "task": task})["controls"]
        assert (control in [each.get("id", each.get("field")) for each in controls]) == (not task)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_exercises_of_the_first_release_keep_their_numbers(slug):
    released = json.loads((ROOT / "tests/data/format-1/exercises.json").read_text())[slug]
    for answer in released:
        assert scene_of(slug, answer)["exercise"]["verdict"] == "right", answer


def test_the_links_for_teaching_open_as_they_are():
    links = re.findall(r"`(/[\w-]+\?[^`]+)`", (ROOT / "docs/teaching.md").read_text())
    assert len(links) > 15
    for link in map(urlsplit, links):
        fields = lesson_named(link.path[1:]).state().as_json()
        assert {pair.split("=")[0] for pair in link.query.split("&")} <= fields.keys()
        assert scene_of(link.path[1:], link.query)["panels"]


@pytest.mark.parametrize(("name", "section"), [("regression", 1), ("theory", 2)])
def test_the_ready_classes_are_the_links_for_teaching(name, section):
    text = (ROOT / "docs/teaching.md").read_text().split("### ")[section]
    assert tuple(re.findall(r"`/([\w-]+)\?chapter=([^`]+)`", text)) == READY[name]


@pytest.mark.parametrize("name", REFERENCE)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reference_pages(name, language):
    app = AppTest.from_file(ROOT / "ui/server/shell.py", default_timeout=60).run()
    app.switch_page(f"../../pages/{name}.py")
    app.session_state["lang"] = app.query_params["lang"] = language
    assert not app.run().exception
    assert app.title
