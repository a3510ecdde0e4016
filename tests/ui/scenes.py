"""Ask for a scene as the browser would."""

import json
from urllib.parse import parse_qsl

from ui.lesson import lesson_named
from ui.stage.answer import answer
from ui.words import words_in


def reply_to(slug, state, language="en", **request):
    if isinstance(state, str):
        state = dict(parse_qsl(state, keep_blank_values=True))
    asked = {"state": state, "opening": True, **request}
    return json.loads(answer(lesson_named(slug), asked, words_in(language))[1])


def scene_of(slug, state, **request):
    reply = reply_to(slug, state, **request)
    assert reply["problems"] == []
    scene = reply["scene"]
    values = scene["values"] | {k: v for k, v in reply["state"].items() if v is not None}
    scene["read"] = {
        each["id"]: values[each["value"][1:]] if isinstance(each["value"], str) else each["value"]
        for each in scene["readouts"]
    }
    scene["said"] = " ".join(scene["notes"])
    return scene


def marks_of(scene, figure, **wanted):
    (panel,) = (panel for panel in scene["panels"] if panel["id"] == figure)
    return [mark for mark in panel["marks"] if wanted.items() <= mark.items()]


def number_in(text):
    plain = text.replace("×10", "e").translate(
        str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", "\u202f")
    )
    return float(plain)
