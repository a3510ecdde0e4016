"""The entry point: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Route, WebSocketRoute

from ui.server import assets, live, network, pool, posts, slashes
from ui.server.classes import page, routes

network.forbid_lookups()
network.allow_many_sockets()
stage, join = f"{assets.base_path()}/stage", f"{assets.base_path()}/join"

app = st.App(
    "ui/server/shell.py",
    routes=[
        WebSocketRoute(f"{stage}/live", live.serve),
        Route(f"{stage}/reply", posts.reply, methods=["POST"]),
        Route(f"{stage}/files", posts.upload, methods=["POST"]),
        Route(f"{stage}/qr", posts.qr_code, methods=["POST"]),
        WebSocketRoute(f"{stage}/class", routes.serve),
        Route(f"{stage}/code", routes.code, methods=["POST"]),
        Route(f"{stage}/replica", routes.replica, methods=["POST"]),
        Route(join, page.join),
    ],
    middleware=[
        Middleware(slashes.FinalSlash),
        Middleware(assets.Compressed),
        Middleware(assets.HeadStart, own_page=join),
    ],
    lifespan=pool.running,
)
