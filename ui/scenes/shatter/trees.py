"""Exercise: decision trees with a given number of leaves, on the student's points."""

from functools import lru_cache

from core.theory.hypotheses import Point
from core.theory.obstacles import hardest
from core.theory.shattering import MOST_POINTS
from core.theory.trees import NEVER, Trees
from ui.scenes.shatter import pictures
from ui.scenes.shatter.board import Board
from ui.scenes.shatter.state import ShatterState
from ui.stage import controls, marks
from ui.stage.parts import Scene, readout
from ui.stage.viewer import Viewer


@lru_cache(maxsize=4)
def _trees(points: tuple[Point, ...]) -> Trees:
    return Trees(points)


def trees_scene(state: ShatterState, viewer: Viewer) -> Scene:
    board, words = Board(state, viewer, "stump", usual=5), viewer.words
    trees, scene = _trees(board.points), board.scene
    possible = {mask for mask, leaves in enumerate(trees.fewest_leaves) if leaves <= state.leaves}
    mask = board.given_labels()
    if mask is None:
        mask = hardest(board.points, possible, None, fair=True)
    needed = trees.fewest_leaves[mask]
    painted = []
    if needed < NEVER:
        outline = trees.outline(mask, board.window)
        painted = marks.region(outline, "$best", words("shatter.trees.legend"))
    board.add_plot(painted, mask=mask, flippable=True)
    board.add_beside(
        pictures.gallery(
            state,
            words,
            board.frame,
            board.places,
            possible,
            lambda each: pictures.drawn(trees.outline(each, board.window)),
            field="labels",
            chosen=pictures.bits_of(mask, board.n),
        )
    )
    most = max(trees.fewest_leaves)
    scene.readouts = [
        *pictures.counts(words, len(possible), board.n),
        *(
            readout(name, label, leaves if leaves < NEVER else None, words(f"shatter.trees.{name}"))
            for name, label, leaves in (("needed", "L", needed), ("enough", "max", most))
        ),
    ]
    scene.controls = [
        controls.slider("leaves", words("shatter.trees.leaves"), 1, MOST_POINTS, 1),
        pictures.filter_menu(state, words),
        board.snap_switch(),
    ]
    key = "never" if most == NEVER else "over" if needed > state.leaves else "within"
    scene.notes.append(words(f"shatter.trees.{key}", needed=needed, leaves=state.leaves))
    return scene
