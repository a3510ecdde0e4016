"""The live channel: a WebSocket that answers each state with its scene."""

from contextlib import suppress

import orjson
from starlette import status
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.lesson import READY, lesson_named
from ui.stage.answer import answer
from ui.stage.origin import is_own_page
from ui.words import LANGUAGES, words_in

MAX_MESSAGE = 400_000  # Characters: 5,000 points at full precision take about 250,000.


async def serve(socket: WebSocket) -> None:
    if not is_own_page(socket.headers.get("origin"), socket.headers.get("host")):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if len(text) > MAX_MESSAGE:
                await socket.close(status.WS_1009_MESSAGE_TOO_BIG)
                return
            reply = await run_in_threadpool(_reply, text)
            if reply is None:
                await socket.close(status.WS_1003_UNSUPPORTED_DATA)
                return
            await socket.send_text(reply)


def _reply(text: str) -> str | None:
    """None for anything that the stage would not have sent."""
    try:
        request = orjson.loads(text)
        slug, language = request["lesson"], request["language"]
    except (ValueError, TypeError, KeyError):
        return None
    if slug not in READY or language not in LANGUAGES:
        return None
    return answer(lesson_named(slug), request, words_in(language))[1]
