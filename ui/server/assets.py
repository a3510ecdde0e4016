"""The stage's files, Plotly and Streamlit's scripts: compressed once, and fetched early.

Addresses in the page are relative, so they hold under any path that a proxy adds or strips.
"""

import asyncio
import gzip
import hashlib
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ui.browser_files import (
    MEDIA_TYPES,
    PAGE_STYLE,
    PLOTLY,
    STAGE,
    files_in,
    joined_styles,
    packed_scripts,
    plotly_script,
)

STREAMLIT = Path(st.__file__).parent / "static"
FETCHED_EARLY = {".js": "modulepreload", ".css": "stylesheet"}
NOT_FOR_LESSONS = ("desk/", "join/")

Contents = Callable[[], bytes]
_zipping = defaultdict[Contents, asyncio.Lock](asyncio.Lock)


def base_path() -> str:
    """Custom routes ignore Streamlit's base path, so we add it."""
    base = st.get_option("server.baseUrlPath").strip("/")
    return f"/{base}" if base else ""


@cache
def address() -> str:
    """Where our files are. It changes whenever they do, so browsers may keep them for good."""
    contents = b"".join(path.read_bytes() for path in [*files_in(STAGE).values(), PAGE_STYLE])
    return f"stage/{hashlib.sha256(contents + version('plotly').encode()).hexdigest()[:12]}"


@cache
def _served() -> dict[str, Contents]:
    """Every script, style sheet and picture, by its path on this server."""
    own: dict[str, Contents] = {name: path.read_bytes for name, path in files_in(STAGE).items()}
    own[PLOTLY.name] = plotly_script
    own["scripts.bin"] = lambda: packed_scripts(files_in(STAGE))
    own["styles/all.css"] = lambda: joined_styles(files_in(STAGE))
    ours = {f"{address()}/{name}": contents for name, contents in own.items()}
    theirs = {name: path.read_bytes for name, path in files_in(STREAMLIT).items()}
    return {f"{base_path()}/{name}": contents for name, contents in (theirs | ours).items()}


@cache
def _zipped(contents: Contents) -> bytes:
    return gzip.compress(contents(), 7)


async def sent(contents: Contents, media_type: str, asked: Headers, cache: str) -> Response:
    """It is compressed only once, even if a whole room asks for it at the same moment."""
    async with _zipping[contents]:
        body = await run_in_threadpool(_zipped, contents)
    headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
    if "gzip" in asked.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, 200, headers, media_type)


class Compressed:
    """Middleware that serves those files. Streamlit would send its own uncompressed."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        contents = _served().get(scope["path"]) if scope["type"] == "http" else None
        if contents is None:
            await self.app(scope, receive, send)
            return
        kind = MEDIA_TYPES.get(Path(scope["path"]).suffix, "application/octet-stream")
        response = await sent(contents, kind, Headers(scope=scope), "max-age=31536000, immutable")
        await response(scope, receive, send)


@cache
def _head() -> str:
    # Told where the server is, Streamlit does not first look for it under the lesson's address.
    tags = [
        '<script>window.__streamlit = {BACKEND_BASE_URL: new URL(".", location).href}</script>',
        # Streamlit would ask for its icon font at once. This way it comes when a page uses it.
        "<script>document.fonts.load = async () => []</script>",
        f'<script async id="plotly" src="./{address()}/{PLOTLY.name}"></script>',
        f'<script type="module" src="./{address()}/shell.js"></script>',
    ]
    for name, path in files_in(STAGE).items():
        if (relation := FETCHED_EARLY.get(path.suffix)) and not name.startswith(NOT_FOR_LESSONS):
            tags.append(f'<link rel="{relation}" href="./{address()}/{name}">')
    return "".join(tags)


class HeadStart:
    """Middleware that names the files in Streamlit's page, so they load while Streamlit starts."""

    def __init__(self, app: ASGIApp, own_page: str) -> None:
        self.app = app
        self.own_page = own_page

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_streamlits = scope["type"] == "http" and scope["path"] != self.own_page
        if not is_streamlits or "text/html" not in Headers(scope=scope).get("accept", ""):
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
