"""The state of "Concepts and version spaces"."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, get_args

from core import InputError
from core.errors import quoted
from core.theory.concepts import DAYS, NEVER, PATTERNS, Example
from core.theory.examples import DRAWS, days_by_chance, labeled_by, random_target
from ui.scene.fields import MAX_SEED, Edit, Field, bits, choice, flag, text, texts, whole
from ui.scene.state import Conflicts, State

View = Literal["spaces", "version", "ways", "race", "bias"]
Way = Literal["ask", "teach", "chance"]
Learner = Literal["all", "conjunctions", "simplest"]

MOST_EXAMPLES = 2 * len(DAYS)
MOST_RACES = 200
SOME_EXAMPLES = (("1100", True), ("0110", False), ("1101", True))


class ConceptsState(State):
    view: Field[View] = choice(get_args(View))
    """The tab that is open."""
    formulas: Field[bool] = flag(False)
    """Shows the formulas with their numbers, in a view that has any."""
    pick: Field[str | None] = text(None, 20)
    """The conjunction whose days are lit, in `spaces` and `version`: four of 0, 1 and `#`, which a
    link writes as `%23`. By default `spaces` lights `1#0#`, and `version` none."""
    day: Field[str | None] = text(None, 20)
    """The day whose hypotheses are lit instead, in `spaces`. A day is four digits, each 0 or 1, for
    sky, air, wind and free time."""
    days: Field[Sequence[str] | None] = texts(MOST_EXAMPLES, 20, group="examples")
    """The days of the examples in `version` and `bias`, as in `days=1100,0110&labels=1,0`. By
    default `version` has none, and `bias` three."""
    labels: Field[Sequence[int] | None] = bits(MOST_EXAMPLES, group="examples")
    """A label for each of those days: 1 for play, 0 for no play."""
    never: Field[bool] = flag(False)
    """Adds the hypothesis ∅, which covers no day, in `version`."""
    way: Field[Way] = choice(get_args(Way))
    """Who chooses the examples in `ways`: the learner, a teacher, or chance."""
    target: Field[str | None] = text(None, 20)
    """The conjunction that is to be found, in `ways`. By default it is drawn from the seed."""
    asked: Field[Sequence[str] | None] = texts(len(DAYS), 20)
    """The days that the learner has asked about or the teacher has shown, in `ways`."""
    draws: Field[int] = whole(0, 0, DRAWS)
    """How many days chance has drawn, in `ways`."""
    seed: Field[int] = whole(1, 0, MAX_SEED)
    """The seed that random targets and days are drawn from, in `ways` and `race`."""
    races: Field[int] = whole(60, 0, MOST_RACES)
    """How many targets have been raced, in `race`."""
    learner: Field[Learner] = choice(get_args(Learner))
    """The learner whose votes are shown, in `bias`."""

    def conflicts(self) -> Conflicts:
        found = (
            _unknown_days(ConceptsState.days, self.days or ())
            | _unknown_days(ConceptsState.asked, self.asked or ())
            | _unknown_days(ConceptsState.day, [self.day] if self.day else ())
        )
        if self.pick not in (None, NEVER, *PATTERNS):
            found[ConceptsState.pick] = InputError("not_a_pattern", value=quoted(self.pick))
        if self.target not in (None, *PATTERNS):
            found[ConceptsState.target] = InputError("not_a_pattern", value=quoted(self.target))
        a, b = len(self.days or ()), len(self.labels or ())
        if a != b:
            names = {"first": "days", "second": "labels"}
            found[ConceptsState.labels] = InputError("unequal_lengths", **names, a=a, b=b)
        return found

    @property
    def conjunction(self) -> str:
        """The first view always shows one."""
        return self.pick if self.pick in PATTERNS else "1#0#"

    @cached_property
    def target_in_use(self) -> str:
        return self.target or random_target(self.seed)

    @cached_property
    def examples(self) -> Sequence[Example]:
        """With none given, the last view starts from three, or it would have nothing to show."""
        if self.view == "ways":
            return labeled_by(self.target_in_use, self._days_played())
        if self.view == "bias" and self.days is None:
            return SOME_EXAMPLES
        return list(zip(self.days or (), map(bool, self.labels or ()), strict=True))

    def _days_played(self) -> list[str]:
        if self.way == "chance":
            return days_by_chance(self.target_in_use, self.seed, self.draws)
        return list(dict.fromkeys(self.asked or ()))


def _unknown_days(field: Field[Any], days: Sequence[str]) -> Conflicts:
    unknown = [day for day in days if day not in DAYS]
    return {field: InputError("not_a_day", value=quoted(unknown[0]))} if unknown else {}


def with_examples(examples: Sequence[Example]) -> Edit:
    return ConceptsState.edit(
        days=[day for day, _ in examples], labels=[int(label) for _, label in examples]
    )
