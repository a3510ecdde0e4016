"""What a page posts besides its states: a file, or a wish for a QR code or a NumPy script."""

from starlette import status
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from core.data.reading.decisions import MOST_BYTES
from ui.stage.live import MAX_MESSAGE
from ui.stage.origin import own_body
from ui.stage.pool import POOL
from ui.stage.uploads import keep

LONGER_THAN_ANY_CODE = 8000


async def upload(request: Request) -> Response:
    body = await own_body(request, MOST_BYTES)
    return body if isinstance(body, Response) else PlainTextResponse(keep(body))


async def qr_code(request: Request) -> Response:
    import segno

    body = await own_body(request, MAX_MESSAGE)
    if isinstance(body, Response):
        return body
    try:
        code = await run_in_threadpool(segno.make_qr, body[:LONGER_THAN_ANY_CODE], error="l")
    except segno.DataOverflowError:
        return Response(status_code=status.HTTP_400_BAD_REQUEST)
    svg = code.svg_inline(light="#fff", omitsize=True)
    return PlainTextResponse(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1))


async def script(request: Request) -> Response:
    """Takes what the live channel takes."""
    body = await own_body(request, MAX_MESSAGE)
    if isinstance(body, Response):
        return body
    reply = await POOL.reply(body.decode(errors="replace"))
    return PlainTextResponse(reply, status.HTTP_200_OK if reply else status.HTTP_400_BAD_REQUEST)
