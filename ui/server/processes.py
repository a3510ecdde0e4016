"""A worker process that can be ended in the middle of its work, and is replaced if it dies.

Each is a Pebble pool of one, because the workers of a larger pool share locks, and one that dies
holding a lock stops the others.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")
PRELOAD = "ui.server.preload"
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
CONTEXT: Any = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
DEATHS = (ProcessExpired, BrokenProcessPool)
log = logging.getLogger(__name__)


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
        self.pool: ProcessPool | None = None
        self.pid: int | None = None

    async def run(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        """Raises TimeoutError, or one of DEATHS if the process dies at it twice."""
        with suppress(*DEATHS):
            return await self._try(seconds, function, arguments)
        return await self._try(seconds, function, arguments)

    async def _try(self, seconds: float, function: Callable[..., T], arguments: Any) -> T:
        try:
            pool = self.pool or await self._start()
            if not pool.active:
                raise BrokenProcessPool("It died while it was idle")
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(pool.schedule(function, arguments))
        except BaseException as error:  # It died, the time is up, or nobody waits for the work.
            if isinstance(error, DEATHS):
                log.warning("A worker process died, and is replaced.")
            self.stop()
            raise

    async def _start(self) -> ProcessPool:
        pool = self.pool = ProcessPool(1, initializer=_settle_in, context=CONTEXT)
        self.pid = await asyncio.wrap_future(await asyncio.to_thread(pool.schedule, os.getpid))
        return pool

    def cpu_seconds(self) -> float | None:
        """None until it has started, and after it has ended."""
        with suppress(psutil.Error):
            if self.pid:
                return sum(psutil.Process(self.pid).cpu_times()[:2])
        return None

    def stop(self) -> asyncio.Future[None]:
        """Await the result to know that the process has gone."""
        pool, self.pool, self.pid = self.pool, None, None
        return asyncio.get_running_loop().run_in_executor(None, _end, pool)


def _end(pool: ProcessPool | None) -> None:
    if pool:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _settle_in() -> None:
    import_module(PRELOAD)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's handler would wait for native code.
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot end its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
