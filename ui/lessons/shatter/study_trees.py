"""Case study: decision trees with a given number of leaves, on the student's points."""

from functools import lru_cache

from core.theory.hypotheses import Point
from core.theory.obstacles import hardest
from core.theory.outlines import Outline
from core.theory.shattering import MOST_POINTS
from core.theory.trees import Trees
from ui.lessons.shatter import figures, tiles
from ui.lessons.shatter.board import Board
from ui.lessons.shatter.controls import snap_switch
from ui.lessons.shatter.state import ShatterState
from ui.scene import draw
from ui.scene.controls import Control, Slider
from ui.scene.panels import Gallery, Plot
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words


def scene(state: ShatterState, viewer: Viewer) -> Scene:
    words = viewer.words
    board = Board(state, viewer, "stump", usual_n=5)
    trees = _trees_on(board.points)
    possible = trees.possible_with(state.leaves)
    mask = board.given_mask
    if mask is None:
        mask = hardest(board.points, possible, spared=None, fair=True)
    needed = trees.leaves_for(mask)
    enough = trees.leaves_to_shatter()
    gallery = _gallery(board, trees, possible, mask)
    return board.arranged(_figure(board, trees, mask), gallery, mask) + Scene(
        readouts=[
            *tiles.count_readouts(board.n, possible, words),
            Readout("needed", "L", needed, words("shatter.trees.needed")),
            Readout("enough", "max", enough, words("shatter.trees.enough")),
        ],
        controls=_controls(board),
        notes=[_verdict(needed, enough, state.leaves, words)],
    )


@lru_cache(maxsize=4)
def _trees_on(points: tuple[Point, ...]) -> Trees:
    return Trees(points)


def _figure(board: Board, trees: Trees, mask: int) -> Plot:
    if trees.leaves_for(mask) is None:
        return figures.flippable(board, under=[])
    name = board.words("shatter.trees.legend")
    return figures.flippable(
        board, draw.region(trees.outline(mask, board.window), Color.BEST, name)
    )


def _gallery(board: Board, trees: Trees, possible: set[int], chosen: int) -> Gallery:
    def smallest_tree(mask: int) -> Outline:
        return trees.outline(mask, board.window)

    shown = tiles.judged(board.n, possible, board.state.show, board.words, witness=smallest_tree)
    return board.gallery(shown, chosen=chosen)


def _controls(board: Board) -> list[Control]:
    words = board.words
    return [
        Slider(ShatterState.leaves, words("shatter.trees.leaves"), low=1, high=MOST_POINTS, step=1),
        tiles.filter_menu(board.state, words),
        snap_switch(board),
    ]


def _verdict(needed: int | None, enough: int | None, allowed: int, words: Words) -> str:
    if needed is None or enough is None:
        return words("shatter.trees.never")
    key = "shatter.trees.over" if needed > allowed else "shatter.trees.within"
    return words(key, needed=needed, leaves=allowed)
