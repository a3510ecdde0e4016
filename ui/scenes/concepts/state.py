"""The state of "Concepts and version spaces", and its guided steps."""

from dataclasses import dataclass

from core import InputError
from core.errors import quoted
from core.theory.concepts import DAYS, NEVER, PATTERNS, Example
from core.theory.examples import DRAWS
from ui.state import MAX_SEED, State, bits, choice, flag, text, texts, whole

VIEWS = ("spaces", "version", "ways", "race", "bias")
WAYS = ("ask", "teach", "chance")
LEARNERS = ("all", "conjunctions", "simplest")
RACES = 200
SOME_DAYS, THEIR_LABELS = ("1100", "0110", "1101"), (1, 0, 1)


@dataclass(frozen=True)
class ConceptsState(State):
    view: str = choice(*VIEWS)
    pick: str | None = text(None, 20)
    """The hypothesis whose days are lit."""
    day: str | None = text(None, 20)
    """The day whose hypotheses are lit."""
    days: tuple[str, ...] | None = texts(2 * len(DAYS), 20, group="examples")
    labels: tuple[int, ...] | None = bits(2 * len(DAYS), group="examples")
    never: bool = flag()
    way: str = choice(*WAYS)
    target: str | None = text(None, 20)
    asked: tuple[str, ...] | None = texts(len(DAYS), 20)
    draws: int = whole(0, 0, DRAWS)
    seed: int = whole(1, 0, MAX_SEED)
    races: int = whole(60, 0, RACES)
    learner: str = choice(*LEARNERS)

    def conflicts(self) -> dict[str, InputError]:
        found = {}
        listed = {"days": self.days, "asked": self.asked, "day": [self.day] if self.day else []}
        for name, days in listed.items():
            for day in set(days or ()) - set(DAYS):
                found[name] = InputError("not_a_day", value=quoted(day))
        for name, pattern, more in (("pick", self.pick, NEVER), ("target", self.target, None)):
            if pattern not in (None, more, *PATTERNS):
                found[name] = InputError("not_a_pattern", value=quoted(pattern))
        if (a := len(self.days or ())) != (b := len(self.labels or ())):
            found["labels"] = InputError("unequal_lengths", first="days", second="labels", a=a, b=b)
        return found

    @property
    def conjunction(self) -> str:
        """The first view always shows one."""
        return self.pick if self.pick in PATTERNS else "1#0#"

    @property
    def examples(self) -> list[Example]:
        """With none given, the last view starts from three, or it would have nothing to show."""
        days, labels = self.days, self.labels or ()
        if days is None and self.view == "bias":
            days, labels = SOME_DAYS, THEIR_LABELS
        return list(zip(days or (), map(bool, labels), strict=True))


def _scene(view: str, **settings: object) -> dict[str, object]:
    fresh = dict.fromkeys(("pick", "day", "days", "labels", "target", "asked"))
    return {"view": view, "never": False, "draws": 0, "seed": 1, **fresh, **settings}


STEPS = {
    "order": _scene("spaces", pick="1100"),
    "shrink": _scene("version"),
    "vote": _scene("version", days=[*SOME_DAYS], labels=[*THEIR_LABELS]),
    "collapse": _scene("version", days=["1010", "0110"], labels=[1, 1]),
    "ask": _scene("ways", way="ask", target="1#10"),
    "race": _scene("race", races=0),
    "free": _scene("bias", learner="all"),
    "simple": _scene("bias", learner="simplest", days=["1010", "0110", "1110"], labels=[1, 1, 0]),
}
