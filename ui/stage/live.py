"""The live channel: a WebSocket that answers each state with its scene."""

from contextlib import suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.stage.origin import is_own_page
from ui.stage.pool import POOL

MAX_MESSAGE = 400_000  # Characters: 5,000 points at full precision take about 250,000.


async def serve(socket: WebSocket) -> None:
    if not is_own_page(socket.headers.get("origin"), socket.headers.get("host")):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    async with POOL.seat():
        await _converse(socket)


async def _converse(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if len(text) > MAX_MESSAGE:
                await socket.close(status.WS_1009_MESSAGE_TOO_BIG)
                return
            reply = await POOL.reply(text)
            if reply is None:
                await socket.close(status.WS_1003_UNSUPPORTED_DATA)
                return
            await socket.send_text(reply)
