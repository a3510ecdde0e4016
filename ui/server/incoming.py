"""A request as the server sees it: just enough to decide where and when it is answered."""

from dataclasses import dataclass
from typing import Any, Self

import orjson

from ui.course import SLUGS
from ui.lessons.shared.files import FileChoice, FileState
from ui.scene.words import LANGUAGES

MOST_CHARACTERS = 400_000  # 5,000 points at full precision take about 250,000.


@dataclass(frozen=True)
class Request:
    text: str
    state: dict[str, Any]
    moving: bool

    @classmethod
    def read(cls, text: str) -> Self | None:
        """None for anything that the stage would not have sent."""
        try:
            sent = orjson.loads(text)
            is_ours = sent["lesson"] in SLUGS and sent["language"] in LANGUAGES
            return cls(text, dict(sent["state"]), bool(sent.get("moving"))) if is_ours else None
        except (ValueError, TypeError, KeyError):
            return None

    @property
    def files(self) -> list[FileChoice]:
        """The file in the preview, or else the one in use."""
        named = self.state.get("upload") or self.state.get("source")
        file = FileState.read({"source": named})[0].file if named else None
        return [file] if file else []
