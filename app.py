"""The entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from ui import network
from ui.stage import assets, extras, live

network.forbid_lookups()

app = st.App(
    "ui/shell.py",
    routes=[
        Route(assets.prefix() + "/{stamp}/{name}", assets.serve),
        WebSocketRoute(assets.prefix() + "/live", live.serve),
        Route(assets.prefix() + "/files", extras.upload, methods=["POST"]),
        Route(assets.prefix() + "/qr", extras.qr_code, methods=["POST"]),
        Route(assets.prefix() + "/script", extras.script, methods=["POST"]),
    ],
    middleware=[Middleware(assets.HeadStart)],
)
