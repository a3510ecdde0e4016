import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack

import orjson
import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.server import CHECKOUT, ROOT, free_port, listens, serving
from tests.browser.driver import until
from tests.browser.test_files import upload
from tests.browser.test_serving import REQUEST, channel

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
FAINTEST = """async (stage) => {
  const seen = (each) => each ? getComputedStyle(each).opacity * seen(each.parentElement) : 1;
  let faintest = 1;
  do {
    await new Promise((later) => setTimeout(later, 100));
    faintest = Math.min(faintest, seen(stage));
  } while (stage.ariaBusy === "true");
  return faintest;
}"""


def port_of(server):
    return int(server.url.rpartition(":")[2])


def test_only_a_classroom_answers_on_other_addresses(server, new_student, monkeypatch):
    def reachable(running):
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.2", port_of(running))) == 0

    monkeypatch.setenv("SHATTERLINE_ROOM", "http://127.0.0.2:1")
    assert not reachable(server)
    with serving([*CHECKOUT, "--classroom"]) as room:
        assert reachable(room)
        student = new_student(room.url).open("fit?n=3")
        student.click("share")
        expect(student["share-link"]).to_have_value("http://127.0.0.2:1/fit?n=3")


def test_the_page_outlasts_a_restart(new_student):
    with serving() as first:
        student = new_student(first.url).open("loss?x=1,2,3&y=1,3,2")
    expect(student["alert"]).to_contain_text("cannot be reached")
    student.page.wait_for_timeout(4000)  # By now Streamlit would have put its dialog in the way.
    student.hold(0, -30)
    student.page.mouse.up()
    moved = student.points()
    assert moved[0][1] > 1
    with serving(port=port_of(first)):
        expect(student["alert"]).to_be_empty(timeout=60_000)
        student.settle()
        assert student.points() == moved
        student.reads(w1=(2 - moved[0][1]) / 2)


def test_the_page_outlasts_a_network_that_falls_silent(student, server):
    """A suspended server closes no connection, and nor does a dead network."""
    student.open("loss?x=1,2,3&y=1,3,2")
    os.kill(server.pid, signal.SIGSTOP)
    try:
        student.hold(0, -30)
        student.page.mouse.up()
        moved = student.points()
        expect(student["alert"]).to_contain_text("cannot be reached")
    finally:
        os.kill(server.pid, signal.SIGCONT)
    expect(student["alert"]).to_be_empty()
    student.settle()
    assert student.points() == moved
    student.reads(w1=(2 - moved[0][1]) / 2)


def test_a_slow_rerun_does_not_fade_the_lesson(offline_student):
    student = offline_student.open("overfit?n=3000&degree=20&penalty=lasso&check=kfold")
    student["view-penalty"].click()
    assert student["stage"].evaluate(FAINTEST) == 1


def test_a_class_is_answered_by_workers_that_get_its_files_and_leave_with_it(server, student):
    def workers():
        return [each for each in psutil.Process(server.pid).children() if each.status() != "zombie"]

    with ExitStack() as stack:
        sockets = [stack.enter_context(channel(server, server.url)) for _ in range(5)]
        until(lambda: len(workers()) >= 2)
        for k, each in enumerate(sockets):
            each.send(orjson.dumps(REQUEST | {"state": {"x": [0, 1], "y": [0, k]}}), text=True)
        slopes = [orjson.loads(each.recv())["scene"]["values"]["best_w1"] for each in sockets]
        assert slopes == [0, 1, 2, 3, 4]
        upload(student.open("fit"), b"a,b\n1,5\n2,9\n")
        student.reads(rows=2)
        student.page.goto("about:blank")
    until(lambda: not workers())


@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="nginx is not installed")
def test_a_replica_stops_during_a_drag_and_nothing_is_lost(new_student, tmp_path):
    command, port = [*CHECKOUT, "--server.baseUrlPath=shatterline"], free_port()
    with serving(command) as one, serving(command) as two:
        shipped = (
            (ROOT / "deploy/nginx.conf")
            .read_text()
            .replace("listen 8080", f"listen 127.0.0.1:{port}")
        )
        shipped = shipped.replace(":8501 ", f":{port_of(one)} ").replace(
            ":8502 ", f":{port_of(two)} "
        )
        folders = "".join(
            f"{k}_temp_path {k};" for k in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        around = "daemon off; master_process off; pid pid; events {} http { access_log off;"
        (tmp_path / "nginx.conf").write_text(f"{around}{folders}{shipped}}}")
        nginx = subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"])
        try:
            until(lambda: listens(port))
            student = new_student(f"http://127.0.0.1:{port}/shatterline").open("loss")
            upload(student, b"u,v\n" + b"".join(b"%d,%d\n" % (k, k % 7) for k in range(400)))
            student.click("button-use")
            before = student.value("own-error")
            student.hold(0, -20, "line-handle")
            busy = max((one, two), key=lambda each: len(psutil.Process(each.pid).net_connections()))
            os.kill(busy.pid, signal.SIGKILL)
            x, y = student.centre("line-handle")
            student.page.mouse.move(x, y - 30, steps=3)
            student.page.mouse.up()
            link = student.link()
            student.settle()
            after = student.value("own-error")
            expected = (
                sum((k % 7 - float(link["w0"]) - float(link["w1"]) * k) ** 2 for k in range(400))
                / 2
            )
            assert before != after == pytest.approx(expected)
            expect(student["stage"]).to_have_attribute("data-live", "true")
            assert student.link() == link
        finally:
            nginx.kill()
            nginx.wait()
