import os
import signal
import socket
from urllib.request import urlopen

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.server import CHECKOUT, free_port, serving
from tests.browser.driver import until
from tests.browser.hall import PHONE, has, press, spread, start_class, vote
from tests.browser.nginx import needs_nginx, port_of, proxying, shipped
from tests.browser.test_files import upload

NOTE_A_DIALOG = """() => new MutationObserver(() => {
  window.sawDialog ||= Boolean(document.querySelector("[data-testid=stDialog]"));
}).observe(document.body, { childList: true })"""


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
        student.page.evaluate(NOTE_A_DIALOG)
    expect(student["alert"]).to_contain_text("cannot be reached")
    student.page.wait_for_function("window.sawDialog")  # Streamlit's, which would lock the page.
    expect(student["stDialog"]).to_have_count(0)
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


@needs_nginx
def test_a_replica_stops_during_a_drag_and_nothing_is_lost(new_student, tmp_path):
    command, port = [*CHECKOUT, "--server.baseUrlPath=shatterline"], free_port()
    with (
        serving(command) as one,
        serving(command) as two,
        proxying(shipped(f"listen 127.0.0.1:{port};", one, two), tmp_path, port),
    ):
        student = new_student(f"http://127.0.0.1:{port}/shatterline").open("loss?view=surface")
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
            sum((k % 7 - float(link["w0"]) - float(link["w1"]) * k) ** 2 for k in range(400)) / 2
        )
        assert before != after == pytest.approx(expected)
        expect(student["stage"]).to_have_attribute("data-live", "true")
        assert student.link() == link


@needs_nginx
def test_a_class_keeps_to_one_replica_and_moves_when_it_stops_in_mid_poll(new_student, tmp_path):
    command, port = [*CHECKOUT, "--server.baseUrlPath=shatterline"], free_port()
    base = f"http://127.0.0.1:{port}/shatterline"

    def replica(url):
        with urlopen(f"{url}/stage/replica?code={code}", b"") as answer:
            return answer.read()

    with (
        serving(command) as one,
        serving(command) as two,
        proxying(shipped(f"listen 127.0.0.1:{port};", one, two), tmp_path, port),
    ):
        lecturer = new_student(base)
        code = start_class(lecturer, "fit?chapter=residuals")
        phones = [new_student(base, PHONE).open(f"join?code={code.lower()}") for _ in range(3)]
        vote(phones[0], 1)
        has(lecturer, "poll", 1)
        (home,) = (
            each for each in (one, two) if replica(f"{each.url}/shatterline") == replica(base)
        )
        os.kill(home.pid, signal.SIGKILL)
        vote(phones[1], 3)
        has(lecturer, "poll", 2)
        has(lecturer, "class-size", 3)

        with serving(command, port=port_of(home)):  # The proxy now sends newcomers here again.
            until(lambda: replica(base) == replica(f"{home.url}/shatterline"))
            vote(phones[2].reload(), 3)
            has(lecturer, "poll", 3)
            has(lecturer, "class-size", 3)
            press(lecturer)
            press(lecturer)
            until(lambda: spread(lecturer) == spread(phones[0]) == ["1", "0", "2"])
            has(lecturer, "class-code", code)
