"""Ask for a scene as the browser would."""

import json
from urllib.parse import parse_qsl

from ui.course import answer
from ui.scene.messages import Question


def reply_to(slug, state, language="en", **request):
    if isinstance(state, str):
        state = dict(parse_qsl(state, keep_blank_values=True))
    sent = {"lesson": slug, "language": language, "state": state, "opening": True, **request}
    return json.loads(answer(Question.read(sent)))


def scene_of(slug, state, **request):
    """The scene, with its readouts' values as `read`, its notes as `said`, and the `exercise`."""
    reply = reply_to(slug, state, **request)
    assert reply["problems"] == []
    scene = reply["scene"]
    values = scene["values"] | {k: v for k, v in reply["state"].items() if v is not None}
    scene["read"] = {
        each["id"]: values[each["value"]] if isinstance(each["value"], str) else each["value"]
        for each in scene["readouts"]
    }
    return scene | {"said": " ".join(scene["notes"]), "exercise": reply["exercise"]}


def panel_of(scene, name):
    (panel,) = (panel for panel in scene["panels"] if panel["id"] == name)
    return panel


def marks_of(scene, figure, **wanted):
    return [mark for mark in panel_of(scene, figure)["marks"] if wanted.items() <= mark.items()]


def number_in(text):
    plain = text.replace("×10", "e").translate(
        str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", "\u202f")
    )
    return float(plain)
