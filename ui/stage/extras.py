"""What a page posts besides its states: a file, or a wish for a QR code or a NumPy script."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from starlette import status
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from core.data.reading.decisions import MOST_BYTES
from ui.lesson import lesson_named
from ui.stage.live import MAX_MESSAGE
from ui.stage.origin import own_body
from ui.stage.uploads import MissingFileError, keep


async def upload(request: Request) -> Response:
    body = await own_body(request, MOST_BYTES)
    return body if isinstance(body, Response) else PlainTextResponse(keep(body))


def _route(make: Callable[[Any], str]) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        body = await own_body(request, MAX_MESSAGE)
        if isinstance(body, Response):
            return body
        try:
            return PlainTextResponse(await run_in_threadpool(make, orjson.loads(body)))
        except (ValueError, TypeError, KeyError, AttributeError, MissingFileError):
            return Response(status_code=status.HTTP_400_BAD_REQUEST)

    return respond


@_route
def qr_code(asked: Any) -> str:
    """A text that is too long for one is a ValueError."""
    import segno

    code = segno.make_qr(str(asked["text"]), error="l")
    svg: str = code.svg_inline(light="#fff", omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


@_route
def script(asked: Any) -> str:
    from ui.numpy_scripts import SCRIPTS  # It loads every lesson.

    write = SCRIPTS[asked["lesson"]]
    return write(lesson_named(asked["lesson"]).state.read(asked["state"])[0])
