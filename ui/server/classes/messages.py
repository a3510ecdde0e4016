"""What a lecturer and a student may send, and the limits. docs/protocol.md explains both."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from core.inputs import LARGEST

MOST_STUDENTS = 500
MOST_ON_SERVER = 2000
MOST_KNOWN = 1000  # Phones that a class has seen, counting those that have left.
MOST_CLASSES = 20
MOST_POLLS = 200
MOST_SLIDES = 200
MOST_NUMBERS = 16  # In one answer.
LECTURER_BYTES = 2_000_000  # In one message, and in all of a class's slides.
STUDENT_BYTES = 50_000

Name = Annotated[str, Meta(pattern=r"\A[\w#/-]{1,99}\Z")]
Secret = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16,64}\Z")]
Numbers = Annotated[
    list[Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]], Meta(max_length=MOST_NUMBERS)
]
Language = Literal["en", "hr"]


class RefusalError(Exception):
    """It ends a connection. `why` is a key of the words `stage.hall.refused`."""

    def __init__(self, why: str, limit: int = 0) -> None:
        self.why = why
        self.limit = limit


class Poll(Struct):
    """The form of its answers."""

    size: int
    options: int = 0
    """If it is a choice."""

    def takes(self, numbers: list[float]) -> bool:
        if len(numbers) != self.size:
            return False
        return not self.options or all(each in range(1, self.options + 1) for each in numbers)


class Pool(Struct):
    pool: str
    answers: dict[Secret, Numbers]


class Cue(Struct):
    """A slide as it stands on the projector."""

    id: Name
    question: dict[str, Any]
    """The request for its scene, but for the language and the class's answers."""
    slide: Raw
    shown: Raw
    """This and the slide go to the phones as they are."""
    room: Pool | None = None


Polls = Annotated[dict[Name, Poll], Meta(max_length=MOST_POLLS)]


class Ping(Struct, tag="ping"):
    pass


class Show(Struct, tag="show"):
    """Slides that are new or have changed, and how the class stands."""

    cues: Annotated[list[Cue], Meta(max_length=MOST_SLIDES)] = []
    live: str = ""
    polls: Polls = {}
    locked: bool = False
    ended: bool = False


class Steer(Show, tag="steer", kw_only=True):
    """The lecturer's first message. It holds all that a server needs to rebuild the class."""

    key: Secret
    students: Annotated[list[Secret], Meta(max_length=MOST_KNOWN)] = []


class Look(Struct, tag="look"):
    language: Language
    slide: Name | None = None
    """None follows the lecturer."""


class Answer(Struct, tag="answer"):
    answers: Annotated[dict[Name, Numbers], Meta(max_length=MOST_POLLS)]


class Join(Look, tag="join", kw_only=True):
    """A phone's first message."""

    student: Secret
