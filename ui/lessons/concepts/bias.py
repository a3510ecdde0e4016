"""What a learner can say about unseen days: with no bias, a restriction, or a preference."""

from collections.abc import Mapping, Sequence

from core.theory import concepts
from core.theory.concepts import ALL_CONCEPTS, NEVER, PATTERNS, Poll
from ui.lessons.concepts import day_grid, labeling
from ui.lessons.concepts.state import ConceptsState, Learner
from ui.lessons.shared.days import in_words
from ui.scene.controls import menu
from ui.scene.panels import Plot, Sheet
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines, Strong

Polls = Mapping[Learner, Poll]


def scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words = viewer.words
    rule = concepts.simplest(state.examples)
    polls: Polls = {
        "all": concepts.unrestricted(state.examples),
        "conjunctions": concepts.poll(concepts.version_space(state.examples)),
        "simplest": concepts.rule_poll(rule),
    }
    shown = polls[state.learner]
    return Scene(
        panels=[_days_figure(shown, state, viewer), _learners_sheet(polls, rule, state, words)],
        readouts=_readouts(polls, state.learner, words),
        controls=[
            menu(ConceptsState.learner, state.learner, words, "concepts.learner"),
            *labeling.undo_buttons(state.examples, words),
        ],
        notes=[] if shown.voters else [labeling.why_none_fits(state.examples, words)],
    )


def _days_figure(poll: Poll, state: ConceptsState, viewer: Viewer) -> Plot:
    return day_grid.figure(
        viewer,
        marks=labeling.ballots(poll, state.examples, viewer.words),
        handles=labeling.picks(state.examples, viewer.words),
        votes=poll.votes,
    )


def _learners_sheet(
    polls: Polls, rule: Sequence[str] | None, state: ConceptsState, words: Words
) -> Sheet:
    unseen = concepts.unseen_days(state.examples)
    lines: Lines = []
    for learner, poll in polls.items():
        name = words(f"concepts.learner.{learner}")
        title = Strong(f"● {name}" if learner == state.learner else name)
        lines.append([title, _verdict(learner, poll, unseen, words)])
    if rule is not None:
        either = f" {words('concepts.or')} "
        lines.append([either.join(f"({in_words(words, h)})" for h in rule or [NEVER])])
    return Sheet("learners", lines, share=0.75)


def _verdict(learner: Learner, poll: Poll, unseen: Sequence[str], words: Words) -> str:
    if not poll.voters:
        return words("concepts.bias.none")
    sure = len(poll.unanimous(unseen))
    return words(f"concepts.bias.{learner}", alive=poll.voters, sure=sure, unseen=len(unseen))


def _readouts(polls: Polls, learner: Learner, words: Words) -> list[Readout]:
    """The learner that prefers the simplest also chooses among all concepts."""
    is_restricted = learner == "conjunctions"
    size = len(PATTERNS) if is_restricted else ALL_CONCEPTS
    consistent = polls["conjunctions" if is_restricted else "all"].voters
    readouts = [
        Readout("space", "|H|", size, words("concepts.count.hypotheses")),
        Readout("size", "|VS|", consistent, words("learning.consistent"), color=Color.BEST),
    ]
    if learner == "simplest":
        voting = polls["simplest"].voters
        readouts.append(Readout("voting", "h", voting, words("concepts.count.voting")))
    return readouts
