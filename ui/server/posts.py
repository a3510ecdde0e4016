"""What a page posts: a request without the live channel, a file, or a link to make a QR code of."""

import asyncio
from collections.abc import Awaitable

from starlette import status
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from core.data.reading.decisions import MOST_BYTES
from ui.lessons.shared import uploads
from ui.server import incoming
from ui.server.origin import own_body, own_chunks
from ui.server.pool import POOL

LONGER_THAN_ANY_CODE = 8000


async def reply(request: Request) -> Response:
    """Takes what the live channel takes. The work ends if the browser leaves."""
    body = await own_body(request, incoming.MOST_CHARACTERS)
    asked = incoming.Request.read(body.decode(errors="replace"))
    if asked is None:
        return Response(status_code=status.HTTP_400_BAD_REQUEST)
    browser = POOL.browser(request.query_params.get("browser"))

    async def answer() -> Response:
        return Response((await POOL.respond(browser, asked)).reply, media_type="application/json")

    return await _unless_ended(answer(), request.receive())


async def upload(request: Request) -> Response:
    """It goes to the disk as it arrives, so that a class's files never fill the memory."""

    async def keep() -> Response:
        with uploads.Arriving() as file:
            async for chunk in own_chunks(request, MOST_BYTES):
                file.write(chunk)
            return PlainTextResponse(file.keep())

    return await _unless_ended(keep())


async def _unless_ended(work: Awaitable[Response], *endings: Awaitable[object]) -> Response:
    """The work's response, unless one of the endings comes first, or the server is closing."""
    working = asyncio.ensure_future(work)
    others = [asyncio.ensure_future(each) for each in (*endings, POOL.closing.wait())]
    await asyncio.wait([working, *others], return_when=asyncio.FIRST_COMPLETED)
    for each in others:
        each.cancel()
    if working.cancel():
        return Response(status_code=status.HTTP_503_SERVICE_UNAVAILABLE)
    return working.result()


async def qr_code(request: Request) -> Response:
    import segno

    body = await own_body(request, incoming.MOST_CHARACTERS)
    try:
        code = await run_in_threadpool(segno.make_qr, body[:LONGER_THAN_ANY_CODE], error="l")
    except segno.DataOverflowError:
        return Response(status_code=status.HTTP_400_BAD_REQUEST)
    svg = code.svg_inline(light="#fff", omitsize=True)
    return PlainTextResponse(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1))
