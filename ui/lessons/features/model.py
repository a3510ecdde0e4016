"""The features made of the chosen columns, their fit, and the parts that views share of them."""

import math
from functools import cached_property, lru_cache

from core.regression.design import Design, Factor, design
from core.regression.inference import Analysis
from ui.lessons.features.state import FeaturesState
from ui.lessons.shared import files
from ui.scene.controls import Slider
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.words import Words

UNDEFINED = "–"

_designed = lru_cache(maxsize=8)(design)


@lru_cache(maxsize=16)
def analysed(made: Design, output: int) -> Analysis:
    """The fit to one of the design's outputs, counted from 0."""
    return Analysis(made.X, made.Y[:, output].copy())


class Model:
    """For at least one complete row. Its methods make parts and change nothing."""

    def __init__(self, state: FeaturesState, words: Words) -> None:
        self.state = state
        self.words = words
        self.selection = state.selection
        self.design = _designed(
            self.selection.data,
            self.selection.inputs,
            self.selection.outputs,
            squares=state.squares,
            interactions=state.interactions,
            most_rows=state.rows if state.view == "collinear" else None,
        )
        self.output_index = self.selection.outputs.index(state.shown_output)
        self.output_name = self.selection.title(state.shown_output, words)
        self.row_index = min(state.row or 1, len(self.design.rows)) - 1

    @cached_property
    def analysis(self) -> Analysis:
        return analysed(self.design, self.output_index)

    @cached_property
    def feature_names(self) -> list[str]:
        """The column of ones comes first."""
        return [self.words("features.constant"), *map(self._feature_name, self.design.features)]

    def _feature_name(self, factors: tuple[Factor, ...]) -> str:
        is_square = len(factors) > len(set(factors))
        if is_square:
            return f"[{self._factor_name(factors[0])}]²"
        return " × ".join(map(self._factor_name, factors))

    def _factor_name(self, factor: Factor) -> str:
        place, level = factor
        title = self.selection.title(place, self.words)
        if level is None:
            return title
        text = (self.selection.data.columns[place].levels or ())[level]
        if self.selection.set_name:
            text = self.words.texts.get(f"features.level.{text}", text)
        return f"{title} = {text}"

    def fit_readouts(self, analysis: Analysis) -> list[Readout]:
        words = self.words
        r_squared = analysis.fit.r_squared
        return [
            Readout("rows", "N", len(analysis.y), words("features.rows_used")),
            Readout("r2", "R²", r_squared, words("features.explained"), color=Color.BEST),
        ]

    def rank_note(self, analysis: Analysis) -> list[str]:
        """Says so if the weights are not unique, or so many that they fit any y."""
        weights = len(analysis.fit.weights)
        n = len(analysis.y)
        if analysis.fit.rank < weights:
            key = "features.note.wide" if weights > n else "features.note.dependent"
            return [self.words(key, weights=weights, n=n, rank=analysis.fit.rank)]
        if analysis.freedom == 0:
            return [self.words("features.note.saturated")]
        return []

    def references_note(self) -> list[str]:
        """Names the levels that have no dummy."""
        if not self.design.references:
            return []
        levels = "; ".join(map(self._factor_name, self.design.references))
        return [self.words("features.note.references", levels=levels)]

    def gaps_note(self) -> list[str]:
        """Names the rows that are left out."""
        return files.left_out(self.words, self.selection.data, self.selection.complete_rows)

    def row_slider(self) -> Scene:
        """The slider and its value: to be added to a view's scene."""
        last = max(2, len(self.design.rows))
        slider = Slider(FeaturesState.row, self.words("features.row"), low=1, high=last, step=1)
        return Scene(controls=[slider], values={FeaturesState.row: self.row_index + 1})


def number_cell(value: float, words: Words, *, digits: int = 4) -> str:
    return UNDEFINED if math.isnan(value) else words.number(value, digits)
