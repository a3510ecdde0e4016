import os
import signal
import sys
from pathlib import Path

import pytest

from tests.browser.driver import until
from tests.server.room import is_alive, opened, reply, request, slope


def complaints(room):
    usual = ("Uvicorn server started", "Aborted!")  # Streamlit's own lines.
    lines = filter(None, room.log().splitlines())
    return [line for line in lines if not any(each in line for each in usual)]


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)],
    ids=["Ctrl+C", "terminated", "killed"],
)
def test_a_signal_ends_every_process_quietly_in_the_middle_of_work(
    new_stall, tmp_path_factory, send, number
):
    scene, post, file = stalls = new_stall(), new_stall(), new_stall()
    temporary = tmp_path_factory.mktemp("server")
    with opened(TMPDIR=str(temporary)) as room:
        for route in ("files", "reply", "qr"):
            room.post(route, b"the start", {"Content-Length": "1000"})
        room.ask(request(scene.state))
        room.post("reply", request(post.state))
        room.ask(request(room.upload(file.file(20_000))))
        for stall in stalls:
            stall.begun()
        processes = room.processes()
        send(room.server.pid, number)
        until(lambda: not any(map(is_alive, processes)))
        said = complaints(room)
    if number == signal.SIGKILL:  # Python then removes the workers' semaphores, and says so.
        assert all("resource_tracker" in line for line in said)
    else:
        assert said == []
        assert list(temporary.glob("shatterline-*")) == []


def test_streamlit_runs_the_app_too():
    with opened([Path(sys.executable).with_name("streamlit"), "run", "app.py"]) as room:
        assert slope(reply(room.ask(request()))) == 2
        processes = room.processes()
        os.killpg(room.server.pid, signal.SIGINT)
        until(lambda: not any(map(is_alive, processes)))
        assert complaints(room) == []
