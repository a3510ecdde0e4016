"""A live class at the level of its socket: who may do what, the limits, and rebuilding."""

import asyncio
from contextlib import suppress
from hashlib import sha256
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.live_class import LiveClass, cue, key_and_code, name_of
from tests.server.room import slope
from ui.course import lesson_named
from ui.server.classes import hall, messages
from ui.server.classes.codes import LETTERS
from ui.server.classes.messages import RefusalError

_numbers = count(1)


@pytest.fixture
def live(room):
    return LiveClass(room, next(_numbers))


def test_the_code_of_a_key_is_short_and_the_same_on_any_server(room, live):
    assert room.post("code", live.key).getresponse().read().decode() == live.code
    assert len(live.code) == 6
    assert set(live.code) <= set(LETTERS) - set("01ILO")


def test_phones_get_each_slide_drawn_in_their_own_language(live):
    lecturer = live.start()
    live.code = live.code.lower()
    english, croatian = live.join(1), live.join(2, "hr")
    assert slope(english.told["reply"]) == slope(croatian.told["reply"]) == 2
    assert [each.told["setup"]["title"] for each in (english, croatian)] == [
        "Fit a line",
        "Prilagodi pravac",
    ]
    lecturer.send("show", cues=[cue("b", {"x": [0, 1], "y": [0, 5]})], live="b")
    assert slope(english.hears("reply")) == 5
    latecomer = live.join(3)
    assert (slope(latecomer.told["reply"]), list(latecomer.told["slides"])) == (5, ["a", "b"])
    assert slope(latecomer.send("look", language="en", slide="a").hears("reply")) == 2


def test_the_code_steers_nothing_whether_or_not_the_server_knows_the_class(live):
    other_key, _ = key_and_code(10**6)
    assert live.steer(key=other_key).hears("refused") == "not_yours"
    assert live.knock(1).hears("refused") == "unknown"
    live.start()
    assert live.steer(key=other_key).hears("refused") == "not_yours"
    assert live.join(1).send("show", ended=True).hears("refused") == "unreadable"
    assert slope(live.join(2).told["reply"]) == 2


@pytest.mark.parametrize(
    "numbers", [["hello"], [4], [0], [1.5], [1, 2], [], [1e101], [None], "1", [[1]]]
)
def test_an_answer_is_only_what_its_poll_asks_for(live, numbers):
    lecturer = live.start()
    assert live.join(1).send("answer", answers={"q#1": numbers}).hears("refused") == "unreadable"
    live.join(2).answer([2])
    assert lecturer.until(lambda _: lecturer.answers).answers == {("q#1", name_of(2)): [2]}


def test_one_phone_has_one_place_and_its_newest_answer_waits_for_the_lecturer(live):
    live.start().socket.close()
    first = live.join(1)
    first.answer([1])
    second = live.join(1)
    assert first.hears("refused") == "elsewhere"
    second.answer([3])
    back = live.start()
    assert (back.told["size"], back.answers) == (1, {("q#1", name_of(1)): [3]})


def test_a_rebuilt_class_is_still_locked_and_knows_its_students(live):
    lecturer = live.start(students=[name_of(7), name_of(8)], locked=True)
    assert live.knock(9).hears("refused") == "locked"
    assert live.join(8).told["seat"] == 1
    lecturer.send("show", live="a", locked=False).hears("size")
    assert live.join(9).told["seat"] == 2


def test_each_phone_learns_which_answer_is_its_own_and_no_other_name(live):
    lesson = lesson_named("fit")
    pool = lesson.story.chapters["room-lines"].gathering.pool(lesson.state())
    room = {"pool": pool, "answers": {name_of(5): [1, 2], name_of(6): [3, 4]}}
    live.start(cues=[cue(state={"chapter": "room-lines", "passed": [0]}, room=room)])
    phones = [live.join(k) for k in (6, 5, 4)]
    assert [phone.told["view"]["yours"] for phone in phones] == [1, 0, None]
    assert phones[0].told["reply"]["scene"]["panels"][0]["marks"][0]["rows"] == [[1, 2], [3, 4]]
    assert name_of(5) not in str(phones[0].told)


def test_an_ended_class_says_so_and_still_hands_out_its_slides(live):
    lecturer = live.start()
    phone = live.join(1)
    lecturer.send("show", live="a", ended=True)
    assert phone.hears("refused") == lecturer.hears("refused") == "ended"
    late = live.knock(2)
    assert (late.hears("refused"), late.told["slides"]) == ("ended", {"a": {"id": "a"}})
    assert live.steer().hears("refused") == "ended"


def test_too_much_or_too_often_is_refused_with_the_limit(live):
    lecturer = live.start()
    large = live.join(1).send("ping", padding="x" * 50_000)
    assert (large.hears("refused"), large.told["limit"]) == ("too_large", 50)
    hasty = live.join(2)
    with suppress(ConnectionClosed):
        for _ in range(10**4):
            hasty.send("ping")
    assert hasty.hears("refused") == "too_fast"
    huge = cue(state={"x": list(range(10**5))})
    assert lecturer.send("show", cues=[huge], live="a").hears("refused") == "too_large"


def test_five_hundred_from_one_address_get_in_and_the_next_is_told_the_limit(live):
    lecturer = live.start()
    phones = [live.knock(k) for k in range(500)]
    lecturer.until(lambda _: lecturer.told["size"] == 500)
    turned_away = live.knock(500)
    assert (turned_away.hears("refused"), turned_away.told["limit"]) == ("full", 500)
    for k, phone in enumerate(phones):
        phone.send("answer", answers={"q#1": [1 + k % 3]})
    lecturer.until(lambda _: len(lecturer.answers) == 500)
    assert lecturer.answers == {("q#1", name_of(k)): [1 + k % 3] for k in range(500)}


def test_classes_are_limited_and_idle_ones_make_room(monkeypatch):
    monkeypatch.setattr(messages, "MOST_CLASSES", 1)
    monkeypatch.setattr(hall, "AWAY_SECONDS", 0)
    (first_key, first), (second_key, second) = key_and_code(1), key_and_code(2)

    async def run():
        classes = hall.Hall()
        room = await classes.for_lecturer(first, first_key)
        room.lecturer = object()
        classes.touch(first)
        with pytest.raises(RefusalError, match="classes"):
            await classes.for_lecturer(second, second_key)
        room.lecturer = None
        classes.touch(first)
        await asyncio.sleep(0.01)
        with pytest.raises(RefusalError, match="unknown"):
            classes.for_student(first)
        assert await classes.for_lecturer(second, second_key) is classes.for_student(second)

    asyncio.run(run())


def test_a_slide_that_was_drawn_before_its_file_came_is_drawn_again(room, live):
    table = b"u,v\n1,4\n2,8\n"
    with_file = cue(state={"source": [sha256(table).hexdigest()[:32], "t.csv"]})
    lecturer = live.start(cues=[with_file])
    phone = live.join(1)
    assert phone.told["reply"]["problems"]
    assert room.upload(table) == with_file["question"]["state"]
    lecturer.send("show", cues=[with_file], live="a")
    assert slope(phone.hears("reply")) == 4
