"""What surrounds every page: the navigation and the choice of language."""

from pathlib import Path

import streamlit as st

from ui.glossary import REFERENCE
from ui.lesson import COURSE
from ui.page import page_file
from ui.words import LANGUAGES, words_in

HERE = Path(__file__).parent

st.set_page_config(layout="wide", page_icon=HERE / "icon.svg")
st.logo(str(HERE / "icon.svg"))
st.html(HERE / "shell.css")

asked = st.query_params.get("lang")
language = st.segmented_control(
    "Language / Jezik",
    LANGUAGES,
    default=LANGUAGES[0],
    required=True,
    key="lang",
    bind="query-params",
    label_visibility="collapsed",
)
words = words_in(language)

sections = {"": [st.Page(page_file("home"), title=words("home.nav"), default=True)]}
for part, slugs in COURSE.items():
    sections[words(f"home.part.{part}.title")] = [
        st.Page(page_file(slug), title=words(f"home.lesson.{slug}.title"), url_path=slug)
        for slug in slugs
    ]
sections[words("reference.title")] = [
    st.Page(page_file(name), title=words(f"reference.{name}"), url_path=name) for name in REFERENCE
]
page = st.navigation(sections, position="top")
st.set_page_config(page_title=f"{page.title} · Shatterline")
if asked not in (None, *LANGUAGES):
    st.toast(words("page.unknown_language"), duration="long")
page.run()
