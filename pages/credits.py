"""Whose courses and data Shatterline builds on."""

import streamlit as st

from ui.server.page import current_words

words = current_words("features")  # That lesson has every shipped data set.

with st.container(key="prose-credits"):
    st.title(words("reference.credits"), anchor=False)
    st.markdown(words("home.page.credit"))
    st.markdown(words("reference.own_words"))
    st.header(words("data.label"), anchor=False)
    sets = words.under("features.set.")
    rows = [(name, words(f"features.source.{key}")) for key, name in sets.items()]
    rows.append(("Anscombe", words("data.anscombe.source")))
    st.markdown("\n".join(f"- **{name}.** {source}" for name, source in rows))
    st.markdown(words("reference.licences"))
