"""A trip to a worker costs as much as a quick scene. So when a class drags, scenes share a trip."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import NamedTuple

from ui.server import worker
from ui.server.processes import DEATHS, Worker
from ui.server.worker import Response

MOST_SCENES = 10
MOST_SECONDS = 0.5


class Order(NamedTuple):
    request: bytes
    last_reply: bytes | None
    response: asyncio.Future[Response | None]


class Batches:
    """Nobody waits for a batch to fill: a free worker takes whatever has gathered."""

    def __init__(self, lend: Callable[[], AbstractAsyncContextManager[Worker]], most: int) -> None:
        self.lend = lend
        self.most_workers = most
        self.orders: list[Order] = []
        self.runners: list[asyncio.Task[None]] = []

    async def respond(self, request: bytes, last_reply: bytes | None) -> Response | None:
        """None if some scene of the batch turned out slow. Each then has to go by itself."""
        order = Order(request, last_reply, asyncio.get_running_loop().create_future())
        self.orders.append(order)
        self.runners = [each for each in self.runners if not each.done()]
        if len(self.runners) < self.most_workers:
            self.runners.append(asyncio.create_task(self._run()))
        return await order.response

    async def _run(self) -> None:
        while self.orders:
            async with self.lend() as taken:
                batch, self.orders = self.orders[:MOST_SCENES], self.orders[MOST_SCENES:]
                if batch:
                    await _fill(batch, taken)


async def _fill(batch: list[Order], taken: Worker) -> None:
    responses: list[Response | None] = [None] * len(batch)
    with suppress(TimeoutError, *DEATHS):
        asked = [(order.request, order.last_reply) for order in batch]
        responses[:] = await taken.run(MOST_SECONDS, worker.respond_to_each, asked)
    for order, response in zip(batch, responses, strict=True):
        if not order.response.cancelled():
            order.response.set_result(response)
