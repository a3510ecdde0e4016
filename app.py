"""The entry point: `streamlit run app.py`."""

import streamlit as st

from ui.stage.routes import routes

app = st.App("ui/shell.py", routes=routes())
