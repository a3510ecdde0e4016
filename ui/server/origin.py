"""Whose pages may use the stage's routes: just those that may use Streamlit's own."""

from collections.abc import AsyncIterator

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.status import HTTP_400_BAD_REQUEST, HTTP_403_FORBIDDEN, HTTP_413_CONTENT_TOO_LARGE
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed


def is_own_page(connection: HTTPConnection) -> bool:
    """It follows server.allowedHosts, server.enableCORS and server.corsAllowedOrigins."""
    try:
        return _is_origin_allowed(connection.headers.get("origin"), connection.headers.get("host"))
    except ValueError:
        return False


async def own_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    """What one of our pages posts, as it arrives. Anything else is refused."""
    if not is_own_page(request):
        raise HTTPException(HTTP_403_FORBIDDEN)
    size = 0
    try:
        async for chunk in request.stream():
            size += len(chunk)
            if size > limit:
                raise HTTPException(HTTP_413_CONTENT_TOO_LARGE)
            yield chunk
    except ClientDisconnect:
        raise HTTPException(HTTP_400_BAD_REQUEST) from None


async def own_body(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in own_chunks(request, limit)])
