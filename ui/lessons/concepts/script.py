"""The recipes that work out each view's numbers."""

from core import InputError
from core.theory.concepts import DAYS, PATTERNS
from ui.lessons.concepts import recipes
from ui.lessons.concepts.state import ConceptsState
from ui.scene.scripts import Call, Shown


def calls(state: ConceptsState, shown: Shown) -> list[Call]:
    if state.view == "spaces":
        hypothesis = PATTERNS.index(state.conjunction)
        return [Call(recipes.coverage, hypothesis=hypothesis, day=DAYS.index(state.day or DAYS[0]))]
    if state.view == "race":
        if not state.races:
            raise InputError("nothing_to_compute")
        return [Call(recipes.race, seed=state.seed, races=state.races)]
    days = [DAYS.index(day) for day, _ in state.examples]
    labels = [label for _, label in state.examples]
    if state.view == "bias" and state.learner != "conjunctions":
        return [Call(recipes.all_concepts, days=days, labels=labels)]
    never = state.never and state.view == "version"
    return [Call(recipes.version_space, days=days, labels=labels, never=never)]
