"""The home page's address ends in a slash and no other does, or relative addresses would go astray.

Streamlit redirects too, but to an absolute address, which loses a proxy's prefix, port or HTTPS.
"""

from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ui.server.assets import base_path


def _mended(path: str) -> str | None:
    """Relative to the path itself. None if it needs no mending."""
    name = quote(path.removesuffix("/").rpartition("/")[2])
    if path == base_path():
        return f"./{name}/"
    if path == f"{base_path()}/{name}/" and name:
        return f"../{name}"
    return None


class FinalSlash:
    """Middleware that adds or drops it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        target = _mended(scope["path"]) if scope.get("method") == "GET" else None
        if target is None:
            await self.app(scope, receive, send)
            return
        query = scope["query_string"].decode("latin-1")
        await RedirectResponse(f"{target}?{query}" if query else target)(scope, receive, send)
