"""A classroom on loopback: students who are connected to Streamlit, and drag over the live channel.

A dragging student sends the next state as soon as the last is answered, but at most 60 a second.
The students run on the same two cores as the server. As in a browser, messages are compressed, and
replies come as changes.
"""

import argparse
import asyncio
import re
import statistics
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin, Subprotocol

from benchmarks.server import Server, serving
from core.data.points import noisy_line
from core.theory.concepts import PATTERNS

Move = Callable[[float], dict[str, Any]]
"""From a share between 0 and 1, which differs each time, to a state."""

X, Y = (column.tolist() for column in vars(noisy_line(12, 1, 1)).values())
SECONDS = 3
PACE = 60


def _points(t: float, n: int = 12) -> dict[str, Any]:
    return {"x": X[:n], "y": [round(4 * t, 3), *Y[1:n]]}


MOVES: dict[str, Move] = {
    "fit": _points,
    "loss": _points,
    "systems": lambda t: _points(t, 3),
    "likelihood": _points,
    "features": lambda t: {"px": X * 3, "py": Y * 3, "pz": [round(t, 3), *(X + Y + X)[1:]]},
    "concepts": lambda t: {"pick": PATTERNS[int(80 * t)]},
    "pac": lambda t: {"hx": [round(t, 3), 0.7], "hy": [0.3, 0.7]},
    "shatter": lambda t: _points(t, 4),
    "srm": lambda t: {"ends": [round(t / 5, 3), 0.25, 0.4, 0.6, 0.75, 0.9]},
    "overfit": lambda t: {
        "function": "sine",
        "x": [k / 24 for k in range(25)],
        "y": [round(t, 3), *Y, *Y],
    },
    "bias-variance": lambda t: {"shape": [round(t, 3), -0.866, -0.866, 0, 0.866, 0.866, 0]},
}
HEAVY = {"n": 5000, "degree": 20, "view": "penalty", "penalty": "lasso", "check": "kfold"}


def live(url: str) -> connect:
    address = f"{url.replace('http', 'ws')}/stage/live"
    return connect(address, origin=Origin(url), proxy=None, compression="deflate", max_size=None)


async def ask(socket: ClientConnection, slug: str, state: dict[str, Any]) -> float:
    """Seconds until the scene has come."""
    start = time.perf_counter()
    await socket.send(
        orjson.dumps({"lesson": slug, "language": "en", "state": state, "moving": True}), text=True
    )
    if re.search(rb'"scene":\[?null', reply := await socket.recv(decode=False)):
        raise RuntimeError(reply)
    return time.perf_counter() - start


async def drag(socket: ClientConnection, slug: str, phase: float) -> list[float]:
    end, delays = time.perf_counter() + SECONDS, list[float]()
    while time.perf_counter() < end:
        delays.append(await ask(socket, slug, MOVES[slug]((phase + 0.0137 * len(delays)) % 1)))
        await asyncio.sleep(max(0, 1 / PACE - delays[-1]))
    return delays


async def crowd(server: Server, sockets: list[ClientConnection], slug: str) -> str:
    """The rate is the slowest student's, and the CPU time that of all the server's processes."""
    before = server.cpu_seconds()
    runs = await asyncio.gather(*(drag(s, slug, k / 101) for k, s in enumerate(sockets)))
    delays = [delay for run in runs for delay in run]
    return (
        f"{len(sockets)} drag {slug}: {min(map(len, runs)) / SECONDS:.0f} scenes/s each, "
        f"p95 {1000 * statistics.quantiles(delays, n=20)[-1]:.0f} ms, "
        f"{1000 * (server.cpu_seconds() - before) / len(delays):.2f} ms of CPU a scene"
    )


async def open_page(socket: ClientConnection) -> None:
    """Have Streamlit run a lesson, as it does for a browser."""
    message = BackMsg()
    message.rerun_script.page_name = "fit"
    await socket.send(message.SerializeToString())
    while b"stage-fit" not in await socket.recv(decode=False):
        pass


async def classroom(server: Server, slugs: list[str]) -> None:
    base, origin = server.url.replace("http", "ws"), Origin(server.url)
    async with AsyncExitStack() as stack:
        sockets = []
        for _ in range(100):
            page = connect(
                f"{base}/_stcore/stream",
                origin=origin,
                proxy=None,
                max_queue=None,
                subprotocols=[Subprotocol("streamlit")],
            )
            await open_page(await stack.enter_async_context(page))
            sockets.append(await stack.enter_async_context(live(server.url)))
        for slug in slugs:
            await asyncio.gather(*(ask(s, slug, MOVES[slug](0.5)) for s in sockets[:30]))
            print(await crowd(server, sockets[:30], slug), flush=True)
        print(await crowd(server, sockets, "fit"))
        heavy = asyncio.create_task(ask(sockets[-1], "overfit", HEAVY))
        beside = await crowd(server, sockets[:30], "fit")
        print(f"beside a request of {await heavy:.1f} s, {beside}")
        print(f"100 connected: {server.megabytes():.0f} MB of PSS in all processes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=list(MOVES))
    with serving() as server:
        asyncio.run(asyncio.wait_for(classroom(server, parser.parse_args().lessons), 300))


if __name__ == "__main__":
    main()
