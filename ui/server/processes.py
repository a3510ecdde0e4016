"""A worker process that can be ended in the middle of its work, and is replaced if it dies.

It shares nothing with the server but one socket, so it can be killed at any moment.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import psutil

T = TypeVar("T")
PRELOAD = "ui.server.preload"
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
CONTEXT: Any = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
LENGTH_BYTES = 8
log = logging.getLogger(__name__)


class WorkerDiedError(Exception):
    pass


def prepare() -> None:
    """Starts the process from which workers are forked, each with the lessons already loaded."""
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ |= {"PYTHONPATH": os.pathsep.join(paths), "PYTHONSAFEPATH": "1"}
    # A thread for each core in each worker would only crowd the rest.
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    if CAN_FORK:
        multiprocessing.set_forkserver_preload([PRELOAD])
        import_module("multiprocessing.forkserver").ensure_running()


class Worker:
    """One process, which starts when it is first needed, and again after it has ended."""

    def __init__(self) -> None:
        self.process: multiprocessing.Process | None = None
        self.is_ready = False

    async def run(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        """Raises TimeoutError, or WorkerDiedError if the process dies at it twice."""
        with suppress(WorkerDiedError):
            return await self._try(seconds, function, arguments)
        return await self._try(seconds, function, arguments)

    async def _try(self, seconds: float, function: Callable[..., T], arguments: object) -> T:
        try:
            if not self.is_ready:
                await self._start()
            async with asyncio.timeout(seconds):
                self.writer.write(pickle.dumps((function, arguments)))
                result: T = await self._receive()
                return result
        except (EOFError, ConnectionError) as error:
            log.warning("A worker process died, and is replaced.")
            self.stop()
            raise WorkerDiedError from error
        except BaseException:  # The time is up, or nobody waits for the work.
            self.stop()
            raise

    async def _start(self) -> None:
        ours, theirs = socket.socketpair()
        self.reader, self.writer = await asyncio.open_connection(sock=ours)
        self.process = CONTEXT.Process(target=_serve, args=[theirs], daemon=True)
        await asyncio.to_thread(_launch, self.process, theirs)
        self.is_ready = await self._receive()

    async def _receive(self) -> Any:
        length = int.from_bytes(await self.reader.readexactly(LENGTH_BYTES))
        return pickle.loads(await self.reader.readexactly(length))

    def cpu_seconds(self) -> float | None:
        """None until it has started, and after it has ended."""
        with suppress(psutil.Error):
            if self.process and self.is_ready:
                return sum(psutil.Process(self.process.pid).cpu_times()[:2])
        return None

    def stop(self) -> None:
        process, self.process, self.is_ready = self.process, None, False
        if process:
            self.writer.close()  # This ends one that is still starting.
            if process.is_alive():
                process.kill()


def _launch(process: Any, its_end: socket.socket) -> None:
    with its_end:
        process.start()


def _serve(server: socket.socket) -> None:
    """The worker's life: it says that it is ready, and then answers each call."""
    import_module(PRELOAD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches it too, but the server ends it.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    calls = server.makefile("rb")
    result = True
    while True:
        try:
            answer = pickle.dumps(result)
            server.sendall(len(answer).to_bytes(LENGTH_BYTES) + answer)
            function, arguments = pickle.load(calls)
        except (EOFError, ConnectionError, pickle.UnpicklingError):
            return
        result = function(*arguments)


def _end_with_the_server() -> None:
    """A server that is killed cannot end its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
