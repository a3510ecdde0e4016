"""Answer a request from the browser. The live channel and Streamlit both come through here."""

import logging
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np
import orjson

from core import InputError
from ui.exercises import TASKS
from ui.lesson import READY, Lesson, S, lesson_named
from ui.stage.parts import Scene
from ui.stage.uploads import MissingFileError
from ui.stage.viewer import Viewer
from ui.tasks import judged
from ui.words import LANGUAGES, Words, words_in


def answer(lesson: Lesson[S], request: Mapping[str, Any], words: Words) -> tuple[S, str]:
    """The request's state, and the reply as JSON.

    An `opening` request keeps what is usable and is told the resulting state. Any other is an
    edit, and is refused whole if anything is wrong, so the browser can take it back.
    """
    given = request.get("state")
    state, problems = lesson.state.read(given if isinstance(given, Mapping) else {})
    reply: dict[str, Any] = {
        "tag": tag if (tag := str(request.get("tag", ""))[:99]).isascii() else "",
        "language": words.language,
    }
    reply["problems"] = list(dict.fromkeys(map(words.error, problems)))
    opening = bool(request.get("opening"))
    if problems and not opening:
        return state, _as_json(reply)
    viewer = Viewer.read(request, words)
    try:
        with np.errstate(all="ignore"):  # What overflows is sent as null, and left undrawn.
            scene = vars(_with_task(lesson, state, lesson.scene(state, viewer), words))
        if request.get("script"):
            from ui.numpy_scripts import Shown, script  # It loads every lesson.

            text = script(lesson.slug, state, Shown(viewer, scene["values"]))
            return state, _as_json(reply | {"script": text})
        if job := lesson.jobs.get(str(request.get("job"))):
            reply["edit"] = job(state)
        return state, _as_json(
            reply | {"scene": scene, "state": state.as_json() if opening else None}
        )
    except MissingFileError as missing:
        if request.get("lacking") != missing.args[0]:
            return state, _as_json(reply | {"need": missing.args[0]})
        reply["problems"].append(words("error.file_lost"))
    except InputError as error:
        reply["problems"].append(words.error(error))
    except OverflowError:
        reply["problems"].append(words("error.overflow"))
    except Exception:
        logging.getLogger(__name__).exception("No scene for %s", lesson.slug)
        reply["problems"].append(words("page.failed"))
    if opening and state != lesson.state():
        state = lesson.state()
        reply |= {"scene": vars(lesson.scene(state, viewer)), "state": state.as_json()}
    return state, _as_json(reply)


def answer_text(text: str) -> str | None:
    """From JSON to JSON; None for anything that the stage would not have sent."""
    try:
        request = orjson.loads(text)
        slug, language = request["lesson"], request["language"]
    except (ValueError, TypeError, KeyError):
        return None
    if slug not in READY or language not in LANGUAGES:
        return None
    return answer(lesson_named(slug), request, words_in(language))[1]


def _with_task(lesson: Lesson[S], state: S, scene: Scene, words: Words) -> Scene:
    if state.task:
        for name, task in list(TASKS[lesson.slug].items())[state.task - 1 : state.task]:
            scene.task = judged(f"tasks.{lesson.slug}.{name}", task, state, scene, words)
    return scene


def _as_json(reply: object) -> str:
    """NaN, which marks a gap in a trace, and whatever no float can hold become null."""
    return orjson.dumps(reply, _plain, orjson.OPT_SERIALIZE_NUMPY).decode()


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, tuple):
        return list(value)
    if not isinstance(value, Fraction):
        raise TypeError(f"A scene cannot hold {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        return None
