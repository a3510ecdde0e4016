"""What the files in pages/ are made with."""

from pathlib import Path
from typing import Any

import streamlit as st

from ui.course import module_name, words_in
from ui.scene.lesson import Lesson
from ui.scene.words import Words
from ui.server import component


def page_file(slug: str) -> Path:
    return Path(__file__).parents[2] / "pages" / f"{module_name(slug)}.py"


def current_words(slug: str | None = None) -> Words:
    return words_in(st.session_state["lang"], slug)


def show_lesson(lesson: Lesson[Any]) -> None:
    component.stage(lesson.slug, st.session_state["lang"])
