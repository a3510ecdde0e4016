"""The lessons in their order, and the way from a request down to its reply."""

import logging
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from core import InputError
from ui.glossary import terms_by_symbol
from ui.lessons.shared.files import FileState
from ui.lessons.shared.uploads import MissingFileError
from ui.scene import scripts, tasks
from ui.scene.controls import Layer
from ui.scene.fields import cleared
from ui.scene.lesson import Lesson, S
from ui.scene.messages import (
    Marking,
    Progress,
    Question,
    Reply,
    Setup,
    Tab,
    as_json,
)
from ui.scene.scene import Scene
from ui.scene.state import State
from ui.scene.viewer import Viewer
from ui.scene.words import DIGITS_IN_FULL, DIGITS_SAVED, Words, common_texts, read_texts

COURSE = {
    "regression": ("fit", "loss", "systems", "likelihood", "features"),
    "theory": ("concepts", "pac", "shatter", "srm"),
    "generalization": ("overfit", "bias-variance"),
}
SLUGS = tuple(slug for slugs in COURSE.values() for slug in slugs)


def module_name(slug: str) -> str:
    """Of a lesson's folder, and of its page."""
    return slug.replace("-", "_")


def lesson_named(slug: str) -> Lesson[Any]:
    lesson: Lesson[Any] = import_module(f"ui.lessons.{module_name(slug)}").LESSON
    return lesson


def _words_folder(folder: str) -> Path:
    return Path(__file__).parent / "lessons" / module_name(folder) / "words"


@cache
def _texts_in(folder: str, language: str, prefix: str) -> dict[str, str]:
    texts = read_texts(_words_folder(folder) / f"{language}.toml", prefix)
    of_tasks = _words_folder(folder) / f"tasks.{language}.toml"
    return texts | (read_texts(of_tasks, f"{prefix}task.") if of_tasks.exists() else {})


@cache
def _title_of(slug: str, language: str) -> str:
    """It stands above the first table. Reading each file whole would slow a browser's start."""
    text = (_words_folder(slug) / f"{language}.toml").read_text(encoding="utf-8")
    return str(tomllib.loads(text.partition("\n[")[0])["title"])


@cache
def words_in(language: str, slug: str | None = None) -> Words:
    """The common and the shared words, each lesson's title as `title.<slug>`, and one lesson's own.

    So a lesson cannot come to depend on another's words.
    """
    texts = common_texts(language) | _texts_in("shared", language, "")
    texts |= {f"title.{each}": _title_of(each, language) for each in SLUGS}
    return Words(language, texts | (_texts_in(slug, language, f"{slug}.") if slug else {}))


@cache
def setup_of(slug: str, language: str) -> Setup:
    words = words_in(language, slug).under("stage.")
    chapters = lesson_named(slug).story.texts(language)
    return replace(short_setup_of(slug, language), words=words, chapters=chapters)


def short_setup_of(slug: str, language: str) -> Setup:
    """For a phone in a live class, which has the words, and gets each text with its scene."""
    lesson = lesson_named(slug)
    words = words_in(language, slug)
    return Setup(
        slug=slug,
        language=language,
        title=words(f"{slug}.title"),
        words={},
        defaults=lesson.state().as_json(),
        whole_fields=[name for name, each in lesson.state.fields.items() if each.is_whole],
        views=[Tab(id=view, **words.under(f"{slug}.view.{view}.")) for view in lesson.views],
        chapters=[],
        exercises=tasks.listed(lesson, words),
        table_room=lesson.table_room,
        lessons=SLUGS,
        terms=terms_by_symbol(words),
    )


def answer(question: Question) -> str:
    """The reply, as JSON. Whatever goes wrong, it is a reply that says so."""
    try:
        with np.errstate(all="ignore"):  # What overflows is sent as null, and left undrawn.
            return as_json(_reply(question))
    except MissingFileError as missing:
        if question.lacking != missing.key:
            return as_json(Reply(tag=question.tag, language=question.language, need=missing.key))
        return refusal(question, InputError("file_lost"))
    except InputError as error:
        return refusal(question, error)
    except OverflowError:
        return refusal(question, InputError("overflow"))
    except Exception:
        logging.getLogger(__name__).exception("No scene for %s", question.lesson)
        return refusal(question, InputError("failed"))


def refusal(question: Question, error: InputError) -> str:
    """Says why the state has no scene. A link then opens on the lesson's default."""
    lesson = lesson_named(question.lesson)
    words = words_in(question.language, lesson.slug)
    state, mistakes = lesson.state.read(question.state, question.labels)
    reply = Reply(tag=question.tag, language=question.language)
    if question.opening and state != lesson.state():
        instead = _without_its_file(lesson, question.state) if error.code == "file_lost" else {}
        reply = _reply(replace(question, state=instead, script=False, job=""))
    return as_json(replace(reply, problems=words.errors([*mistakes, error])))


def _without_its_file(lesson: Lesson[S], given: Mapping[str, object]) -> Mapping[str, object]:
    """The link's listed points can stand alone. Without any, it has nothing to show."""
    room = lesson.table_room
    if room is None or not any(given.get(field.name) for field in room.values):
        return {}
    return {**given, **cleared(FileState.source, FileState.upload, *room.choices)}


def _reply(question: Question) -> Reply:
    lesson = lesson_named(question.lesson)
    words = words_in(question.language, lesson.slug)
    state, mistakes = lesson.state.read(question.state, question.labels)
    reply = Reply(tag=question.tag, language=question.language, problems=words.errors(mistakes))
    if mistakes and not question.opening:
        return reply
    if question.setup:
        return replace(reply, setup=setup_of(lesson.slug, question.language))
    if question.marking:
        return replace(reply, markings=[_marking(lesson, each, words) for each in question.marking])

    digits = (
        DIGITS_SAVED if question.tables else DIGITS_IN_FULL * (state.full and not state.chapter)
    )
    shown = _with_digits(words, digits) if digits else words
    viewer = Viewer(
        shown, question.selected, question.moving, question.frames, question.tables, question.room
    )
    if question.script:
        values = lesson.scene(state, viewer).values
        calls = lesson.script(state, scripts.Shown(viewer, values))
        return replace(reply, script=scripts.written(f"/{lesson.slug}?view={state.view}", calls))

    slide = question.slide
    if slide and not slide.has_figure:
        scene, exercise = Scene(), None
    else:
        scene, exercise = tasks.scene_of(lesson, state, viewer, is_homework=question.homework)
    if scene.panels and not (state.chapter or state.task):
        scene += Scene(controls=[Layer(State.full, words("page.in_full"))])
    if slide:
        from ui.scene import slides  # Markdown and LaTeX are slow to load in a browser.

        readouts = frozenset(each.id for each in scene.readouts)
        reply.told = slides.told(slide, lesson.story, state.chapter, question.language, readouts)
    job = lesson.jobs.get(question.job)
    return replace(
        reply,
        scene=scene,
        exercise=exercise,
        state=state.as_json() if question.opening else None,
        job=Progress(job(state)) if job else None,
    )


def _marking(lesson: Lesson[S], given: Mapping[str, object], words: Words) -> Marking:
    """An answer that cannot be read is wrong, and leaves the others to be marked."""
    state, mistakes = lesson.state.read(given)
    try:
        if not mistakes:
            return tasks.marking_of(lesson, state, words)
    except InputError as error:
        mistakes = [error]
    except (MissingFileError, OverflowError):
        mistakes = [InputError("failed")]
    return Marking("wrong", "unreadable", " ".join(words.errors(mistakes)))


@cache
def _with_digits(words: Words, digits: int) -> Words:
    return replace(words, least_digits=digits)
