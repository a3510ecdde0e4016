"""The live channel: a WebSocket that answers the newest state with its scene."""

import asyncio

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.server.incoming import MOST_CHARACTERS, Request
from ui.server.origin import is_own_page
from ui.server.pool import POOL, end
from ui.server.worker import Response

PATIENCE = 0.5  # Seconds. Work that has run this long gives way to another state.


async def serve(socket: WebSocket) -> None:
    if not is_own_page(socket):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    conversation = Conversation(socket)
    POOL.pages += 1
    try:
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(conversation.answer())
            await conversation.listen()
            answering.cancel()
    except* WebSocketDisconnect:
        pass
    finally:
        POOL.pages -= 1
        POOL.rest_if_alone()


class Conversation:
    """The browser does not wait for one answer to send the next state. The newest is answered."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.browser = POOL.browser(socket.query_params.get("browser"))
        self.newest: Request | None = None
        self.arrived = asyncio.Event()
        self.last_reply: bytes | None = None

    async def listen(self) -> None:
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            text = message.get("text") or ""
            if len(text) > MOST_CHARACTERS:
                await self.socket.close(status.WS_1009_MESSAGE_TOO_BIG)
                return
            self.newest = Request.read(text, self.newest)
            if self.newest is None:
                await self.socket.close(status.WS_1003_UNSUPPORTED_DATA)
                return
            self.arrived.set()

    async def answer(self) -> None:
        while await self.arrived.wait() and self.newest:
            self.arrived.clear()
            if response := await self._unless_overtaken(self.newest):
                self.last_reply = response.reply
                await self.socket.send_text(response.message.decode())

    async def _unless_overtaken(self, request: Request) -> Response | None:
        """A drag overtakes nothing, or a slow view would never be drawn until the release."""
        work = asyncio.create_task(POOL.respond(self.browser, request, self.last_reply))
        try:
            while not (await asyncio.wait([work], timeout=PATIENCE))[0]:
                newest = self.newest
                if newest and not newest.moving and newest.state != request.state:
                    return None
            return work.result()
        finally:
            await end(work)
