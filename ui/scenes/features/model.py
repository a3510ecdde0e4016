"""The chosen data, columns and fits, with the names and controls that every view shares."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from core import InputError
from core.data.columns import Column, Dataset, shipped
from core.data.points import stream
from core.errors import quoted
from core.inputs import Floats
from core.regression.design import Design, Factor, design
from core.regression.inference import Analysis
from ui.scenes import own_data
from ui.scenes.features.state import NEW_PLANE, SETS, FeaturesState, data_edit
from ui.stage import controls
from ui.stage.parts import Part, Scene, readout
from ui.stage.viewer import Viewer
from ui.state import MAX_POINTS

designed = lru_cache(maxsize=8)(design)


@lru_cache(maxsize=16)
def analysed(made: Design, output: int) -> Analysis:
    return Analysis(made.X, made.Y[:, output].copy())


@lru_cache(maxsize=8)
def _given(x: tuple[float, ...], y: tuple[float, ...], xname: str, yname: str) -> Dataset:
    columns = Column(xname, np.array(x, float)), Column(yname, np.array(y, float))
    return Dataset(columns, np.arange(1, len(x) + 1))


@lru_cache(maxsize=8)
def sample_of(n: int, size: int = MAX_POINTS) -> list[int]:
    """All of n rows or, if they are more than can be drawn, always the same sample."""
    return list(range(n)) if n <= size else sorted(stream(0, 0).permutation(n)[:size].tolist())


class Model:
    def __init__(self, state: FeaturesState, viewer: Viewer) -> None:
        self.state, self.viewer, self.words, self.set = state, viewer, viewer.words, ""
        if file := state.file:
            self.data = file.read().data
            first, last = file.columns(self.data)
            others = [j for j in own_data.varied_columns(self.data) if j not in (first, last)]
            fullest = sorted(others, key=lambda j: int(np.isnan(self.data.columns[j].values).sum()))
            usual: tuple[Sequence[int], Sequence[int]] = [first, *fullest[:1]], [last]
        elif state.x is not None:
            self.data = _given(state.x, state.y or (), state.xname or "x", state.yname or "y")
            usual = [0], [1]
        else:
            self.set = state.data or "houses"
            self.data, usual = shipped(SETS[self.set][0]), SETS[self.set][1:]
        self.outputs = _places(state.outputs, usual[1], self.data.numeric)
        inputs = _places(state.inputs, usual[0], range(len(self.data.columns)))
        self.inputs = tuple(j for j in inputs if j not in self.outputs)
        self.shown = self.outputs.index(state.output) if state.output in self.outputs else 0
        self.scene = Scene([], values={"inputs": self.inputs, "outputs": self.outputs})

    @cached_property
    def design(self) -> Design:
        state = self.state
        most = state.rows if state.view == "collinear" else None
        return designed(
            self.data, self.inputs, self.outputs, state.squares, state.interactions, most
        )

    @cached_property
    def analysis(self) -> Analysis:
        return analysed(self.design, self.shown)

    @property
    def row(self) -> int:
        """The chosen one among the design's rows, from 0."""
        return min(self.state.row or 1, len(self.design.rows)) - 1

    def title(self, j: int) -> str:
        column = self.data.columns[j]
        return self.words(f"features.column.{column.name}") if self.set else column.title

    @property
    def target(self) -> str:
        return self.title(self.outputs[self.shown])

    def factor_name(self, factor: Factor) -> str:
        j, level = factor
        if level is None:
            return self.title(j)
        text = (self.data.columns[j].levels or ())[level]
        known = self.words.texts.get(f"features.level.{text}") if self.set else None
        return f"{self.title(j)} = {known or text}"

    @cached_property
    def names(self) -> list[str]:
        """Of the features, the column of ones first."""
        named = [
            [self.factor_name(factor) for factor in feature] for feature in self.design.features
        ]
        squared = [len(feature) > len(set(feature)) for feature in self.design.features]
        products = [
            f"[{n[0]}]²" if square else " × ".join(n)
            for n, square in zip(named, squared, strict=True)
        ]
        return [self.words("features.constant"), *products]

    def drawn(self, *columns: Floats) -> list[Floats]:
        """The columns' values in the rows that a figure draws."""
        rows = sample_of(len(columns[0]))
        if len(rows) < len(columns[0]):
            self.scene.notes.append(self.words("own.sample", n=len(columns[0]), drawn=len(rows)))
        return [column[rows] for column in columns]

    def fit_readouts(self, analysis: Analysis) -> list[Part]:
        words = self.words
        return [
            readout("rows", "N", len(analysis.y), words("features.rows_used")),
            readout("r2", "R²", analysis.fit.r_squared, words("features.explained"), color="$best"),
        ]

    def add_notes(self, analysis: Analysis, references: bool = False) -> None:
        words, notes = self.words, self.scene.notes
        count, n, rank = len(analysis.fit.weights), len(analysis.y), analysis.fit.rank
        if rank < count:
            notes.append(
                words(
                    f"features.note.{'wide' if count > n else 'dependent'}",
                    weights=count,
                    n=n,
                    rank=rank,
                )
            )
        elif not analysis.freedom:
            notes.append(words("features.note.saturated"))
        if references and self.design.references:
            notes.append(
                words(
                    "features.note.references",
                    levels="; ".join(map(self.factor_name, self.design.references)),
                )
            )
        self.note_gaps([*self.inputs, *self.outputs])

    def note_gaps(self, columns: list[int]) -> None:
        if not (complete := self.data.complete(columns)).all():
            self.scene.notes.append(own_data.left_out(self.words, self.data, complete))

    def row_slider(self) -> Part:
        self.scene.values["row"] = self.row + 1
        return controls.slider(
            "row", self.words("features.row"), 1, max(2, len(self.design.rows)), 1
        )

    def controls(self) -> list[Part]:
        state, words, data = self.state, self.words, self.data
        options = [(name, words(f"features.set.{name}"), data_edit(name)) for name in SETS]
        if not self.set:
            options.insert(0, ("own", state.file.name if state.file else words("data.own"), {}))
        listed = [controls.select("data", words("data.label"), self.set or "own", options)]
        if len(self.outputs) > 1 and state.view != "kinds":
            shown = [(str(j), self.title(j), {"output": j, **NEW_PLANE}) for j in self.outputs]
            listed.append(
                controls.select(
                    "output", words("features.shown"), str(self.outputs[self.shown]), shown
                )
            )
        anew = {"output": None, "row": None, **NEW_PLANE}
        inputs = {j: self.title(j) for j in range(len(data.columns)) if j not in self.outputs}
        outputs = {j: self.title(j) for j in data.numeric}
        extras = [
            controls.switch(name, words(f"features.{name}")) for name in ("squares", "interactions")
        ]
        chosen = [
            controls.checks("inputs", words("features.inputs"), inputs, anew),
            *extras * (state.view != "plane"),
        ]
        listed += [
            controls.fold("inputs", words("features.inputs"), chosen),
            controls.fold(
                "outputs",
                words("features.outputs"),
                [controls.checks("outputs", words("features.outputs"), outputs, anew)],
            ),
            *own_data.file_controls(state, words),
        ]
        if self.set:
            listed.append(controls.caption("source", words(f"features.source.{self.set}")))
        return listed


def _places(
    given: Sequence[float] | None, usual: Sequence[int], allowed: Sequence[int]
) -> tuple[int, ...]:
    for place in given or ():
        if place not in allowed:
            raise InputError("no_column", value=quoted(place))
    return tuple(dict.fromkeys(map(int, usual if given is None else given)))
