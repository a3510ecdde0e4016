"""Whose pages may use the stage's routes."""

from urllib.parse import urlsplit

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response


def is_own_page(origin: str | None, host: str | None) -> bool:
    """Whether a request comes from a page of this server, or one that its settings allow."""
    if origin in st.get_option("server.corsAllowedOrigins"):
        return True
    try:
        return origin is not None and urlsplit(origin).netloc == host
    except ValueError:
        return False


async def own_body(request: Request, limit: int) -> bytes | Response:
    """What one of our pages has posted, or the refusal of anything else."""
    if not is_own_page(request.headers.get("origin"), request.headers.get("host")):
        return Response(status_code=403)
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            return Response(status_code=413)
    return bytes(data)
