"""A request as the server sees it: just enough to decide where and when it is answered."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import orjson

from ui.course import SLUGS
from ui.lessons.shared.file_choice import FileChoice
from ui.lessons.shared.files import FileState
from ui.scene.changes import changed
from ui.scene.words import LANGUAGES

MOST_CHARACTERS = 400_000  # 5,000 points at full precision take about 250,000.


@dataclass(frozen=True)
class Request:
    sent: dict[str, Any]
    json: bytes

    @classmethod
    def read(cls, text: str | bytes, last: Self | None = None) -> Self | None:
        """It may come as changes to the last. None for what the stage would not have sent."""
        try:
            sent = orjson.loads(text)
            if last and "changes" in sent:
                sent = changed(last.sent, sent["changes"])
            request = cls(sent, orjson.dumps(sent))
            is_ours = sent["lesson"] in SLUGS and sent["language"] in LANGUAGES
            is_whole = isinstance(request.state, dict) and len(request.json) <= MOST_CHARACTERS
        except (ValueError, TypeError, LookupError, AttributeError):
            return None
        return request if is_ours and is_whole else None

    def with_(self, **more: object) -> Self:
        return type(self)(self.sent | more, orjson.dumps(self.sent | more))

    @property
    def state(self) -> Any:
        return self.sent["state"]

    @property
    def moving(self) -> bool:
        return bool(self.sent.get("moving"))

    @property
    def view(self) -> str:
        return f"{self.sent['lesson']} {self.state.get('view')}"

    @cached_property
    def untagged(self) -> bytes:
        """The same for all who ask for the same thing."""
        return orjson.dumps(self.sent | {"tag": ""})

    @property
    def files(self) -> list[FileChoice]:
        """The file in the preview, or else the one in use."""
        named = self.state.get("upload") or self.state.get("source")
        file = FileState.read({"source": named})[0].file if named else None
        return [file] if file else []
