"""The vocabulary of a lesson's page: the stage, then sections of prose and formulas."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic

import streamlit as st

from ui.lesson import Lesson, S
from ui.stage import component
from ui.words import Words, words_in


def page_file(slug: str) -> Path:
    return Path(__file__).parents[1] / "pages" / f"{slug.replace('-', '_')}.py"


def current_words() -> Words:
    return words_in(st.session_state["lang"])


class Page(Generic[S]):
    """Shows the lesson's stage; its methods add what follows. Keys name the lesson's words."""

    def __init__(self, lesson: Lesson[S]) -> None:
        self.lesson = lesson
        self.words = current_words()
        self.state = component.stage(lesson, self.words)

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
        title = self.words(f"home.lesson.{slug}.title")
        st.page_link(page_file(slug), label=f"**{title}**", icon=":material/arrow_forward:")

    def derivation(self, key: str) -> None:
        with st.expander(self._text(f"{key}.title")):
            self.say(f"{key}.text")
