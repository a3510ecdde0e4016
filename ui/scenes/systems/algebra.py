"""The verdict, Gaussian elimination and the normal equations, with their numbers."""

from fractions import Fraction

import numpy as np

from core.inputs import Floats
from core.regression.pseudoinverse import null_space
from core.regression.systems import Matrix, RowOperation, eliminate
from ui.scenes.systems.state import SHEETS
from ui.scenes.systems.system import System, exact, indexed
from ui.stage import controls, parts
from ui.stage.parts import Lines, Part, readout, sheet, strong


def _rank_readouts(system: System) -> list[Part]:
    words = system.words
    rank = words("systems.rank")
    if system.state.matrix:
        return [
            readout("rank", f"{rank} A", system.rank, words("systems.independent")),
            readout("most-rank", "max", min(system.design.shape), words("systems.most_rank")),
        ]
    found = system.classification
    return [
        readout("rank", f"{rank} X", found.rank, words("systems.independent")),
        readout("rank-augmented", f"{rank} X|y", found.rank_augmented, words("systems.with_y")),
        readout("unknowns", "n + 1", system.unknowns, words("systems.unknowns")),
        readout("rows", "N", system.rows, words("systems.equations")),
    ]


def _verdict(system: System) -> Lines:
    words = system.words
    if system.state.matrix:
        kind = "full" if system.rank == min(system.design.shape) else "deficient"
        values = {"rank": system.rank, "most": min(system.design.shape)}
    else:
        found = system.classification
        kind, values = (
            found.verdict,
            {"rank": found.rank, "augmented": found.rank_augmented, "unknowns": system.unknowns},
        )
    return [
        [strong(words(f"systems.verdict.{kind}"))],
        [words(f"systems.because.{kind}", **values)],
    ]


def verdict_view(system: System) -> None:
    words, plain = system.words, system.state.matrix
    lines = _verdict(system)
    if not plain:
        if system.classification.verdict == "unique":
            lines.append(system.equals("w", system.weights))
        shape = ("square", "over", "under")[np.sign(system.rows - system.unknowns)]
        lines.append([strong(words(f"systems.shape.{shape}")), words(f"systems.shape.{shape}_why")])
    name = "A" if plain else "X"
    if system.rows != system.unknowns:
        lines.append(
            [
                strong(words("systems.no_inverse", name=name)),
                words("systems.not_square", rows=system.rows, columns=system.unknowns),
            ]
        )
    elif system.rank < system.unknowns:
        lines.append([strong(words("systems.no_inverse", name=name)), words("systems.singular")])
    else:
        lines += [
            [strong(words("systems.inverse", name=name)), words("systems.regular")],
            system.equals(f"{name}⁻¹", system.inverse),
        ]
    system.scene.panels.append(sheet("verdict", lines, share=0.85))
    system.add_points()
    system.scene.readouts = _rank_readouts(system)


def elimination_view(system: System) -> None:
    words, scene, plain = system.words, system.scene, system.state.matrix
    start: Matrix = tuple(
        map(tuple, system.design if plain else np.column_stack([system.design, system.y]))
    )
    operations = list(eliminate(start))
    done = min(system.state.op, len(operations))
    matrices = [start, *(operation.result for operation in operations)]

    def shown(matrix: Matrix, *marked: int) -> Part:
        return parts.matrix([list(map(exact, row)) for row in matrix], not plain, marked)

    if done:
        step = operations[done - 1]
        changed = (step.row, step.pivot_row) if step.kind == "swap" else (step.row,)
        why = words(
            f"systems.operation.{step.kind}",
            row=step.row + 1,
            pivot=step.pivot_row + 1,
            column=step.column + 1,
        )
        lines: Lines = [
            [strong(_notation(step))],
            [why],
            [shown(matrices[done - 1], *changed), "→", shown(step.result, *changed)],
        ]
    else:
        lines = [
            [words("systems.operation.start_plain" if plain else "systems.operation.start")],
            [shown(start)],
        ]
    if done == len(operations):
        ending = "plain" if plain else system.classification.verdict
        lines += [[words(f"systems.ending.{ending}")], *_verdict(system)[:1]]
        if ending in ("unique", "many"):
            lines.append(_all_solutions(system))
    scene.panels.append(sheet("elimination", lines, share=1.3))
    system.add_points()
    scene.readouts = _rank_readouts(system)
    scene.controls = [
        controls.player("op", words("systems.operation.label"), len(operations), 1200)
    ]


def _notation(step: RowOperation) -> str:
    row, pivot = indexed("R", step.row + 1), indexed("R", step.pivot_row + 1)
    size = abs(step.factor)
    if step.kind == "swap":
        return f"{pivot} ↔ {row}"
    if step.kind == "scale":
        return f"{row} ← {exact(1 / step.factor)} · {row}"
    multiple = pivot if size == 1 else f"{size} · {pivot}"
    return f"{row} ← {row} {'−' if step.factor > 0 else '+'} {multiple}"


def _all_solutions(system: System) -> list[str | Part]:
    """The shortest solution plus any multiple of each direction that changes no prediction."""
    line: list[str | Part] = ["w =", parts.matrix([[exact(w)] for w in system.weights])]
    for k, direction in enumerate(null_space(system.design)):
        line += [f"+ {indexed('t', k + 1)}", parts.matrix([[exact(v)] for v in direction])]
    return line


def normal_view(system: System) -> None:
    words, scene, state = system.words, system.scene, system.state
    sheets = SHEETS[1:] if state.matrix else SHEETS
    chosen = state.sheet if state.sheet in sheets else sheets[0]
    build = {"equations": _equations, "pseudoinverse": _pseudoinverse, "svd": _svd}[chosen]
    scene.panels.append(sheet("normal", build(system), share=1.3))
    system.add_points()

    name, condition = "A" if state.matrix else "X", system.svd.condition
    independent = system.rank == system.unknowns
    squared = Fraction(condition) ** 2 if condition and independent else None
    scene.readouts = [
        readout(
            "condition",
            f"κ({name})",
            condition,
            words("systems.condition"),
            text=None if condition else "∞",
        ),
        readout(
            "condition-gram",
            f"κ({name}ᵀ{name})",
            squared,
            words("systems.squared" if squared else "systems.condition"),
            text=None if squared else "∞",
        ),
        _rank_readouts(system)[0],
    ]
    if not state.matrix:
        scene.readouts.append(
            readout("error", "E", system.error, words("systems.least"), color="$best")
        )
    if not independent:
        scene.notes.append(
            words("systems.note.wide" if condition else "systems.note.dependent", name=name)
        )
    names = {name: words(f"systems.sheet.{name}") for name in sheets}
    scene.controls = [controls.menu("sheet", words("systems.sheet.label"), chosen, names)]


def _equations(system: System) -> Lines:
    design, words = system.design, system.words
    full = system.rank == system.unknowns
    return [
        [strong("XᵀX w = Xᵀy")],
        [*system.equals("XᵀX", design.T @ design), *system.equals("Xᵀy", design.T @ system.y)],
        [words("systems.normal.full" if full else "systems.normal.deficient")],
        system.equals("w = (XᵀX)⁻¹Xᵀy" if full else "w = X⁺y", system.weights),
    ]


def _pseudoinverse(system: System) -> Lines:
    name, words = "A" if system.state.matrix else "X", system.words
    full = system.rank == system.unknowns
    formula = f"{name}⁺ = ({name}ᵀ{name})⁻¹{name}ᵀ" if full else f"{name}⁺ = VΣ⁻¹Uᵀ"
    lines: Lines = [
        [strong(formula)],
        [words("systems.pseudoinverse.full" if full else "systems.pseudoinverse.deficient")],
        system.equals(f"{name}⁺", system.inverse),
    ]
    return lines if system.state.matrix else [*lines, system.equals("w = X⁺y", system.weights)]


def _svd(system: System) -> Lines:
    words, svd = system.words, system.svd
    if not system.rank:
        return [[words("systems.svd.zero")]]

    def shown(values: Floats) -> Part:
        return parts.matrix([[words.number(value, 3) for value in row] for row in values.tolist()])

    return [
        [strong(f"{'A' if system.state.matrix else 'X'} = UΣVᵀ")],
        [words("systems.svd.text")],
        ["U ≈", shown(svd.u)],
        ["Σ ≈", shown(np.diag(svd.s))],
        ["Vᵀ ≈", shown(svd.vt)],
    ]
