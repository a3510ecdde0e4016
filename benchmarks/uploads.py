"""Thirty students each upload a different 20 MB file and fit it, while a bystander drags.

As a browser does, each opens the preview first, and sends the file again only on `need`.
"""

import asyncio
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection

import numpy as np
import orjson

from benchmarks.load import MOVES, ask, live
from benchmarks.server import Server, serving
from ui.scene.changes import changed

STUDENTS = 30
MOST_SECONDS = 160
counts: Counter[str] = Counter()


def shared_rows() -> bytes:
    """250,000 rows of ten numbers."""
    rows = np.random.RandomState(0).uniform(10, 99, (250_000, 10))
    return "".join(("%.4f," * 9 + "%.4f\n") % tuple(row) for row in rows).encode()


def upload(server: Server, pieces: list[bytes]) -> str:
    connection = HTTPConnection(server.url.removeprefix("http://"))
    # Without a length, each piece would be copied, and that would hold up the bystander.
    connection.request(
        "POST", "/stage/files", pieces, {"Content-Length": str(sum(map(len, pieces)))}
    )
    return connection.getresponse().read().decode()


async def student(server: Server, number: int, rows: bytes) -> None:
    async def send() -> str:
        counts["uploads"] += 1
        head = ",".join(f"{name}{number}" for name in "abcdefghij") + "\n"
        return await asyncio.to_thread(upload, server, [head.encode(), rows])

    async with live(server.url) as socket:
        file, reply = [await send(), "own.csv"], {"need": None, "scene": None}
        for state in ({"upload": file}, {"source": file}):
            request = orjson.dumps({"lesson": "fit", "language": "en", "state": state})
            while True:
                await socket.send(request, text=True)
                message = orjson.loads(await socket.recv())
                reply = changed(reply, message.get("changes", [message]))
                if not reply["need"]:
                    break
                await send()
        counts["fits"] += bool(reply["scene"])


async def classroom(server: Server, rows: bytes) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(STUDENTS + 1))
    async with live(server.url) as bystander:
        await ask(bystander, "fit", {})
        print(f"idle: {server.megabytes():.0f} MB of PSS in {len(server.processes())} processes")
        start, delays, memory = time.perf_counter(), list[float](), list[float]()
        students = asyncio.gather(*(student(server, k, rows) for k in range(STUDENTS)))

        async def watch() -> None:
            while not students.done():
                memory.append(await asyncio.to_thread(server.megabytes))
                await asyncio.sleep(0.2)

        watching = asyncio.create_task(watch())
        while not students.done() and time.perf_counter() - start < MOST_SECONDS:
            delays.append(1000 * await ask(bystander, "fit", MOVES["fit"](time.time() % 1)))
            await asyncio.sleep(0.05)
        students.cancel()
        with suppress(asyncio.CancelledError):
            await asyncio.gather(students, watching)
    print(f"{counts['uploads']} uploads of {len(rows) / 1e6:.0f} MB and {counts['fits']} fits")
    print(f"in {time.perf_counter() - start:.0f} s, with {server.cpu_seconds():.0f} s of CPU")
    print(f"peak memory {max(memory):.0f} MB of PSS in all processes; target 1,500")
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"the bystander's {len(delays)} scenes: median {cuts[49]:.0f} ms, "
        f"p99 {cuts[98]:.0f} ms, slowest {max(delays):.0f} ms; target 200"
    )


def main() -> None:
    with serving() as server:
        asyncio.run(classroom(server, shared_rows()))


if __name__ == "__main__":
    main()
