"""Every term in both languages. A symbol beside a figure leads to its own, which comes first."""

import streamlit as st

from ui.course import words_in
from ui.glossary import TERMS
from ui.scene.words import LANGUAGES
from ui.server.page import current_words, page_file

words = current_words()
other = words_in(next(language for language in LANGUAGES if language != words.language))
asked = st.query_params.get("term")
terms = sorted(TERMS, key=lambda term: (term != asked, words(f"glossary.{term}.name").casefold()))

with st.container(key="prose-glossary"):
    st.title(words("reference.glossary"), anchor=False)
    for term in terms:
        symbols, slug = TERMS[term]
        names = f"**{words(f'glossary.{term}.name')}** · *{other(f'glossary.{term}.name')}*"
        with st.container(border=term == asked, gap=None):
            st.markdown(f"{' · '.join([names, *symbols])}  \n{words(f'glossary.{term}.text')}")
            st.page_link(page_file(slug), label=f":small[→ {words(f'title.{slug}')}]")
