"""Where scenes are computed: in worker processes, which can be ended, shared fairly in a class.

- A browser holds at most one worker, however many tabs it has.
- One worker is kept for browsers whose last scene was quick, so slow scenes cannot stall them.
- Large files are read in turn, by a process of their own.
- Work ends when its caller is cancelled, and at a time limit.
"""

import asyncio
import gc
import os
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakValueDictionary

from ui.lessons.shared import uploads
from ui.lessons.shared.files import FileChoice
from ui.server import worker
from ui.server.incoming import Request
from ui.server.processes import DEATHS, Worker, usable_cores

SCENE_SECONDS = 10
READING_SECONDS = 60
QUICK_SECONDS = 0.25


@dataclass
class Browser:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_quick: bool = False


class Pool:
    def __init__(self) -> None:
        size = max(3, min(usable_cores() + 1, 6))  # One more than cores, for a long scene.
        self.workers = [Worker() for _ in range(size)]
        self.reader = Worker()
        # The one that worked last is taken first, so a lone student needs only one.
        self.idle = asyncio.LifoQueue[Worker]()
        for each in reversed(self.workers):
            self.idle.put_nowait(each)
        self.slow_lane = asyncio.Semaphore(size - 1)
        self.reading = asyncio.Lock()
        self.pages = 0
        self.closing = asyncio.Event()
        self.browsers = WeakValueDictionary[str, Browser]()

    def browser(self, name: str | None) -> Browser:
        """It is remembered for as long as a caller holds it."""
        return self.browsers.setdefault(name, Browser()) if name else Browser()

    async def respond(
        self, browser: Browser, request: Request, last_reply: str | None = None
    ) -> worker.Response:
        async with browser.turn:
            try:
                with uploads.in_use([choice.key for choice in request.files]):
                    await self._read(request.files)
                    return await self._in_lane(browser, request.text, last_reply)
            except TimeoutError:
                failure = "too_slow"
            except DEATHS:
                failure = "failed"
            return await self._in_a_worker(request.text, last_reply, failure)

    async def _read(self, choices: Sequence[FileChoice]) -> None:
        for choice in choices:
            if choice.is_slow_to_read():
                async with self.reading:
                    await self.reader.run(READING_SECONDS, worker.read, choice)
                uploads.make_room()

    async def _in_lane(
        self, browser: Browser, text: str, last_reply: str | None
    ) -> worker.Response:
        async with nullcontext() if browser.is_quick else self.slow_lane:
            browser.is_quick = False
            response = await self._in_a_worker(text, last_reply, None)
        browser.is_quick = response.seconds < QUICK_SECONDS
        return response

    async def _in_a_worker(self, *arguments: str | None) -> worker.Response:
        taken = await self.idle.get()
        try:
            return await taken.run(SCENE_SECONDS, worker.respond, *arguments)
        finally:
            self.idle.put_nowait(taken)

    def rest_if_alone(self) -> None:
        """When everybody has left, one process is enough."""
        if not self.pages and self.idle.qsize() == len(self.workers):
            kept = self.idle.get_nowait()
            for each in (*self.workers, self.reader):
                if each is not kept and not self.reading.locked():
                    each.stop()
            self.idle.put_nowait(kept)


POOL = Pool()


@asynccontextmanager
async def running(_: object) -> AsyncIterator[None]:
    """The app's lifespan."""
    with TemporaryDirectory(prefix="shatterline-") as folder:
        # Workers inherit these. A thread for each core in each of them would only crowd the rest.
        os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", uploads.FOLDER: folder}
        paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)
        _close_on_signals()
        await POOL.workers[0].run(READING_SECONDS, os.getpid)
        try:
            yield
        finally:
            await asyncio.gather(*(each.stop() for each in (*POOL.workers, POOL.reader)))
            gc.collect()  # Frees their semaphores, which Python would warn of at the exit.


def _close_on_signals() -> None:
    """Uvicorn, whose handlers these wrap, would wait for every post to be answered."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(uvicorns := signal.getsignal(number)):
            signal.signal(number, partial(_close, loop, uvicorns))


def _close(
    loop: asyncio.AbstractEventLoop, then: Callable[..., object], *signalled: object
) -> None:
    loop.call_soon_threadsafe(POOL.closing.set)
    then(*signalled)
