"""The version space of some examples, and the parts that two views show of it."""

from collections.abc import Sequence

from core.theory import concepts
from core.theory.concepts import Example
from ui.lessons.concepts import day_grid, labeling, lattice
from ui.scene.handles import Pick
from ui.scene.marks import Curve, Mark
from ui.scene.panels import Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines


class Survivors:
    def __init__(self, examples: Sequence[Example], space: Sequence[str]) -> None:
        self.examples = examples
        self.space = space
        self.alive = concepts.version_space(examples, space)
        self.specific, self.general = concepts.boundaries(self.alive)

    def days_figure(self, viewer: Viewer, under: Sequence[Mark], handles: Sequence[Pick]) -> Plot:
        """The survivors' votes, over these marks."""
        poll = concepts.poll(self.alive)
        marks = [*under, *labeling.ballots(poll, self.examples, viewer.words)]
        return day_grid.figure(viewer, marks=marks, handles=handles, votes=poll.votes)

    def hypotheses_figure(self, viewer: Viewer, outline: Curve, handles: Sequence[Pick]) -> Plot:
        """The survivors and their two boundaries, under one more outline."""
        words = viewer.words
        specific = lattice.outlined(self.specific, Color.PROBE, words("concepts.legend.specific"))
        general = lattice.outlined(
            self.general, Color.LEVERAGE, words("concepts.legend.general"), dash="dot", scale=1.15
        )
        return lattice.figure(
            viewer,
            space=self.space,
            tinted=self.alive,
            name=words("concepts.legend.alive"),
            outlines=[specific, general, outline],
            handles=handles,
        )

    def readouts(self, words: Words) -> list[Readout]:
        total = len(self.space)
        left = words("concepts.count.alive", total=total)
        specific, general = words("concepts.count.specific"), words("concepts.count.general")
        return [
            Readout("examples", "N", len(self.examples), words("concepts.count.examples")),
            Readout("size", "|VS|", len(self.alive), left, color=Color.BEST, bar=[total]),
            Readout("specific", "|S|", len(self.specific), specific, color=Color.PROBE),
            Readout("general", "|G|", len(self.general), general, color=Color.LEVERAGE),
        ]

    def boundary_lines(self) -> Lines:
        return [
            ["S = {" + ", ".join(self.specific) + "}"],
            ["G = {" + ", ".join(self.general) + "}"],
        ]
