"""The growth function, between the count of the student's own labelings and Sauer's bound."""

import math

from core.theory.bounds import sauer_bound, sauer_terms
from core.theory.growth import best_count, proved_maximum, richest
from core.theory.shattering import MOST_POINTS
from ui.lessons.shatter import figures
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import class_controls, place_button, snap_switch
from ui.lessons.shatter.state import ShatterState
from ui.scene.frames import Frame
from ui.scene.marks import Curve, Dots, Mark
from ui.scene.panels import Axis, Grid, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.worked import Lines

SIZES = list(range(MOST_POINTS + 1))
ALL_LABELINGS = [2**n for n in SIZES]
FRAME = Frame((-0.4, MOST_POINTS + 0.4), (-0.12, math.log10(1400)))


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    board = Board.of(state, viewer)
    most = [_most_known(board, n) for n in SIZES]
    place_richest = place_button("richest", richest(board.class_id, board.n), board)
    return board.arranged(figures.unlabeled(board), _figure(board, most)) + Scene(
        panels=[_table(board, most)],
        readouts=[*board.readouts(), *_readouts(board, most[board.n])],
        controls=[*class_controls(board), place_richest, snap_switch(board)],
        notes=_notes(board),
        slots={"sauer": _worked(board)},
    )


def _is_record(board: Board) -> bool:
    return len(board.witnesses) > best_count(board.class_id, board.n)


def _most_known(board: Board, n: int) -> int:
    """The student's own points count too."""
    if n == board.n and _is_record(board):
        return len(board.witnesses)
    return best_count(board.class_id, n)


def _is_proved(board: Board, n: int) -> bool:
    return proved_maximum(board.class_id, n) is not None


def _figure(board: Board, most: list[int]) -> Plot:
    words = board.words
    sauer = [sauer_bound(board.vc, n) for n in SIZES]
    yours = words("shatter.legend.yours")
    marks = [
        Curve(SIZES, ALL_LABELINGS, Color.GUIDE, "2ᴺ", dash="dot"),
        Curve(SIZES, sauer, Color.PROBE, words("shatter.sauer"), dash="dash"),
        *_growth_marks(board, most),
        Dots([board.n], [len(board.witnesses)], Color.BEST, yours, symbol="diamond", size=14),
    ]
    return Plot(
        "growth",
        board.viewer.frame("growth", FRAME),
        titles=("N", words("shatter.labelings")),
        description=words("shatter.description.growth"),
        marks=marks,
        x_axis=Axis(step=1),
        y_axis=Axis(log=True, ticks=ALL_LABELINGS),
        share=1.2,
    )


def _table(board: Board, most: list[int]) -> Grid:
    """A count that is only the best found is a lower bound."""
    number = board.words.number
    rows = [
        [
            str(n),
            number(2**n),
            number(most[n]) if _is_proved(board, n) else f"≥ {number(most[n])}",
            number(sauer_bound(board.vc, n)),
        ]
        for n in SIZES
    ]
    return Grid("growth-table", ["N", "2ᴺ", "Π(N)", "Φ(N)"], rows, share=0.7)


def _growth_marks(board: Board, most: list[int]) -> list[Mark]:
    """Filled where the maximum is proved, and hollow where it is only the best found."""
    proved = [n for n in SIZES if _is_proved(board, n)]
    found = [n for n in SIZES if n not in proved]
    proved_name = board.words("shatter.most")
    found_name = board.words("shatter.found") if found else ""
    return [
        Curve(SIZES, most, Color.MEAN),
        Dots(proved, [most[n] for n in proved], Color.MEAN, proved_name, symbol="square", size=9),
        Dots(found, [most[n] for n in found], Color.MEAN, found_name, symbol="square-open"),
    ]


def _readouts(board: Board, most: int) -> list[Readout]:
    hint = board.words("shatter.most" if _is_proved(board, board.n) else "shatter.found")
    sauer = sauer_bound(board.vc, board.n)
    return [
        Readout("most", "Π", most, hint, color=Color.MEAN),
        Readout("sauer", "Φ", sauer, board.words("shatter.sauer"), color=Color.PROBE),
    ]


def _notes(board: Board) -> list[str]:
    notes = []
    if _is_record(board):
        notes.append(board.words("shatter.note.record"))
    if not _is_proved(board, board.n):
        notes.append(board.words("shatter.note.unproved"))
    return notes


def _worked(board: Board) -> Lines:
    n = board.n
    terms = " + ".join(map(board.words.number, sauer_terms(board.vc, n)))
    return [[f"{len(board.witnesses)} ≤ Π({n}) ≤ {terms} = {sauer_bound(board.vc, n)} ≤ {2**n}"]]
