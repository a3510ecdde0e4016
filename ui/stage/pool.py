"""Where scenes are computed: in a thread for a few students, and in processes for a class.

Threads share one interpreter, so they use one core, and a long scene slows all the others.
Processes cost memory, so they start only when a class arrives, and stop when it has left.
"""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import orjson
from starlette.concurrency import run_in_threadpool

from ui.stage import uploads
from ui.stage.answer import answer_text

CLASS_FROM = 5
WORKERS = min(os.cpu_count() or 1, 5) + 1  # One more than cores, since one may be on a long scene.


class Pool:
    def __init__(self) -> None:
        self.students = 0
        self.workers: set[Process] = set()
        self.idle: asyncio.LifoQueue[Process | None] = asyncio.LifoQueue()
        self.starting: asyncio.Task[None] | None = None
        self.loop: asyncio.AbstractEventLoop | None = None

    @asynccontextmanager
    async def seat(self) -> AsyncIterator[None]:
        """Counts a student for as long as they are connected."""
        self.students, self.loop = self.students + 1, asyncio.get_running_loop()
        if self.students >= CLASS_FROM and (not self.starting or self.starting.done()):
            self.starting = asyncio.create_task(self._fill())
        try:
            yield
        finally:
            self.students -= 1
            self._dismiss_if_alone()

    def _dismiss_if_alone(self) -> None:
        while not self.students and not self.idle.empty():
            self._dismiss(self.idle.get_nowait())

    def _rest(self, worker: Process) -> None:
        self.idle.put_nowait(worker)
        asyncio.get_running_loop().call_soon(self._dismiss_if_alone)  # After any who wait for it.

    async def _fill(self) -> None:
        threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
        try:
            while self.students and len(self.workers) < WORKERS:
                worker = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "ui.stage.worker"),
                    stdin=PIPE,
                    stdout=PIPE,
                    limit=2**28,
                    cwd=Path(__file__).parents[2],
                    env=os.environ | threads,
                )
                await _exchange(worker, b"")  # It says when it is ready.
                self.workers.add(worker)
                self._rest(worker)
        except (OSError, NotImplementedError):
            logging.getLogger(__name__).exception("No worker process; threads will do")

    def _dismiss(self, worker: Process | None) -> None:
        """It ends when its input does."""
        if worker and worker.stdin:
            self.workers.discard(worker)
            worker.stdin.close()

    async def reply(self, text: str) -> str | None:
        """None for anything that the stage would not have sent."""
        if self.workers and text.startswith("{"):
            worker = await self.idle.get()
            if worker:
                return await asyncio.shield(self._ask(worker, text))
            if not self.workers:  # The last worker has died; tell the next who waits.
                self.idle.put_nowait(None)
        return await run_in_threadpool(answer_text, text)

    async def _ask(self, worker: Process, text: str) -> str | None:
        line = text.replace("\n", " ").encode() + b"\n"
        try:
            reply = await _exchange(worker, line)
            needed = orjson.loads(reply).get("need") if b'"need"' in reply[:999] else None
            if needed and (file := uploads.held(needed)) is not None:
                reply = await _exchange(worker, b"%d\n%b%b" % (len(file), file, line))
        except OSError:
            self._dismiss(worker)
            if not self.workers:
                self.idle.put_nowait(None)
            return None
        self._rest(worker)
        return reply.decode().strip() or None

    def reply_from_thread(self, text: str) -> str | None:
        """For Streamlit's own runs. None if there are no workers."""
        if not (self.workers and self.loop):
            return None
        return asyncio.run_coroutine_threadsafe(self.reply(text), self.loop).result()


async def _exchange(worker: Process, message: bytes) -> bytes:
    assert worker.stdin
    assert worker.stdout
    worker.stdin.write(message)
    if not (line := await worker.stdout.readline()):
        raise ChildProcessError
    return line


POOL = Pool()
