"""All live classes of this server, by their codes."""

import asyncio

from ui.server.classes import messages
from ui.server.classes.codes import code_in_turn
from ui.server.classes.messages import RefusalError
from ui.server.classes.room import Room

AWAY_SECONDS = 15 * 60
IDLE_SECONDS = 3 * 60 * 60
MOST_ENDED = 50  # They are kept for a while, so that a late phone still gets the slides.


class Hall:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.timers: dict[str, asyncio.TimerHandle] = {}

    def for_student(self, code: str) -> Room:
        if code not in self.rooms:
            raise RefusalError("unknown")
        if sum(len(room.phones) for room in self.rooms.values()) >= messages.MOST_ON_SERVER:
            raise RefusalError("crowded", messages.MOST_ON_SERVER)
        return self.rooms[code]

    async def for_lecturer(self, code: str, key: str) -> Room:
        """The class is made if this server lacks it, as it does after a restart."""
        if code not in self.rooms and await code_in_turn(key) == code and code not in self.rooms:
            self._make_room()
            self.rooms[code] = Room(key)
            self.touch(code)
        if code not in self.rooms or not self.rooms[code].is_steered_by(key):
            raise RefusalError("not_yours")
        return self.rooms[code]

    def _make_room(self) -> None:
        ended = [code for code, room in self.rooms.items() if room.is_ended]
        for code in ended[:-MOST_ENDED]:
            self._drop(code)
        running = {code: room for code, room in self.rooms.items() if not room.is_ended}
        if len(running) >= messages.MOST_CLASSES:
            empty = [code for code, room in running.items() if not (room.lecturer or room.phones)]
            if not empty:
                raise RefusalError("classes", messages.MOST_CLASSES)
            self._drop(empty[0])

    def touch(self, code: str) -> None:
        """The lecturer has come, gone or shown something. The time until it is idle starts anew."""
        if code not in self.rooms:
            return
        if code in self.timers:
            self.timers[code].cancel()
        room = self.rooms[code]
        seconds = IDLE_SECONDS if room.lecturer or room.is_ended else AWAY_SECONDS
        self.timers[code] = asyncio.get_running_loop().call_later(seconds, self._drop, code)

    def _drop(self, code: str) -> None:
        self.timers.pop(code).cancel()
        self.rooms.pop(code).dismiss("idle")


HALL = Hall()
