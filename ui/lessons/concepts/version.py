"""The version space shrinks as the student labels days."""

from core.theory.concepts import NEVER, PATTERNS
from ui.lessons.concepts import day_grid, labeling, lattice
from ui.lessons.concepts.state import ConceptsState
from ui.lessons.concepts.survivors import Survivors
from ui.lessons.shared.days import in_words
from ui.scene.controls import Switch
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words = viewer.words
    space = (*PATTERNS, NEVER) if state.never else PATTERNS
    survivors = Survivors(state.examples, space)
    picked = state.pick if state.pick in space else None
    return Scene(
        panels=[
            _days_figure(survivors, picked, viewer),
            _hypotheses_figure(survivors, picked, viewer),
        ],
        readouts=survivors.readouts(words),
        controls=[
            *labeling.undo_buttons(state.examples, words),
            Switch(ConceptsState.never, words("concepts.never")),
        ],
        notes=_notes(survivors, state, words),
        slots={"boundaries": survivors.boundary_lines()},
    )


def _days_figure(survivors: Survivors, picked: str | None, viewer: Viewer) -> Plot:
    lit = day_grid.lit(picked, Color.OWN, name=picked) if picked else []
    return survivors.days_figure(viewer, lit, labeling.picks(survivors.examples, viewer.words))


def _hypotheses_figure(survivors: Survivors, picked: str | None, viewer: Viewer) -> Plot:
    """A tap picks a hypothesis, and a second tap lets it go."""
    outline = lattice.outlined([picked] if picked else [], Color.OWN, scale=1.3)
    edits = {h: ConceptsState.pick.to(None if h == picked else h) for h in survivors.space}
    return survivors.hypotheses_figure(viewer, outline, lattice.picks(edits, viewer.words))


def _notes(survivors: Survivors, state: ConceptsState, words: Words) -> list[str]:
    if not survivors.alive:
        return [labeling.why_none_fits(state.examples, words)]
    if len(survivors.alive) == 1:
        (last,) = survivors.alive
        return [words("concepts.note.one", pattern=last, meaning=in_words(words, last))]
    if any(label for _, label in state.examples):
        return []
    return [
        words("concepts.note.no_positive_never" if state.never else "concepts.note.no_positive")
    ]
