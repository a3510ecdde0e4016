"""Whose pages may use the stage's routes."""

from urllib.parse import urlsplit

import streamlit as st


def is_own_page(origin: str | None, host: str | None) -> bool:
    """Whether a request comes from a page of this server, or one that its settings allow."""
    if origin in st.get_option("server.corsAllowedOrigins"):
        return True
    try:
        return origin is not None and urlsplit(origin).netloc == host
    except ValueError:
        return False
