"""Whether the system has an exact solution, and whether its matrix has an inverse."""

from core.regression.exact_system import ExactMatrix, ExactSystem
from ui.lessons.systems import ranks
from ui.lessons.systems.rows_as_points import points_figure
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.worked import equals
from ui.scene.panels import Sheet
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines, Strong


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    lines: Lines = [[ranks.verdict(state, words)], [ranks.reason(state, words)]]
    if not state.matrix:
        lines += _solution(state.system, words) + _shape(state.system, words)
    lines += _inverse(state.design, state.symbol, words)
    view = Scene(
        panels=[Sheet("verdict", lines, share=0.85)], readouts=ranks.rank_readouts(state, words)
    )
    return view + points_figure(state, viewer)


def _solution(system: ExactSystem, words: Words) -> Lines:
    if system.classification.verdict != "unique":
        return []
    return [equals("w", system.weights, words)]


def _shape(system: ExactSystem, words: Words) -> Lines:
    if system.row_count == system.column_count:
        shape = "square"
    elif system.row_count > system.column_count:
        shape = "over"
    else:
        shape = "under"
    return [[Strong(words(f"systems.shape.{shape}")), words(f"systems.shape.{shape}_why")]]


def _inverse(matrix: ExactMatrix, symbol: str, words: Words) -> Lines:
    if matrix.row_count != matrix.column_count:
        why_not = words("systems.not_square", rows=matrix.row_count, columns=matrix.column_count)
    elif not matrix.has_independent_columns:
        why_not = words("systems.singular")
    else:
        return [
            [Strong(words("systems.inverse", name=symbol)), words("systems.regular")],
            equals(f"{symbol}⁻¹", matrix.pseudoinverse, words),
        ]
    return [[Strong(words("systems.no_inverse", name=symbol)), why_not]]
