"""The slides that a class has been shown. Each is drawn once in each language, for all phones."""

import asyncio
import zlib
from collections.abc import Callable
from functools import cache
from itertools import count

import msgspec
from msgspec import Raw

from ui.course import short_setup_of
from ui.scene.messages import as_json
from ui.scene.words import LANGUAGES
from ui.server.classes.messages import LECTURER_BYTES, MOST_SLIDES, Cue, RefusalError
from ui.server.incoming import MOST_CHARACTERS, Request
from ui.server.pool import POOL, Browser

_versions = count(1)


@cache
def short_setup(slug: str, language: str) -> Raw:
    return Raw(as_json(short_setup_of(slug, language)))


def _request(cue: Cue, language: str) -> Request:
    room = cue.room and {"pool": cue.room.pool, "answers": list(cue.room.answers.values())}
    asked = cue.question | {"language": language, "opening": True, "room": room}
    if len(text := msgspec.json.encode(asked)) > MOST_CHARACTERS:
        raise RefusalError("too_large", MOST_CHARACTERS // 1000)
    if (request := Request.read(text)) is None:
        raise RefusalError("unreadable")
    # Only the lecturer could bring a file that is missing, and she has tried.
    return next((request.with_(lacking=file.key) for file in request.files), request)


class Slide:
    def __init__(self, cue: Cue, before: "Slide | None") -> None:
        # A raw part would keep the whole message that it came in.
        self.cue = msgspec.structs.replace(cue, slide=cue.slide.copy(), shown=cue.shown.copy())
        self.size = len(msgspec.json.encode(cue))
        request = _request(cue, LANGUAGES[0])
        self.lesson = str(request.sent["lesson"])
        self.places = {student: k for k, student in enumerate(cue.room.answers if cue.room else ())}
        # A file may have come since the slide was drawn without it.
        same = (
            before
            if before and before.drawn_from == self.drawn_from and not request.files
            else None
        )
        self.version: int = same.version if same else next(_versions)
        self.replies: dict[str, asyncio.Task[bytes]] = same.replies if same else {}

    @property
    def drawn_from(self) -> object:
        return self.cue.question, self.cue.room, list(self.places)


class Slides:
    def __init__(self, on_drawn: Callable[[], None]) -> None:
        self.by_id: dict[str, Slide] = {}
        self.on_drawn = on_drawn
        # One language after the other, so that both find the worker's caches warm from hers.
        self.turn, self.browser = asyncio.Lock(), Browser()

    def put(self, cue: Cue) -> None:
        """When they are too many, the oldest go."""
        self.by_id[cue.id] = Slide(cue, self.by_id.get(cue.id))
        for oldest in [name for name in self.by_id if name != cue.id]:
            size = sum(slide.size for slide in self.by_id.values())
            if len(self.by_id) <= MOST_SLIDES and size <= LECTURER_BYTES:
                break
            del self.by_id[oldest]

    def reply(self, slide: Slide, language: str) -> bytes | None:
        """Deflated once for all phones. None until it has been drawn, which this sets off."""
        if language not in slide.replies:
            slide.replies[language] = asyncio.create_task(self._draw(slide, language))
            slide.replies[language].add_done_callback(lambda _: self.on_drawn())
        drawing = slide.replies[language]
        return drawing.result() if drawing.done() else None

    async def _draw(self, slide: Slide, language: str) -> bytes:
        async with self.turn:
            newest = self.by_id.get(slide.cue.id)
            if newest is None or newest.version != slide.version:
                return b""  # Nobody will ask for it again.
            response = await POOL.respond(self.browser, _request(slide.cue, language))
        return zlib.compress(response.reply)
