"""The normal equations, the pseudoinverse and the singular values, with their numbers."""

import numpy as np

from core.inputs import Floats
from core.regression.exact_system import ExactSystem
from ui.lessons.systems import ranks
from ui.lessons.systems.rows_as_points import points_figure
from ui.lessons.systems.state import SheetName, SystemsState
from ui.lessons.systems.worked import equals
from ui.scene.controls import menu
from ui.scene.panels import Sheet
from ui.scene.parts import Color, Number
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Brackets, Lines, Strong

SHEETS_WITHOUT_Y: tuple[SheetName, ...] = ("pseudoinverse", "svd")


def scene(state: SystemsState, viewer: Viewer) -> Scene:
    words = viewer.words
    sheets = SHEETS_WITHOUT_Y if state.matrix else SystemsState.sheet.options
    chosen = state.sheet if state.sheet in sheets else sheets[0]
    view = Scene(
        panels=[Sheet("normal", _lines(chosen, state, words), share=1.3)],
        readouts=_readouts(state, words),
        controls=[menu(SystemsState.sheet, chosen, words, "systems.sheet", among=sheets)],
        notes=_notes(state, words),
    )
    return view + points_figure(state, viewer)


def _lines(sheet: SheetName, state: SystemsState, words: Words) -> Lines:
    if sheet == "equations":
        return _equations(state.system, words)
    if sheet == "pseudoinverse":
        return _pseudoinverse(state, words)
    return _svd(state, words)


def _equations(system: ExactSystem, words: Words) -> Lines:
    is_unique = system.has_independent_columns
    return [
        [Strong("XᵀX w = Xᵀy")],
        [*equals("XᵀX", system.gram, words), *equals("Xᵀy", system.moments, words)],
        [words("systems.normal.full" if is_unique else "systems.normal.deficient")],
        equals("w = (XᵀX)⁻¹Xᵀy" if is_unique else "w = X⁺y", system.weights, words),
    ]


def _pseudoinverse(state: SystemsState, words: Words) -> Lines:
    X = state.symbol
    lines: Lines
    if state.design.has_independent_columns:
        lines = [[Strong(f"{X}⁺ = ({X}ᵀ{X})⁻¹{X}ᵀ")], [words("systems.pseudoinverse.full")]]
    else:
        lines = [[Strong(f"{X}⁺ = VΣ⁻¹Uᵀ")], [words("systems.pseudoinverse.deficient")]]
    lines.append(equals(f"{X}⁺", state.design.pseudoinverse, words))
    if not state.matrix:
        lines.append(equals("w = X⁺y", state.system.weights, words))
    return lines


def _svd(state: SystemsState, words: Words) -> Lines:
    if state.design.rank == 0:
        return [[words("systems.svd.zero")]]
    svd = state.design.svd
    return [
        [Strong(f"{state.symbol} = UΣVᵀ")],
        [words("systems.svd.text")],
        ["U ≈", _rounded(svd.u, words)],
        ["Σ ≈", _rounded(np.diag(svd.s), words)],
        ["Vᵀ ≈", _rounded(svd.vt, words)],
    ]


def _rounded(table: Floats, words: Words) -> Brackets:
    return Brackets([[words.number(value, digits=3) for value in row] for row in table.tolist()])


def _readouts(state: SystemsState, words: Words) -> list[Readout]:
    X = state.symbol
    squared = state.design.gram_condition
    squared_hint = words("systems.condition" if squared is None else "systems.squared")
    readouts = [
        _condition("condition", f"κ({X})", state.design.svd.condition, words("systems.condition")),
        _condition("condition-gram", f"κ({X}ᵀ{X})", squared, squared_hint),
        ranks.rank_readout(state, words),
    ]
    if not state.matrix:
        error = state.system.error
        readouts.append(Readout("error", "E", error, words("systems.least"), color=Color.BEST))
    return readouts


def _condition(name: str, label: str, value: Number, hint: str) -> Readout:
    return Readout(name, label, value, hint, text="∞" if value is None else None)


def _notes(state: SystemsState, words: Words) -> list[str]:
    if state.design.has_independent_columns:
        return []
    if state.design.svd.condition is None:
        return [words("systems.note.dependent", name=state.symbol)]
    return [words("systems.note.wide", name=state.symbol)]
