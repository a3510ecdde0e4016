"""What Shatterline is, and the map of the course."""

import streamlit as st

from ui.course import COURSE
from ui.server.component import progress
from ui.server.page import current_words, page_file

words = current_words()

with st.container(key="prose-welcome"):
    st.title("Shatterline", anchor=False)
    st.markdown(words("home.welcome"))
    st.page_link(page_file("fit"), label=f"**{words('home.start')}**", icon=":material/play_arrow:")

number = 0
for column, (part, slugs) in zip(
    st.container(key="course").columns(len(COURSE)), COURSE.items(), strict=True
):
    column.header(words(f"home.part.{part}.title"), anchor=False)
    column.markdown(words(f"home.part.{part}.question"))
    for slug in slugs:
        number += 1
        title = f"{number} · {words(f'title.{slug}')}"
        with column.container(border=True, gap="xxsmall", key=f"card-{slug}"):
            st.page_link(page_file(slug), label=f"**:primary[{title}]**")
            st.markdown(f":small[{current_words(slug)(f'{slug}.summary')}]")

st.markdown(f":small[{words('home.credit')}]")
progress()
