"""Three ways to get examples, each a game to play: asking, teaching, and drawing by chance."""

from functools import partial

from core.theory.concepts import PATTERNS
from core.theory.examples import DRAWS, best_lesson, best_question, questions_needed, random_target
from ui.lessons.concepts import day_grid, lattice
from ui.lessons.concepts.state import ConceptsState, Way
from ui.lessons.concepts.survivors import Survivors
from ui.lessons.shared.days import in_words
from ui.scene.controls import Button, Control, Option, Player, Select
from ui.scene.fields import Edit
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.state import next_seed
from ui.scene.viewer import Viewer
from ui.scene.words import Words

AGAIN = ConceptsState.edit(asked=None, draws=0)


def scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words = viewer.words
    survivors = Survivors(state.examples, PATTERNS)
    is_found = len(survivors.alive) == 1
    revealed = state.target_in_use if is_found or state.way == "teach" else None
    outline = lattice.outlined([revealed] if revealed else [], Color.MEAN, scale=1.35)
    return Scene(
        panels=[
            _days_figure(survivors, revealed, state, viewer),
            survivors.hypotheses_figure(viewer, outline, handles=[]),
        ],
        readouts=survivors.readouts(words),
        controls=[
            _way_menu(revealed, state, words),
            *_next_example_controls(survivors, state, words),
            Button("again", words("concepts.again"), AGAIN),
            Button("new-target", words("concepts.new_target"), _new_target(state) | AGAIN),
        ],
        notes=[_score(state, words)] if is_found else [],
        slots={"boundaries": survivors.boundary_lines()},
        ask=words(f"concepts.way.{state.way}_ask"),
    )


def _new_target(state: ConceptsState) -> Edit:
    seed = next_seed(state.seed)
    while random_target(seed) == state.target_in_use:
        seed = next_seed(seed)
    return ConceptsState.edit(seed=seed, target=None)


def _asking(state: ConceptsState, day: str) -> Edit:
    asked = [each for each, _ in state.examples]
    return ConceptsState.asked.to(asked if day in asked else [*asked, day])


def _days_figure(
    survivors: Survivors, revealed: str | None, state: ConceptsState, viewer: Viewer
) -> Plot:
    words = viewer.words
    lit = day_grid.lit(revealed, Color.MEAN, words("concepts.legend.target")) if revealed else []
    handles = [] if state.way == "chance" else day_grid.picks(partial(_asking, state), words)
    return survivors.days_figure(viewer, lit, handles)


def _way_menu(revealed: str | None, state: ConceptsState, words: Words) -> Select:
    def option(way: Way) -> Option:
        edit = ConceptsState.way.to(way) | AGAIN
        if way != "teach" and revealed:  # Nobody needs to look for a target that they have seen.
            edit |= _new_target(state)
        return Option(way, words(f"concepts.way.{way}"), edit)

    options = [option(way) for way in ConceptsState.way.options]
    return Select("way", words("concepts.way.label"), options, chosen=state.way)


def _next_example_controls(
    survivors: Survivors, state: ConceptsState, words: Words
) -> list[Control]:
    is_found = len(survivors.alive) == 1
    if state.way == "chance":
        last = len(state.examples) if is_found else DRAWS  # An earlier end would be a hint.
        return [Player(ConceptsState.draws, words("concepts.draws"), last=last, pace=500)]
    if is_found:
        return []
    if state.way == "ask":
        day = best_question(survivors.alive)
    else:
        day = best_lesson(state.target_in_use, tuple(survivors.alive))[0]
    return [Button("best", words(f"concepts.way.{state.way}_best"), _asking(state, day))]


def _score(state: ConceptsState, words: Words) -> str:
    target = state.target_in_use
    return words(
        "concepts.note.found",
        pattern=target,
        meaning=in_words(words, target),
        n=len(state.examples),
        teach=len(best_lesson(target)),
        ask=questions_needed(target),
    )
