"""What a worker process does. It imports every lesson first, so that its forks start at once."""

import time
from contextlib import suppress
from typing import NamedTuple

import orjson

from core import InputError
from ui import course
from ui.lessons.shared import uploads
from ui.lessons.shared.files import FileChoice
from ui.scene.changes import changes
from ui.scene.messages import Question

for _slug in course.SLUGS:
    course.lesson_named(_slug)


class Response(NamedTuple):
    reply: str
    message: str
    """What the browser needs in order to turn the last reply into this one."""
    seconds: float


def respond(request: str, last_reply: str | None, failure: str | None) -> Response:
    """`failure` is the code of the error with which an earlier try at this request ended."""
    start = time.process_time()
    question = Question.read(orjson.loads(request))
    reply = course.refusal(question, InputError(failure)) if failure else course.answer(question)
    message = reply
    if last_reply is not None:
        changed = changes(orjson.loads(last_reply), orjson.loads(reply))
        message = orjson.dumps({"changes": changed}).decode()
    return Response(reply, message, time.process_time() - start)


def read(choice: FileChoice) -> None:
    """Leaves the table, or what is wrong with it, where every worker finds it."""
    with suppress(InputError, uploads.MissingFileError):
        uploads.store_table(choice.key, choice.options())
