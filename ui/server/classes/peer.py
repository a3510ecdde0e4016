"""One socket of a class: it reads within limits, and writes whenever there is news."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, NoReturn

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from ui.server.classes.messages import RefusalError

BURST, PER_SECOND = 40, 10  # Messages.

News = tuple[dict[str, object], bytes]


class Peer:
    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.stirred = asyncio.Event()
        self.refusal: RefusalError | None = None
        self.allowance, self.heard_at = float(BURST), time.monotonic()

    async def receive(self, kinds: Any, most_bytes: int) -> Any:
        """The next message, which must be of one of these kinds."""
        message = await self.socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        now = time.monotonic()
        self.allowance = min(BURST, self.allowance + PER_SECOND * (now - self.heard_at)) - 1
        self.heard_at = now
        if self.allowance < 0:
            raise RefusalError("too_fast", PER_SECOND)
        text = message.get("text") or ""
        if len(text) > most_bytes:
            raise RefusalError("too_large", most_bytes // 1000)
        try:
            return msgspec.json.decode(text, type=kinds)
        except (msgspec.DecodeError, RecursionError):
            raise RefusalError("unreadable") from None

    async def send(self, message: object, attached: bytes = b"") -> None:
        """A line of JSON, and after it whatever is attached."""
        await self.socket.send_bytes(
            msgspec.json.encode(message).replace(b"\n", b"") + b"\n" + attached
        )

    async def keep_told(self, news: Callable[[], News], pause: float = 0) -> NoReturn:
        """News is gathered only when it can be sent, so nothing piles up for a slow phone."""
        while await self.stirred.wait():
            self.stirred.clear()
            await self.send(*news())
            if self.refusal:
                break
            await asyncio.sleep(pause)
        raise self.refusal or WebSocketDisconnect

    def dismiss(self, why: str) -> None:
        self.refusal = RefusalError(why)
        self.stirred.set()
