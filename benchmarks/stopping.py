"""From a signal until every process has gone, during a scene, a post and an upload."""

import os
import signal
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import orjson
import psutil
from websockets.sync.client import connect

from benchmarks.load import HEAVY
from benchmarks.server import serving


def is_running(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def seconds_to_stop(number: signal.Signals) -> float:
    heavy = orjson.dumps({"lesson": "overfit", "language": "en", "state": HEAVY})
    with (
        serving(start_new_session=True) as server,
        connect(f"{server.url.replace('http', 'ws')}/stage/live", proxy=None) as socket,
        closing(HTTPConnection(server.url.removeprefix("http://"))) as post,
        closing(HTTPConnection(server.url.removeprefix("http://"))) as upload,
    ):
        socket.send(heavy, text=True)
        socket.recv()
        upload.request("POST", "/stage/files", b"the start", {"Content-Length": "1000"})
        post.request("POST", "/stage/reply", heavy.replace(b"5000", b"4999"))
        socket.send(heavy.replace(b"5000", b"4998"), text=True)
        time.sleep(0.2)
        processes, start = server.processes(), time.perf_counter()
        send = os.killpg if number == signal.SIGINT else os.kill  # Ctrl+C reaches the group.
        send(server.pid, number)
        while any(map(is_running, processes)):
            time.sleep(0.01)
        return time.perf_counter() - start


if __name__ == "__main__":
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
        print(f"{each.name}: {seconds_to_stop(each):.2f} s; target 2 s")
