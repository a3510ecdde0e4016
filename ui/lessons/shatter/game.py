"""The definition as a game: some points, then the worst labeling, then some hypothesis."""

from dataclasses import replace
from typing import Literal

from core.theory.obstacles import hardest
from ui.lessons.shatter import figures
from ui.lessons.shatter.attempt import Attempt
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import class_controls, snap_switch
from ui.lessons.shatter.state import NEW_HYPOTHESIS, ShatterState
from ui.lessons.shatter.tiles import tile_id
from ui.scene.controls import Button
from ui.scene.panels import Sheet
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines, Strong

Move = Literal["place", "label", "find"]
MOVES: dict[Move, str] = {
    "place": "shatter.game.move1",
    "label": "shatter.game.move2",
    "find": "shatter.game.move3",
}
HAND_OVER = ShatterState.edit(turn=True, reveal=False) | NEW_HYPOTHESIS


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    board = Board.of(state, viewer)
    return _finding(board) if state.turn and board.n else _placing(board)


def _placing(board: Board) -> Scene:
    """The student places the points."""
    words = board.words
    controls = [*class_controls(board), snap_switch(board)]
    if board.n:
        controls.append(Button("hand-over", words("shatter.game.hand"), HAND_OVER))
    advice = words("shatter.game.place" if board.n else "shatter.game.empty")
    return board.arranged(figures.unlabeled(board), _rules("place", advice, words)) + Scene(
        readouts=_secret_readouts(board), controls=controls
    )


def _finding(board: Board) -> Scene:
    """The opponent has labeled the points, and the student seeks a hypothesis or gives up."""
    words = board.words
    attempt = Attempt(board)
    mask = hardest(board.points, board.witnesses, attempt.labeling_at_first())
    won = attempt.labeling == mask
    is_over = won or board.state.reveal
    if is_over:
        rules = _rules(None, _result(board, won), words)
    else:
        rules = _rules("find", words("shatter.game.find", labeling=tile_id(mask, board.n)), words)
    explanation = attempt.explanation(mask)
    figure = figures.fixed(board, mask, explanation.marks, attempt.knobs())
    again = Button("again", words("shatter.game.again"), ShatterState.turn.to(False))
    return board.arranged(figure, rules, mask) + Scene(
        readouts=board.readouts() if is_over else _secret_readouts(board),
        controls=[*class_controls(board), *attempt.controls(), again],
        notes=[explanation.sentence],
        values=attempt.values(),
    )


def _result(board: Board, won: bool) -> str:
    if not board.is_shattered:
        return f"{board.words('shatter.game.lost')} {board.verdict()}"
    return board.words("shatter.game.won" if won else "shatter.game.missed", n=board.n)


def _rules(current: Move | None, status: str, words: Words) -> Sheet:
    lines: Lines = [
        [Strong(f"▸ {words(key)}") if move == current else words(key)]
        for move, key in MOVES.items()
    ]
    return Sheet("game", [*lines, [Strong(status)]], share=0.9)


def _secret_readouts(board: Board) -> list[Readout]:
    """All but the total would give the game away."""
    return [replace(each, hidden=each.id != "total") for each in board.readouts()]
