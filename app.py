"""The entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from ui.stage import assets, live, uploads

app = st.App(
    "ui/shell.py",
    routes=[
        Route(assets.prefix() + "/{stamp}/{name}", assets.serve),
        WebSocketRoute(assets.prefix() + "/live", live.serve),
        Route(assets.prefix() + "/files", uploads.receive, methods=["POST"]),
    ],
    middleware=[Middleware(assets.HeadStart)],
)
