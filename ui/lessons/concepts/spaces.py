"""The two spaces side by side: the days of a hypothesis, or the hypotheses of a day."""

from collections.abc import Sequence

from core.theory import concepts
from core.theory.concepts import DAYS, PATTERNS
from ui.lessons.concepts import day_grid, lattice
from ui.lessons.concepts.state import ConceptsState
from ui.lessons.shared.days import in_words
from ui.scene.controls import Option, Select
from ui.scene.marks import Curve
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words

PICKING = {h: ConceptsState.edit(pick=h, day=None) for h in PATTERNS}


def scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words = viewer.words
    picked = state.conjunction
    common = Scene(
        readouts=[
            Readout("instances", "|X|", len(DAYS), words("concepts.count.days")),
            Readout("size", "|H|", len(PATTERNS), words("concepts.count.conjunctions")),
        ],
        controls=[_attribute_menu(picked, attribute, words) for attribute in range(len(picked))],
    )
    if state.day:
        return common + _hypotheses_of(state.day, viewer)
    return common + _days_of(picked, viewer)


def _days_of(picked: str, viewer: Viewer) -> Scene:
    words = viewer.words
    covered = len(concepts.covered_days(picked))
    related = concepts.comparable(picked)
    outline = lattice.outlined([picked], Color.OWN)
    return Scene(
        panels=[
            _days_figure(picked, [picked], words("concepts.legend.covered"), viewer),
            _hypotheses_figure(related, [outline], words("concepts.legend.related"), viewer),
        ],
        readouts=[
            Readout("covered", "", covered, words("concepts.count.covered"), color=Color.OWN)
        ],
        notes=[words("concepts.note.pick", pattern=picked, meaning=in_words(words, picked))],
    )


def _hypotheses_of(day: str, viewer: Viewer) -> Scene:
    words = viewer.words
    accepting = concepts.version_space([(day, True)])
    hint = words("concepts.count.accepting")
    return Scene(
        panels=[
            _days_figure(day, accepting, words("concepts.legend.day"), viewer),
            _hypotheses_figure(accepting, [], words("concepts.legend.accepting"), viewer),
        ],
        readouts=[Readout("accepting", "", len(accepting), hint, color=Color.BEST)],
        notes=[words("concepts.note.day", day=day, meaning=in_words(words, day))],
    )


def _days_figure(lit: str, voters: Sequence[str], name: str, viewer: Viewer) -> Plot:
    return day_grid.figure(
        viewer,
        marks=day_grid.lit(lit, Color.OWN, name),
        handles=day_grid.picks(ConceptsState.day.to, viewer.words),
        votes=concepts.votes(voters),
    )


def _hypotheses_figure(
    tinted: Sequence[str], outlines: Sequence[Curve], name: str, viewer: Viewer
) -> Plot:
    handles = lattice.picks(PICKING, viewer.words)
    return lattice.figure(
        viewer, space=PATTERNS, tinted=tinted, name=name, outlines=outlines, handles=handles
    )


def _attribute_menu(picked: str, attribute: int, words: Words) -> Select:
    """What the picked conjunction demands of one attribute."""

    def demanding(sign: str, pattern: str) -> str:
        return pattern[:attribute] + sign + pattern[attribute + 1 :]

    def option(sign: str) -> Option:
        meaning = (
            words("concepts.either") if sign == "#" else in_words(words, demanding(sign, "####"))
        )
        return Option(sign, f"{sign}: {meaning}", PICKING[demanding(sign, picked)])

    label = words(f"concepts.attribute.a{attribute}")
    options = [option(sign) for sign in "#10"]
    return Select(f"attribute-{attribute}", label, options, chosen=picked[attribute])
