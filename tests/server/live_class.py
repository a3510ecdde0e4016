"""A lecturer and phones who talk to a live class's socket without a browser."""

import json
import zlib
from functools import cache

from websockets.sync.client import connect

from ui.server.classes.codes import code_of

CHOICE = {"q#1": {"size": 1, "options": 3}}


def cue(name="a", state=None, **others):
    question = {"lesson": "fit", "state": state or {"x": [0, 1], "y": [1, 3]}}
    return {"id": name, "question": question, "slide": {"id": name}, "shown": {}} | others


@cache
def key_and_code(number):
    key = f"{number:064x}"
    return key, code_of(key)


class Party:
    """`told` has the newest of each kind of news."""

    def __init__(self, socket):
        self.socket, self.told, self.answers = socket, {}, {}

    def send(self, kind, **message):
        self.socket.send(json.dumps({"type": kind, **message}))
        return self

    def until(self, condition):
        while not condition(self):
            line, _, attached = self.socket.recv(timeout=30).partition(b"\n")
            news = json.loads(line)
            self.told |= news | (
                {"reply": json.loads(zlib.decompress(attached))} if attached else {}
            )
            self.answers |= {(poll, who): row for poll, who, row in news.get("answers", ())}
        return self

    def hears(self, name):
        self.told.pop(name, None)
        return self.until(lambda _: name in self.told).told[name]

    def answer(self, numbers, poll="q#1"):
        assert self.send("answer", answers={poll: numbers}).hears("heard") == {poll: numbers}


def dial(url, code, connections, query=""):
    address = f"{url.replace('http', 'ws')}/stage/class?code={code}{query}"
    return Party(connections.enter_context(connect(address, proxy=None, max_queue=None)))


class LiveClass:
    def __init__(self, room, number):
        self.room = room
        self.key, self.code = key_and_code(number)

    def dial(self, query=""):
        return dial(self.room.server.url, self.code, self.room.connections, query)

    def steer(self, **others):
        hello = {"key": self.key, "cues": [cue()], "live": "a", "polls": CHOICE} | others
        return self.dial("&steer").send("steer", **hello)

    def start(self, **others):
        return self.steer(**others).until(lambda lecturer: "size" in lecturer.told)

    def knock(self, number, language="en"):
        return self.dial().send("join", student=name_of(number), language=language)

    def join(self, number, language="en"):
        return self.knock(number, language).until(lambda phone: "reply" in phone.told)


def name_of(number):
    return f"{number:016x}"
