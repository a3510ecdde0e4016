"""Gaussian elimination, one row operation at a time."""

from collections.abc import Sequence

from core.regression.exact_system import ExactSystem
from core.regression.pseudoinverse import null_space
from core.regression.systems import Matrix, RowOperation, eliminate
from ui.lessons.systems import ranks
from ui.lessons.systems.rows_as_points import points_figure
from ui.lessons.systems.state import SystemsState
from ui.lessons.systems.worked import exact, exact_column
from ui.scene.controls import Player
from ui.scene.panels import Sheet
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed
from ui.scene.worked import Brackets, Lines, Strong, Term


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    start = state.design.tableau
    operations = list(eliminate(start))
    matrices = [start, *(operation.result for operation in operations)]
    done = min(state.op, len(operations))
    if done:
        lines = _operation(operations[done - 1], matrices[done - 1], state, words)
    else:
        lines = _beginning(start, state, words)
    if done == len(operations):
        lines += _ending(state, words)
    label = words("systems.operation.label")
    view = Scene(
        panels=[Sheet("elimination", lines, share=1.3)],
        readouts=ranks.rank_readouts(state, words),
        controls=[Player(SystemsState.op, label, last=len(operations), pace=1200)],
    )
    return view + points_figure(state, viewer)


def _brackets(matrix: Matrix, state: SystemsState, marked: Sequence[int] = ()) -> Brackets:
    cells = [[exact(value) for value in row] for row in matrix]
    return Brackets(cells, augmented=not state.matrix, marked=marked)


def _beginning(start: Matrix, state: SystemsState, words: Words) -> Lines:
    text = words("systems.operation.start_plain" if state.matrix else "systems.operation.start")
    return [[text], [_brackets(start, state)]]


def _operation(step: RowOperation, before: Matrix, state: SystemsState, words: Words) -> Lines:
    changed = [step.row, step.pivot_row] if step.kind == "swap" else [step.row]
    why = words(
        f"systems.operation.{step.kind}",
        row=step.row + 1,
        pivot=step.pivot_row + 1,
        column=step.column + 1,
    )
    return [
        [Strong(_notation(step))],
        [why],
        [_brackets(before, state, changed), "→", _brackets(step.result, state, changed)],
    ]


def _notation(step: RowOperation) -> str:
    row = indexed("R", step.row + 1)
    pivot = indexed("R", step.pivot_row + 1)
    if step.kind == "swap":
        return f"{pivot} ↔ {row}"
    if step.kind == "scale":
        return f"{row} ← {exact(1 / step.factor)} · {row}"
    size = abs(step.factor)
    multiple = pivot if size == 1 else f"{size} · {pivot}"
    sign = "−" if step.factor > 0 else "+"
    return f"{row} ← {row} {sign} {multiple}"


def _ending(state: SystemsState, words: Words) -> Lines:
    ending = "plain" if state.matrix else state.system.classification.verdict
    lines: Lines = [[words(f"systems.ending.{ending}")], [ranks.verdict(state, words)]]
    if ending in ("unique", "many"):
        lines.append(_all_solutions(state.system))
    return lines


def _all_solutions(system: ExactSystem) -> list[Term]:
    """The shortest solution plus any multiple of each direction that changes no prediction."""
    line: list[Term] = ["w =", exact_column(system.weights)]
    for k, direction in enumerate(null_space(system.entries), 1):
        line += [f"+ {indexed('t', k)}", exact_column(direction)]
    return line
