"""What holds for every chapter of every story."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ui.scenes import reply_to, scene_of
from ui.course import SLUGS, lesson_named, setup_of
from ui.glossary import TERMS
from ui.scene.prose import passages_in
from ui.scene.story import Estimate

CHAPTERS = [(slug, name) for slug in SLUGS for name in lesson_named(slug).story.chapters]
REFERENCE = r'(?:data-live="|data-worked="|href="mark:|href="term:)[\w-]+'


def chapter_text(slug, name, language="en"):
    (found,) = (each for each in setup_of(slug, language).chapters if each.name == name)
    return found


def html_of(beat):
    return beat.text + beat.question + "".join(each.label + each.reply for each in beat.answers)


def scene_at(slug, chapter, passed, edit=()):
    state = {**chapter.start, **dict(edit), "chapter": chapter.name, "passed": [0] * passed}
    return scene_of(slug, state, selected=chapter.selected)


@pytest.mark.parametrize(("slug", "name"), CHAPTERS)
def test_both_languages_have_the_same_stops_answers_and_references(slug, name):
    english, croatian = (
        [
            (beat.stop, len(beat.answers), set(re.findall(REFERENCE, html_of(beat))))
            for beat in chapter_text(slug, name, language).beats
        ]
        for language in ("en", "hr")
    )
    assert english == croatian


@pytest.mark.parametrize(("slug", "name"), CHAPTERS)
def test_each_ask_has_its_place_and_an_answer_for_every_outcome(slug, name):
    asks = lesson_named(slug).story.chapters[name].asks.values()
    beats = [beat for beat in chapter_text(slug, name).beats if beat.question]
    for ask, beat in zip(asks, beats, strict=True):
        if isinstance(ask, Estimate):
            assert len(beat.answers) == len({ask.result, *ask.slips}) + 1
        else:
            assert len(beat.answers) in {"mark": [3], "choice": [2, 3, 4]}.get(beat.stop, [0])
        assert beat.right <= len(beat.answers)


@pytest.mark.parametrize(("slug", "name"), CHAPTERS)
def test_a_passage_speaks_only_of_what_its_scene_has(slug, name):
    chapter, solved = chapter_text(slug, name), {}
    for passed, beat in enumerate(chapter.beats):
        scene = scene_at(slug, chapter, passed, solved)
        solved = beat.solution or solved
        known = {
            'data-live="': [name for name, value in scene["read"].items() if value is not None],
            'data-worked="': scene["slots"],
            'href="mark:': [key for panel in scene["panels"] for key in panel.get("keys", ())],
            'href="term:': TERMS,
        }
        offered = {start + each for start, names in known.items() for each in names}
        assert set(re.findall(REFERENCE, html_of(beat))) <= offered
        assert not re.search(r"[{}](?!</mo>)|[$\\@]|:::", html_of(beat))
        assert not scene["telling"]["has_strayed"]


@pytest.mark.parametrize(("slug", "name"), CHAPTERS)
def test_a_goal_is_open_until_its_solution_reaches_it(slug, name):
    chapter, solved = chapter_text(slug, name), {}
    for passed, beat in enumerate(chapter.beats):
        if beat.solution:
            assert scene_at(slug, chapter, passed, solved)["telling"]["answer"] == 0
            solved = beat.solution
            telling = scene_at(slug, chapter, passed, solved)["telling"]
            assert (telling["answer"], telling["has_strayed"]) == (1, False)


@pytest.mark.parametrize("slug", SLUGS)
@given(st.data())
def test_any_chapter_draws_any_points_at_any_stop(slug, data):
    chapter = data.draw(st.sampled_from(setup_of(slug, "en").chapters))
    values = st.sampled_from([0, 1, 2, -1e100, 1e100, 1e-100])
    points = data.draw(st.lists(st.tuples(values, values), max_size=3))
    state = {"x": [x for x, _ in points], "y": [y for _, y in points], "reply": 1}
    state |= {"x2": None, "x3": None, "inputs": None}  # A chapter's further columns would not suit.
    if slug == "features" and data.draw(st.booleans()):
        state = {"px": state["x"], "py": state["y"], "pz": state["y"], "inputs": None}
    assert scene_at(slug, chapter, data.draw(st.integers(0, 9)), state)["panels"]


def test_an_unknown_chapter_is_named_among_the_known():
    (problem,) = reply_to("fit", "chapter=nonsense")["problems"]
    assert "trend, weights" in problem
    assert "nonsense" in problem


def test_markdown_keeps_markup_as_text_and_splits_at_each_stop():
    markdown = "<b>{w1:factor}</b>\n\n---\n\n::: ask q\nWhy?\n\n1. So\n   > No.\n:::\nEnd"
    first, second, third = passages_in(markdown, None)
    live = '<span data-live="w1" data-form="factor"></span>'
    assert first.text == f"<p>&lt;b&gt;{live}&lt;/b&gt;</p>\n"
    assert (second.name, second.question) == ("q", "<p>Why?</p>\n")
    assert [(each.label, each.reply) for each in second.answers] == [("So", "<p>No.</p>\n")]
    assert third.text == "<p>End</p>\n"


@pytest.mark.parametrize("slug", SLUGS)
def test_the_outline_finds_the_stops_that_the_text_is_cut_at(slug):
    for chapter in lesson_named(slug).story.written("en").values():
        assert chapter.stops == [each.name for each in passages_in(chapter.markdown, None)]
