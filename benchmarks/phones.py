"""Phones in a live class, with no browser. They speak its protocol, with compression."""

import asyncio
import random
import threading
import time
import zlib
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from ui.scene.words import LANGUAGES

T = TypeVar("T")
PING_SECONDS = 15


class Phone:
    def __init__(self, socket: ClientConnection, language: str) -> None:
        self.socket = socket
        self.language = language
        self.news: list[tuple[float, bytes]] = []
        """With the time at which it came. It is read later, so as to leave the cores free."""

    async def listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                message = await self.socket.recv(decode=False)
                self.news.append((time.time(), message))

    async def ping(self) -> None:
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        with suppress(ConnectionClosed):
            while True:
                await self.send(type="ping")
                await asyncio.sleep(PING_SECONDS)

    async def send(self, **message: object) -> None:
        await self.socket.send(orjson.dumps(message, option=orjson.OPT_SERIALIZE_NUMPY), text=True)

    def last(self, name: str) -> Any:
        """What it was told last under this name. For "view", that is the reply."""
        for _, message in reversed(self.news):
            line, _, attached = message.partition(b"\n")
            if name in (told := orjson.loads(line)):
                return orjson.loads(zlib.decompress(attached)) if name == "view" else told[name]
        raise KeyError(name)

    def first_view_after(self, moment: float) -> float:
        return next((at for at, m in self.news if at > moment and b'"view":{' in m), float("inf"))


class Phones:
    """They run in a thread of their own, beside the browser's driver."""

    def __init__(self, url: str, code: str) -> None:
        self.url, self.code = url, code
        self.all: list[Phone] = []
        self.tasks: list[asyncio.Task[None]] = []
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def start(self, work: Coroutine[Any, Any, T]) -> Callable[[], T]:
        """Returns what waits for its result."""
        return asyncio.run_coroutine_threadsafe(work, self.loop).result

    def dial(self, route: str) -> connect:
        address = f"{self.url.replace('http', 'ws')}/stage/{route}?code={self.code}"
        return connect(address, origin=Origin(self.url), proxy=None, max_size=None, open_timeout=60)

    async def join(self, count: int) -> None:
        async def one(k: int) -> None:
            phone = Phone(await self.dial("class"), LANGUAGES[k % len(LANGUAGES)])
            await phone.send(type="join", language=phone.language, student=f"{k:016x}")
            self.all.append(phone)
            self.tasks += map(asyncio.create_task, (phone.listen(), phone.ping()))

        await asyncio.gather(*map(one, range(count)))

    async def answer(
        self, rows: Sequence[Sequence[float]], seconds: float, own_scene: bool = False
    ) -> list[float]:
        """Each at a random moment. Returns when they were sent, in order.

        With `own_scene`, each first posts for her sample's figure, as "Draw my sample" does.
        """
        poll = self.all[0].last("shown")["open"]
        view, lesson = self.all[0].last("view"), self.all[0].last("setup")["slug"]

        async def one(k: int, phone: Phone, row: Sequence[float]) -> float:
            await asyncio.sleep(random.uniform(0, seconds))
            tapped = time.time()
            if own_scene:
                state = view["state"] | {"seat": k}
                await self.post(k, {"lesson": lesson, "language": phone.language, "state": state})
            await phone.send(type="answer", answers={poll: [round(float(each), 4) for each in row]})
            return tapped

        return sorted(await asyncio.gather(*map(one, range(len(rows)), self.all, rows)))

    async def post(self, k: int, request: object) -> None:
        host, port = self.url.removeprefix("http://").split(":")
        reader, writer = await asyncio.open_connection(host, int(port))
        body = orjson.dumps(request)
        head = f"POST /stage/reply?browser={k} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        if b'"panels"' not in (reply := await reader.read()):
            raise RuntimeError(reply)
        writer.close()

    async def leave(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*(phone.socket.close() for phone in self.all))
