import json
import subprocess
import sys
import venv
from pathlib import Path

import numpy
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from benchmarks.server import CHECKOUT, ROOT, serving

REQUEST = {"lesson": "fit", "language": "en", "state": {"x": [0, 1], "y": [1, 3]}}


def channel(server, origin):
    return connect(f"{server.url.replace('http', 'ws')}/stage/live", origin=origin, proxy=None)


def test_the_channel_answers_its_own_pages_only(server):
    with channel(server, server.url) as socket:
        socket.send(json.dumps(REQUEST | {"frames": 7, "selected": "x"}))
        assert json.loads(socket.recv())["scene"]["values"]["best_w1"] == 2
    for origin in ("http://elsewhere.invalid", "null"):
        with pytest.raises(InvalidStatus), channel(server, origin):
            pass


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("0" * 400_001, 1009),
        ("{", 1003),
        ("[]", 1003),
        (json.dumps(REQUEST | {"lesson": "a"}), 1003),
    ],
    ids=["long", "broken", "list", "unknown"],
)
def test_the_channel_closes_on_what_the_stage_never_sends(server, message, code):
    with channel(server, server.url) as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosedError) as closed:
            socket.recv()
    assert closed.value.rcvd.code == code


def test_a_port_in_use_is_named(server):
    port = server.url.rpartition(":")[2]
    ended = subprocess.run([*CHECKOUT, "--port", port], cwd=ROOT, capture_output=True, text=True)
    assert f"port {port} is in use" in ended.stderr


def test_the_wheel_runs_from_any_folder_and_under_a_base_path(new_student, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT)
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    wheel = next(tmp_path.glob("*.whl"))
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel
    )
    packages = next((tmp_path / "env/lib").glob("*/site-packages"))
    (packages / "dependencies.pth").write_text(str(Path(numpy.__file__).parents[1]))

    script = "from shatterline import core; print(core.least_squares([0, 1], [1, 3]).weights)"
    assert run(python, "-c", script).stdout == "[1. 2.]\n"
    command = [tmp_path / "env/bin/shatterline", "--no-browser", "--server.baseUrlPath=course"]
    with serving(command, tmp_path) as installed:
        student = new_student(f"{installed.url}/course").open("fit?data=anscombe1&lang=hr")
        expect(student["stage"]).to_have_attribute("data-live", "true")
        expect(student["w1"]).to_have_text("0,5001")
        student.drag(0, -50)
        moved = student.points()
        assert student.visit("Prilagodi pravac").points() == moved
