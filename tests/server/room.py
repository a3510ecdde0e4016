"""A server of a test's own, and students who talk to it without a browser."""

import json
import os
import sys
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from tempfile import TemporaryFile

import psutil
from websockets.sync.client import connect

from benchmarks.server import serving
from tests.browser.driver import until

STALLING = (sys.executable, "-m", "tests.server.stalling", "--no-browser")
LINE = {"x": [0, 1], "y": [1, 3]}
"""Its slope is 2."""


def request(state=LINE, **others):
    return json.dumps({"lesson": "fit", "language": "en", "state": state} | others)


def reply(socket):
    return json.loads(socket.recv(timeout=30))


def slope(reply):
    return reply["scene"]["values"]["best_w1"]


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


class Stall:
    """Work that goes on until it is released. See stalling.py."""

    def __init__(self, path):
        self.path = path
        self.state = LINE | {"stall": str(path)}
        path.touch()

    def file(self, rows):
        """Its slope is 3."""
        cells = "".join(f"{k},{3 * k}\n" for k in range(rows))
        return f"stall {self.path}\nu,v\n{cells}".encode()

    def processes(self):
        return [int(line) for line in self.path.read_text().split()]

    def begun(self, times=1):
        until(lambda: len(self.processes()) >= times)
        return self.processes()[times - 1]

    def release(self):
        self.path.with_suffix(".go").touch()


class Room:
    def __init__(self, server, errors):
        self.server, self.errors = server, errors
        self.connections = ExitStack()

    def ask(self, text, browser=""):
        """On a new socket."""
        address = f"{self.server.url.replace('http', 'ws')}/stage/live?browser={browser}"
        socket = self.connections.enter_context(connect(address, proxy=None))
        socket.send(text)
        return socket

    def post(self, route, body, headers=()):
        connection = HTTPConnection(self.server.url.removeprefix("http://"), timeout=30)
        self.connections.callback(connection.close)
        connection.request("POST", f"/stage/{route}", body, dict(headers))
        return connection

    def upload(self, data):
        """The state that fits this file."""
        return {"source": [self.post("files", data).getresponse().read().decode(), "t.csv"]}

    def processes(self):
        return [each.pid for each in self.server.processes()]

    def log(self):
        return os.pread(self.errors.fileno(), 10**6, 0).decode()


@contextmanager
def opened(command=STALLING, **environment):
    with (
        TemporaryFile() as errors,
        serving(
            command, stderr=errors, env=os.environ | environment, start_new_session=True
        ) as server,
    ):
        room = Room(server, errors)
        with room.connections:
            yield room
