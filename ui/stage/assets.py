"""The stage's files and Plotly, and how a browser comes to have them early."""

import gzip
import hashlib
import json
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

STATIC = Path(__file__).parent / "static"
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
PLOTLY = "plotly.min.js"
# Has Chromium compile Plotly on a background thread, while Streamlit starts on the main one.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"
# Plotly makes one Error while it loads. With developer tools or a test driver attached, its stack
# trace has Chromium parse the whole file again. The replacement means the same and makes none.
QUICKER = (b".prototype=new Error,", b".prototype=Object.create(Error.prototype),")


def prefix() -> str:
    """Custom routes ignore Streamlit's base path, so we add it."""
    base = st.get_option("server.baseUrlPath").strip("/")
    return f"/{base}/stage" if base else "/stage"


@cache
def _own_files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.iterdir() if path.suffix in MEDIA_TYPES)
    return {path.name: path.read_bytes() for path in paths}


@cache
def address() -> str:
    """Where the files are. It changes whenever they do, so browsers may keep them for good."""
    contents = b"".join(_own_files().values()) + version("plotly").encode()
    return f"{prefix()}/{hashlib.sha256(contents).hexdigest()[:12]}"


@cache
def _zipped(name: str) -> bytes:
    if name == PLOTLY:
        plotly = (files("plotly") / "package_data" / PLOTLY).read_bytes()
        return gzip.compress(COMPILE_HINT + plotly.replace(*QUICKER), 5)
    return gzip.compress(_own_files()[name])


def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name != PLOTLY and name not in _own_files():
        return Response(status_code=404)
    body, headers = _zipped(name), {"Cache-Control": "max-age=31536000, immutable"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    else:
        body = gzip.decompress(body)
    return Response(body, media_type=MEDIA_TYPES[Path(name).suffix], headers=headers)


def _head() -> str:
    # Told where the server is, Streamlit does not first look for it under the lesson's address.
    root = json.dumps(prefix().removesuffix("stage"))
    tags = [f"<script>window.__streamlit = {{BACKEND_BASE_URL: location.origin + {root}}}</script>"]
    tags += [f'<script async id="plotly" src="{address()}/{PLOTLY}"></script>']
    for name in _own_files():
        relation = "stylesheet" if name.endswith(".css") else "modulepreload"
        tags.append(f'<link rel="{relation}" href="{address()}/{name}">')
    return "".join(tags)


class HeadStart:
    """Middleware that names the files in Streamlit's page, so they load while Streamlit starts."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in Headers(scope=scope).get("accept", ""):
            await self.app(scope, receive, send)
            return
        # Ask for the page whole and plain: a cached copy would name an older release's files.
        unwanted = (b"accept-encoding", b"if-none-match", b"if-modified-since")
        scope = {**scope, "headers": [h for h in scope["headers"] if h[0] not in unwanted]}
        start: Message = {}
        page = bytearray()

        async def rewrite(message: Message) -> None:
            if "text/html" in Headers(raw=message.get("headers", [])).get("content-type", ""):
                start.update(message)
            elif not start:
                await send(message)
            else:
                page.extend(message.get("body", b""))
                if not message.get("more_body"):
                    body = bytes(page).replace(b"</head>", f"{_head()}</head>".encode(), 1)
                    MutableHeaders(scope=start)["content-length"] = str(len(body))
                    await send(start)
                    await send({"type": "http.response.body", "body": body})

        await self.app(scope, receive, rewrite)
