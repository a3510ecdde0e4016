"""Answer a request from the browser. The live channel and Streamlit both come through here."""

import json
import logging
import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np

from core import InputError
from ui.lesson import Lesson, S
from ui.stage.viewer import Viewer
from ui.words import Words


def answer(lesson: Lesson[S], request: Mapping[str, Any], words: Words) -> tuple[S, str]:
    """The request's state, and the reply as JSON.

    An `opening` request keeps what is usable and is told the resulting state. Any other is an
    edit, and is refused whole if anything is wrong, so the browser can take it back.
    """
    given = request.get("state")
    state, problems = lesson.state.read(given if isinstance(given, Mapping) else {})
    reply: dict[str, Any] = {"tag": str(request.get("tag", ""))[:99], "language": words.language}
    reply["problems"] = [words.error(problem) for problem in problems]
    opening = bool(request.get("opening"))
    if problems and not opening:
        return state, _as_json(reply)
    viewer = Viewer.read(request, words)
    try:
        scene = vars(lesson.scene(state, viewer))
        return state, _as_json(
            reply | {"scene": scene, "state": state.as_json() if opening else None}
        )
    except InputError as error:
        reply["problems"].append(words.error(error))
    except Exception:
        logging.getLogger(__name__).exception("No scene for %s", lesson.slug)
        reply["problems"].append(words("page.failed"))
    if opening and state != lesson.state():
        state = lesson.state()
        reply |= {"scene": vars(lesson.scene(state, viewer)), "state": state.as_json()}
    return state, _as_json(reply)


def _as_json(reply: object) -> str:
    return json.dumps(reply, default=_plain, allow_nan=False, separators=(",", ":"))


def _plain(value: object) -> object:
    """NaN in an array marks a gap in a trace; it and whatever no float can hold become null."""
    if isinstance(value, Fraction):
        try:
            return float(value)
        except OverflowError:
            return None
    if isinstance(value, np.ndarray):
        finite = np.isfinite(value)
        return (value if finite.all() else np.where(finite, value.astype(object), None)).tolist()  # type: ignore[call-overload]
    if isinstance(value, np.generic):
        return value.item() if math.isfinite(value.item()) else None
    raise TypeError(f"A scene cannot hold {type(value).__name__}")
