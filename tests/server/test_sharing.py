"""The server here has three workers, no time limit to speak of, and room for six files."""

import json
import os
import signal

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.browser.driver import until
from tests.server.room import LINE, is_alive, opened, reply, request, slope
from ui.scene.changes import changed

LARGE = 20_000  # Rows.


def test_work_ends_when_its_socket_closes_or_its_post_is_dropped(room, new_stall):
    for send in (room.ask, lambda text: room.post("reply", text)):
        stall = new_stall()
        connection = send(request(stall.state))
        process = stall.begun()
        connection.close()
        until(lambda process=process: not is_alive(process))


def test_a_newer_state_at_rest_overtakes_slow_work(room, stall):
    socket = room.ask(request(stall.state, tag="slow"))
    process = stall.begun()
    socket.send(request(tag="newer"))
    assert reply(socket)["tag"] == "newer"
    until(lambda: not is_alive(process))


def test_of_the_states_that_arrive_during_a_scene_only_the_newest_is_answered(room, stall):
    socket = room.ask(request(stall.state, tag="1", moving=True))
    stall.begun()
    for tag in "234":
        socket.send(request(tag=tag, moving=True))
    socket.ping().wait()
    stall.release()
    assert reply(socket)["tag"] == "1"
    assert reply(socket)["changes"]["tag"] == ["4"]


def test_one_browser_holds_one_worker_however_many_sockets_it_has(room, stall):
    tabs = [room.ask(request(stall.state, selected=k), browser="ana") for k in range(4)]
    stall.begun()
    assert slope(reply(room.ask(request(), browser="ivo"))) == 2
    assert len(stall.processes()) == 1
    stall.release()
    assert [slope(reply(tab)) for tab in tabs] == [2] * 4


def test_a_newcomer_is_answered_while_a_class_waits_for_one_slow_link(room, stall):
    students = [room.ask(request(stall.state, tag=str(k))) for k in range(30)]
    stall.begun(3)
    assert slope(reply(room.ask(request()))) == 2
    assert len(stall.processes()) == 3  # The other 27 were not even tried.
    stall.release()
    assert [reply(each)["tag"] for each in students] == [str(k) for k in range(30)]


def test_students_who_were_quick_and_turn_slow_together_stall_nobody(room, new_stall):
    bystander, *students = sockets = [room.ask(request()) for _ in range(5)]
    for socket in sockets:
        reply(socket)
    stalls = [new_stall() for _ in students]
    for socket, stall in zip(students, stalls, strict=True):
        socket.send(request(stall.state))
    processes = [stall.begun() for stall in stalls]
    bystander.send(request(tag="again"))
    assert reply(bystander) == {"changes": {"tag": ["again"]}}
    until(lambda: sum(map(is_alive, processes)) == 2)


def test_drags_that_share_a_trip_get_their_own_scenes_also_if_one_of_them_turns_slow(room, stall):
    slow, *others = sockets = [room.ask(request()) for _ in range(12)]
    last = [reply(socket) for socket in sockets]
    slow.send(request(stall.state, moving=True))
    for k, socket in enumerate(others):
        socket.send(request({"x": [0, 1], "y": [0, k]}, moving=True))
    for k, socket in enumerate(others):
        assert slope(changed(last[k + 1], reply(socket)["changes"])) == k
    stall.release()
    assert slope(changed(last[0], reply(slow)["changes"])) == 2


def test_a_worker_that_dies_is_logged_and_replaced_and_disconnects_nobody(room, new_stall):
    def deaths():
        return room.log().count("A worker process died")

    busy, idle, doomed = new_stall(), new_stall(), new_stall()
    before = deaths()
    socket = room.ask(request(busy.state))
    os.kill(busy.begun(), signal.SIGKILL)
    process = busy.begun(2)
    busy.release()
    assert slope(reply(socket)) == 2
    assert deaths() == before + 1

    os.kill(process, signal.SIGKILL)
    until(lambda: not is_alive(process))
    idle.release()
    socket.send(request(idle.state, tag="next"))
    assert reply(socket) == {"changes": {"tag": ["next"]}}
    assert deaths() == before + 2

    socket.send(request(doomed.state))
    for attempt in (1, 2):
        os.kill(doomed.begun(attempt), signal.SIGKILL)
    assert "The fault is ours" in str(reply(socket)["changes"]["problems"])


@pytest.mark.parametrize("rows", [10, LARGE])
def test_a_file_is_read_once_and_stalls_nobody_meanwhile(room, stall, rows):
    state = room.upload(stall.file(rows))
    first = room.ask(request(state))
    process = stall.begun()
    assert slope(reply(room.ask(request(room.upload(b"a,b\n0,1\n1,6"))))) == pytest.approx(5)
    stall.release()
    assert slope(reply(first)) == pytest.approx(3)
    if is_alive(process):
        os.kill(process, signal.SIGKILL)  # What it had in its memory does not count.
    for socket in [room.ask(request(state)) for _ in range(4)]:
        assert slope(reply(socket)) == pytest.approx(3)
    assert len(stall.processes()) == 1


def test_a_file_stays_while_its_request_waits_and_others_make_room(room, new_stall):
    ahead, behind = new_stall(), new_stall()
    unused = room.upload(b"a,b\n0,0\n1,7")
    room.ask(request(room.upload(ahead.file(LARGE))))
    ahead.begun()
    behind.release()
    state = room.upload(behind.file(LARGE))
    sockets = [room.ask(request(state)) for _ in range(3)]
    for k in range(10):
        room.upload(b"a,b\n0,0\n2,%d" % k)
    assert reply(room.ask(request(unused)))["need"] == unused["source"][0]
    assert behind.processes() == []
    ahead.release()
    assert [slope(reply(each)) for each in sockets] == pytest.approx([3] * 3)
    assert len(behind.processes()) == 1


def test_a_request_can_come_as_changes_to_the_last(room):
    socket = room.ask(request())
    reply(socket)
    socket.send(json.dumps({"changes": {"state": {"y": {"1": [8]}}}}))
    assert reply(socket)["changes"]["scene"]["values"]["best_w1"] == [7]
    socket.send(json.dumps({"changes": {"state": {"y": {"2": [8]}}}}))
    with pytest.raises(ConnectionClosedError):
        reply(socket)


def test_at_the_limit_work_ends_with_advice_and_a_link_opens_on_the_default(new_stall):
    link, edit = new_stall(), new_stall()
    with opened(SCENE_SECONDS="1") as room:
        croatian = room.ask(request(edit.state, language="hr"))
        students = [room.ask(request(link.state, opening=True)) for _ in range(10)]
        refused = reply(croatian)
        assert refused["scene"] is None
        assert "Uzmi manje redaka" in refused["problems"][-1]
        for opening in map(reply, students):
            assert "fewer rows" in opening["problems"][-1]
            assert opening["scene"]
            assert opening["state"]["y"] != LINE["y"]
        assert len(link.processes()) <= 4  # Those who still waited were told without a try.
        until(lambda: not any(map(is_alive, link.processes() + edit.processes())))
