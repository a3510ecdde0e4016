"""The vocabulary of a lesson's page: the stage, then sections of prose and formulas."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic

import streamlit as st

from ui.course import module_name, words_in
from ui.scene.fields import Field
from ui.scene.lesson import Lesson, S
from ui.scene.state import State
from ui.scene.words import Words
from ui.server import component


def page_file(slug: str) -> Path:
    return Path(__file__).parents[2] / "pages" / f"{module_name(slug)}.py"


def current_words(slug: str | None = None) -> Words:
    return words_in(st.session_state["lang"], slug)


class Page(Generic[S]):
    """Shows the lesson's stage; its methods add what follows. Keys name the lesson's words."""

    def __init__(self, lesson: Lesson[S], *followed: Field[Any]) -> None:
        """The page runs again when the view changes, or one of these fields of its `state`."""
        self.lesson = lesson
        self.words = current_words(lesson.slug)
        fields = [] if lesson.story else [State.view, *followed]
        self.state = component.stage(lesson, self.words.language, fields)

    def _text(self, key: str) -> str:
        return self.words(f"{self.lesson.slug}.{key}")

    @contextmanager
    def section(self, key: str) -> Iterator[None]:
        """A heading and its opening text."""
        with st.container(key=f"prose-lesson-{key}"):
            st.header(self._text(f"{key}.title"), anchor=False)
            self.say(f"{key}.text")
            yield

    def say(self, key: str) -> None:
        st.markdown(self._text(key))

    def formula(self, latex: str) -> None:
        st.latex(latex)

    def numbers(self, name: str) -> None:
        """The scene's worked lines of this name, which follow a drag."""
        component.slot(self.lesson, name)

    def link(self, slug: str) -> None:
        """To another lesson."""
        title = self.words(f"title.{slug}")
        st.page_link(page_file(slug), label=f"**{title}**", icon=":material/arrow_forward:")

    def derivation(self, key: str) -> None:
        with st.expander(self._text(f"{key}.title")):
            self.say(f"{key}.text")
