"""Where the two lectures are wrong or loose, and what Shatterline does instead."""

import streamlit as st

from ui.server.page import current_words

words = current_words()

with st.container(key="prose-slips"):
    st.title(words("reference.slips"), anchor=False)
    st.markdown(words("reference.slips_intro"))
    for part in ("regression", "theory"):
        st.header(words(f"home.part.{part}.title"), anchor=False)
        st.markdown(words(f"reference.{part}"))
