"""One live class: who is in it, what each is to be told, and the answers on their way."""

import hmac
from dataclasses import dataclass, field

import msgspec
from msgspec import Raw

from ui.server.classes import messages
from ui.server.classes.messages import Look, Poll, RefusalError, Show, Steer
from ui.server.classes.peer import News, Peer
from ui.server.classes.slides import Slides, short_setup


@dataclass(eq=False)
class Phone:
    peer: Peer
    student: str
    look: Look
    told: dict[str, object] = field(default_factory=dict)
    """What it knows already, so that only changes are sent."""
    slides: dict[str, Raw] = field(default_factory=dict)
    heard: dict[str, list[float]] = field(default_factory=dict)
    """The answers that it has yet to hear have arrived."""


class Room:
    def __init__(self, key: str) -> None:
        self.key = key
        self.lecturer: Peer | None = None
        self.phones: dict[str, Phone] = {}
        self.seats: dict[str, int] = {}
        """Of every phone that has been here, by its secret name."""
        self.slides = Slides(self._stir_served)
        self.live = ""
        self.polls: dict[str, Poll] = {}
        self.is_locked = self.is_ended = False
        self.answers: dict[tuple[str, str], bytes] = {}
        """By poll and student. They wait here in case the lecturer is reloading."""
        self.unheard: set[tuple[str, str]] = set()
        self.seats_heard = 0

    def is_steered_by(self, key: str) -> bool:
        return hmac.compare_digest(key, self.key)

    def welcome_lecturer(self, peer: Peer, steer: Steer) -> None:
        self.show(steer)
        if self.lecturer:
            self.lecturer.dismiss("elsewhere")
        self.lecturer = peer
        for student in steer.students:
            self.seats.setdefault(student, len(self.seats))
        self.unheard, self.seats_heard = set(self.answers), 0
        self.stir()

    def show(self, show: Show) -> None:
        for cue in show.cues:
            self.slides.put(cue)
        self.live, self.is_locked = show.live, show.locked
        self.polls |= show.polls
        if len(self.polls) > messages.MOST_POLLS:
            self.polls = dict(list(self.polls.items())[-messages.MOST_POLLS :])
            self.answers = {key: row for key, row in self.answers.items() if key[0] in self.polls}
            self.unheard &= self.answers.keys()
        self.is_ended |= show.ended
        if self.is_ended:
            self.dismiss("ended")
        self._stir_served()

    def admit(self, phone: Phone) -> None:
        """A phone that was here before gets in although the room is locked."""
        is_new = phone.student not in self.seats
        if is_new and self.is_locked:
            raise RefusalError("locked")
        if older := self.phones.pop(phone.student, None):
            older.peer.dismiss("elsewhere")
        if is_new and len(self.seats) >= messages.MOST_KNOWN:
            raise RefusalError("worn", messages.MOST_KNOWN)
        if len(self.phones) >= messages.MOST_STUDENTS:
            raise RefusalError("full", messages.MOST_STUDENTS)
        self.seats.setdefault(phone.student, len(self.seats))
        self.phones[phone.student] = phone
        phone.peer.stirred.set()
        self._stir_lecturer()

    def part_with(self, peer: Peer, student: str = "") -> None:
        if self.lecturer is peer:
            self.lecturer = None
            self.stir()
        elif student in self.phones and self.phones[student].peer is peer:
            del self.phones[student]
            self._stir_lecturer()

    def take(self, phone: Phone, answers: dict[str, list[float]]) -> None:
        """A later answer replaces the phone's earlier one."""
        for name, numbers in answers.items():
            if name not in self.polls:
                continue
            if not self.polls[name].takes(numbers):
                raise RefusalError("unreadable")
            self.answers[name, phone.student] = msgspec.json.encode(numbers)
            self.unheard.add((name, phone.student))
            phone.heard[name] = numbers
        self._stir_lecturer()

    def dismiss(self, why: str) -> None:
        for peer in self._peers():
            peer.dismiss(why)

    def stir(self) -> None:
        for peer in self._peers():
            peer.stirred.set()

    def _stir_served(self) -> None:
        """A phone hears of a slide together with its scene."""
        for phone in self.phones.values():
            if self._reply(phone) and (self._changes_for(phone) or self._slides_for(phone)):
                phone.peer.stirred.set()

    def _stir_lecturer(self) -> None:
        if self.lecturer:
            self.lecturer.stirred.set()

    def _peers(self) -> list[Peer]:
        return [*filter(None, [self.lecturer]), *(phone.peer for phone in self.phones.values())]

    def news_for_lecturer(self, peer: Peer) -> News:
        if peer is not self.lecturer:
            return {}, b""
        students = list(self.seats)[self.seats_heard :]
        answers = [(*each, Raw(self.answers[each])) for each in self.unheard]
        self.unheard, self.seats_heard = set(), len(self.seats)
        return {"size": len(self.phones), "students": students, "answers": answers}, b""

    def _seen_by(self, phone: Phone) -> str:
        return phone.look.slide if phone.look.slide in self.slides.by_id else self.live

    def _reply(self, phone: Phone) -> bytes | None:
        slide = self.slides.by_id.get(self._seen_by(phone))
        return self.slides.reply(slide, phone.look.language) if slide else None

    def _changes_for(self, phone: Phone) -> dict[str, object]:
        slides, language = self.slides.by_id, phone.look.language
        now: dict[str, object] = {
            "away": self.lecturer is None,
            "order": list(slides),
            "seat": self.seats.get(phone.student),
        }
        if not self.is_ended and self._reply(phone):
            slide = slides[self._seen_by(phone)]
            view = {"id": slide.cue.id, "version": slide.version, "language": language}
            now["view"] = view | {"yours": slide.places.get(phone.student)}
            now |= {"live": self.live, "shown": slide.cue.shown}
            now["setup"] = short_setup(slide.lesson, language)
        return {name: each for name, each in now.items() if phone.told.get(name) != each}

    def _kept(self) -> dict[str, Raw]:
        """The slides as a phone keeps them, for after the class."""
        return {name: each.cue.slide for name, each in self.slides.by_id.items()}

    def _slides_for(self, phone: Phone) -> dict[str, Raw]:
        return {name: each for name, each in self._kept().items() if phone.slides.get(name) != each}

    def news_for(self, phone: Phone) -> News:
        """A new view has its reply attached."""
        news, slides, heard = self._changes_for(phone), self._slides_for(phone), phone.heard
        phone.told |= news
        phone.slides = self._kept()
        phone.heard = {}
        more = {name: each for name, each in (("slides", slides), ("heard", heard)) if each}
        return news | more, ("view" in news and self._reply(phone)) or b""
