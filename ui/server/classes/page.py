"""The page /join. It does without Streamlit and Plotly, since a whole room loads it at once."""

import json
from functools import cache
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import Response

from ui import browser_files
from ui.course import words_in
from ui.scene.words import LANGUAGES
from ui.server import assets


@cache
def _html() -> bytes:
    words = {language: words_in(language).under("stage.") for language in LANGUAGES}
    page = Template(Path(__file__).with_name("join.html").read_text("utf-8"))
    return page.substitute(
        release=f"./{assets.address()}",
        boot=browser_files.BOOT.read_text("utf-8"),
        words=json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"),
    ).encode()


async def join(request: Request) -> Response:
    return await assets.sent(_html, "text/html", request.headers, cache="no-cache")
