"""The entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from ui.server import assets, live, network, pool, posts, slashes

network.forbid_lookups()
stage = f"{assets.base_path()}/stage"

app = st.App(
    "ui/server/shell.py",
    routes=[
        WebSocketRoute(f"{stage}/live", live.serve),
        Route(f"{stage}/reply", posts.reply, methods=["POST"]),
        Route(f"{stage}/files", posts.upload, methods=["POST"]),
        Route(f"{stage}/qr", posts.qr_code, methods=["POST"]),
    ],
    middleware=[
        Middleware(slashes.FinalSlash),
        Middleware(assets.Compressed),
        Middleware(assets.HeadStart),
    ],
    lifespan=pool.running,
)
