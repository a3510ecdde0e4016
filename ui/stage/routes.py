"""What the server offers beside Streamlit: the stage's files, Plotly, and the live channel."""

import hashlib
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from ui.stage.live import live

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}


@cache
def assets() -> dict[str, Path]:
    own = {path.name: path for path in sorted(STATIC.iterdir()) if path.suffix in MEDIA_TYPES}
    return own | {"plotly.min.js": Path(str(files("plotly") / "package_data/plotly.min.js"))}


def _prefix() -> str:
    """Custom routes ignore Streamlit's base path, so we add it."""
    base = st.get_option("server.baseUrlPath").strip("/")
    return f"/{base}/stage" if base else "/stage"


@cache
def addresses() -> dict[str, str]:
    """Where the browser finds things. The address of the files changes whenever they do."""
    own = b"".join(path.read_bytes() for path in assets().values() if path.parent == STATIC)
    stamp = hashlib.sha256(own + version("plotly").encode()).hexdigest()[:12]
    return {"assets": f"{_prefix()}/{stamp}", "live": f"{_prefix()}/live"}


async def _asset(request: Request) -> Response:
    path = assets().get(request.path_params["name"])
    if path is None:
        return Response(status_code=404)
    forever = {"Cache-Control": "max-age=31536000, immutable"}
    return FileResponse(path, media_type=MEDIA_TYPES[path.suffix], headers=forever)


def routes() -> list[BaseRoute]:
    return [
        Route(f"{_prefix()}/{{stamp}}/{{name}}", _asset),
        WebSocketRoute(addresses()["live"], live),
    ]
