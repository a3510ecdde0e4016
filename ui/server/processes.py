"""A worker process that can be ended in the middle of its work, and is replaced if it dies."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

from ui.server import worker

T = TypeVar("T")
DEATHS = (ProcessExpired, BrokenProcessPool)
log = logging.getLogger(__name__)


def usable_cores() -> int:
    """Those that this process may run on, within its container's quota."""
    process = psutil.Process()
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count()
    return max(1, min(cores or 1, _quota(Path("/sys/fs/cgroup/cpu.max"))))


def _quota(path: Path) -> int:
    try:
        allowed, period = map(int, path.read_text().split())
    except (OSError, ValueError):  # There is no such file, or it says "max".
        return 2**31
    return -(-allowed // period)


class Worker:
    """One process, which starts when it is first needed, and again after it has ended."""

    def __init__(self) -> None:
        self.pool: ProcessPool | None = None

    async def run(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        """Raises TimeoutError, or one of DEATHS if the process dies at it twice."""
        try:
            return await self._try(seconds, function, arguments)
        except DEATHS as death:
            log.warning("A worker process died, and is replaced: %r", death)
            self.stop()
            return await self._try(seconds, function, arguments)

    async def _try(self, seconds: float, function: Callable[..., T], arguments: Sequence[Any]) -> T:
        if self.pool and not self.pool.active:
            raise BrokenProcessPool("It ended while it was idle")
        self.pool = self.pool or ProcessPool(1, context=_context())
        return await asyncio.wrap_future(self.pool.schedule(function, arguments, timeout=seconds))

    def stop(self) -> Awaitable[object]:
        """Ends the process. The result can be awaited, to know that it has gone."""
        pool, self.pool = self.pool, None
        return asyncio.get_running_loop().run_in_executor(None, _end, pool)


def _end(pool: ProcessPool | None) -> None:
    if pool:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _context() -> Any:
    """Where it can, a worker is forked from a process that has imported the lessons already."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([worker.__name__])
    return multiprocessing.get_context("forkserver")
