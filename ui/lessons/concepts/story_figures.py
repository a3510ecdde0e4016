"""The chapters' figures: days as weather and hypotheses as words, and only then their codes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from core.theory import concepts
from core.theory.concepts import DAYS, NEVER, Example, Poll
from core.theory.examples import labeled_by
from ui.lessons.concepts import day_grid, rule_board, weather
from ui.lessons.concepts.state import SOME_EXAMPLES, ConceptsState, with_examples
from ui.lessons.shared.chapters import controls, plots, unnamed
from ui.lessons.shared.days import in_words
from ui.scene.controls import Button, Select
from ui.scene.fields import Edit
from ui.scene.handles import Pick
from ui.scene.marks import Mark
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.worked import Lines

Now = Moment[ConceptsState]
TARGET = "1#0#"
DIARY = labeled_by(TARGET, ["1100", "1101", "0100", "1001", "1110"])
TWO_GOOD_DAYS = (("1010", True), ("0110", True))


def _picks(now: Now, edit_for: Callable[[str], Edit]) -> list[Pick]:
    words = now.viewer.words
    picks = day_grid.picks(edit_for, words)
    return [
        replace(pick, label=in_words(words, day)) for pick, day in zip(picks, DAYS, strict=True)
    ]


def _one_more(now: Now, examples: Sequence[Example], label_of: Callable[[str], bool]) -> list[Pick]:
    """A tap on an unseen day makes it the one example after these."""
    unseen = concepts.unseen_days(examples)

    def edit(day: str) -> Edit:
        return with_examples([*examples, (day, label_of(day))] if day in unseen else examples)

    return _picks(now, edit)


def _lit(pattern: str | None) -> list[Mark]:
    return day_grid.lit(pattern or NEVER, Color.OWN, name="")


def _votes(now: Now, poll: Poll) -> dict[str, str]:
    words = now.viewer.words
    votes = zip(DAYS, poll.votes, strict=True) if poll.voters else []
    return {day: words("concepts.story.votes", yes=yes, all=poll.voters) for day, yes in votes}


def _sentence(now: Now, key: str, pattern: str) -> Lines:
    words = now.viewer.words
    return [[words(f"concepts.story.{key}", words=in_words(words, pattern))]]


def days(now: Now) -> Scene:
    day = now.state.day or "1001"
    figure = weather.figure(now.viewer, under=_lit(day), handles=_picks(now, ConceptsState.day.to))
    scene = Scene(panels=[figure], slots={"day": _sentence(now, "day", day)})
    return scene + live_numbers(day=DAYS.index(day))


def rules(now: Now) -> Scene:
    rule = now.state.conjunction
    is_shown = "cover" in now.passed
    menus = [
        replace(menu, options=[replace(o, label=o.label.partition(": ")[2]) for o in menu.options])
        for menu in now.view.controls
        if isinstance(menu, Select) and is_shown
    ]
    figure = weather.figure(now.viewer, under=_lit(rule if is_shown else None))
    return Scene(panels=[figure], controls=menus, slots={"rule": _sentence(now, "rule", rule)})


def _board(now: Now, *, bounded: bool) -> Scene:
    """Until some day is good for tennis, the days are shown instead."""
    examples = now.state.examples
    good = [day for day, label in examples if label]
    if good:
        return Scene(panels=[rule_board.figure(good[0], examples, now.viewer, bounded=bounded)])
    picks = _one_more(now, [], lambda _: True)
    return Scene(panels=[weather.figure(now.viewer, examples=examples, handles=picks)])


def strike(now: Now) -> Scene:
    return _board(now, bounded=False)


def meet(now: Now) -> Scene:
    count = len(now.state.examples)
    step = Button(
        "example",
        now.viewer.words("concepts.story.next"),
        with_examples(DIARY[: count + 1]),
        main=True,
    )
    is_offered = "which" in now.passed and count < len(DIARY)
    return _board(now, bounded=True) + Scene(controls=[step] if is_offered else [])


def vote(now: Now) -> Scene:
    examples = now.state.examples
    poll = concepts.poll(concepts.version_space(examples))
    picks = _one_more(now, SOME_EXAMPLES, lambda day: concepts.accepts(TARGET, day))
    is_shown = "sure" in now.passed
    captions = _votes(now, poll) if is_shown else {}
    figure = weather.figure(
        now.viewer, examples=examples, captions=captions, handles=picks if is_shown else []
    )
    return Scene(panels=[figure])


def collapse(now: Now) -> Scene:
    examples = now.state.examples
    specific, _ = concepts.boundaries(concepts.version_space(examples))
    picks = _one_more(now, TWO_GOOD_DAYS, lambda _: False)
    under = _lit(specific[0] if len(specific) == 1 else None)
    return Scene(panels=[weather.figure(now.viewer, under=under, examples=examples, handles=picks)])


def notation(now: Now) -> Scene:
    if "read" not in now.passed:
        return Scene(panels=[weather.figure(now.viewer, captions={day: day for day in DAYS})])
    rule = now.state.conjunction
    slots = {"rule": [[f"{rule}:", *_sentence(now, "rule", rule)[0]]]}
    return Scene(
        panels=[replace(each, heading="") for each in plots(now, "hypotheses")], slots=slots
    )


def ask(now: Now) -> Scene:
    examples = now.state.examples
    alive = concepts.version_space(examples)
    asked = [day for day, _ in examples]
    picks = _picks(now, lambda day: ConceptsState.asked.to([*dict.fromkeys([*asked, day])]))
    figure = weather.figure(
        now.viewer,
        under=_lit(alive[0] if len(alive) == 1 else None),
        examples=examples,
        captions=_votes(now, concepts.poll(alive)),
        handles=picks,
    )
    return Scene(panels=[figure])


def race(now: Now) -> Scene:
    (races,) = plots(now, "races")
    player = controls(now, "races") if "winner" in now.passed else []
    return Scene(panels=[unnamed(races)], controls=player) + live_numbers(races=now.state.races)


def free(now: Now) -> Scene:
    words, examples = now.viewer.words, now.state.examples
    poll = concepts.unrestricted(examples)
    votes = zip(DAYS, poll.votes, strict=True) if poll.voters and "tip" in now.passed else []
    captions = {
        day: words("concepts.story.share", share=100 * yes / poll.voters) for day, yes in votes
    }
    picks = _one_more(now, examples, lambda day: concepts.accepts(TARGET, day))
    figure = weather.figure(now.viewer, examples=examples, captions=captions, handles=picks)
    return Scene(panels=[figure])


def simple(now: Now) -> Scene:
    examples = now.state.examples
    rule = concepts.simplest(examples) if "shortest" in now.passed else None
    under = [mark for part in rule or [] for mark in _lit(part)]
    return Scene(panels=[weather.figure(now.viewer, under=under, examples=examples)])


def recap(now: Now) -> Scene:
    return _board(now, bounded=True)
