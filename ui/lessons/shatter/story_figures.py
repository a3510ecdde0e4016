"""The chapters' figures: the views' own, less the answers that are being asked for."""

from collections.abc import Sequence
from dataclasses import replace

from core.theory.labelings import labels_of
from core.theory.obstacles import hardest
from ui.lessons.shared.chapters import controls, key_of, keyed, plots, solids, unnamed, with_marks
from ui.lessons.shatter import figures, tiles
from ui.lessons.shatter.answer import answer
from ui.lessons.shatter.attempt import Attempt
from ui.lessons.shatter.board import ABOUT_THE_ORIGIN, Board
from ui.lessons.shatter.game import HAND_OVER
from ui.lessons.shatter.state import ShatterState
from ui.scene.controls import Button, Control
from ui.scene.handles import Knob
from ui.scene.marks import DataPoints, Dots, Mark
from ui.scene.panels import Axis, Gallery, Grid, Plot
from ui.scene.scene import Scene
from ui.scene.story import Moment, live_numbers
from ui.scene.worked import Lines

Now = Moment[ShatterState]
BARE = Axis(numbered=False, grid=False, zero="none")


def plain(plot: Plot, *, with_origin: bool = False) -> Plot:
    """With no legend's entries, names or numbers: only the layout matters."""
    marks: list[Mark] = [
        replace(mark, numbered=False) if isinstance(mark, DataPoints) else mark
        for mark in plot.marks
        if not (isinstance(mark, Dots) and mark.name and mark.x == [])
    ]
    axis = Axis(numbered=False, grid=False) if with_origin else BARE
    bare = replace(plot, titles=("", ""), x_axis=axis, y_axis=axis)
    return unnamed(with_marks(bare, marks))


def _alone(board: Board, figure: Plot, mask: int) -> Scene:
    return Scene(panels=[plain(figure)], values={ShatterState.labels: labels_of(mask, board.n)})


def colour(now: Now) -> Scene:
    board = Board.of(now.state, now.viewer)
    mask = 1 % 2**board.n if board.given_mask is None else board.given_mask
    marks = answer(board, mask).marks
    # Only the points to blame are marked: the reason is a later chapter's question.
    figure = figures.flippable(board, marks if mask in board.witnesses else marks[-1:])
    return _alone(board, figure, mask) + live_numbers(possible=int(mask in board.witnesses))


def _beside_tiles(now: Now, *, judged: bool = True) -> Scene:
    """A tap on a tile shows it large."""
    board = Board.of(now.state, now.viewer)
    mask = board.given_mask if judged else None
    if mask is None:
        figure = figures.unlabeled(board)
    else:
        figure = figures.labeled(board, mask, answer(board, mask).marks)
    shown = board.judged_tiles() if judged else tiles.unjudged(board.n, board.words)
    gallery = replace(board.gallery(shown, chosen=mask), heading="", share=1.5)
    bare = plain(figure, with_origin=board.class_id in ABOUT_THE_ORIGIN)
    return Scene(panels=board.arranged(bare, gallery).panels)


def judged(now: Now) -> Scene:
    return _beside_tiles(now)


def judged_once_asked(now: Now) -> Scene:
    return _beside_tiles(now, judged="count" in now.passed)


def why(now: Now) -> Scene:
    board = Board.of(now.state, now.viewer)
    mask = board.given_mask or 0
    attempt = Attempt(board)
    if "way" in now.passed:
        return _alone(board, figures.fixed(board, mask, answer(board, mask).marks, []), mask)
    figure = figures.fixed(board, mask, attempt.explanation(mask).marks, attempt.knobs())
    return _alone(board, figure, mask) + Scene(controls=controls(now, "side"))


def game(now: Now) -> Scene:
    board, words = Board.of(now.state, now.viewer), now.viewer.words
    if not (now.state.turn and board.n):
        hand_over = Button("hand-over", words("shatter.game.hand"), HAND_OVER, main=True)
        return Scene(panels=[plain(figures.unlabeled(board))], controls=[hand_over])
    attempt = Attempt(board)
    mask = hardest(board.points, board.witnesses, attempt.labeling_at_first())
    if board.is_shattered:
        figure = figures.fixed(board, mask, attempt.explanation(mask).marks, attempt.knobs())
    else:
        figure = figures.fixed(board, mask, answer(board, mask).marks, [])
    has_won = board.is_shattered and board.n == 4 and (attempt.labeling == mask or now.state.reveal)
    outcome = live_numbers(handed=1, won=int(has_won))
    return _alone(board, figure, mask) + Scene(controls=controls(now, "again")) + outcome


def classes(now: Now) -> Scene:
    board, words = Board.of(now.state, now.viewer), now.viewer.words
    key = f"shatter.class.{board.class_id}"
    size = "∞" if board.vc is None else board.vc
    slots: dict[str, Lines] = {
        "argument": [[words(f"{key}.rule")], [f"VC(H) = {size}.", words(f"{key}.argument")]]
    }
    menu: Sequence[Control] = controls(now, "class") if "count" in now.passed else []
    return judged_once_asked(now) + Scene(slots=slots, controls=menu)


def growth(now: Now) -> Scene:
    (plot,) = plots(now, "growth")
    unseen = ["best"] if "share" in now.passed else ["best", "mean", "probe"]
    figure = unnamed(keyed(plot, [mark for mark in plot.marks if key_of(mark) not in unseen]))
    tables = [each for each in now.view.panels if isinstance(each, Grid) and "share" in now.passed]
    return Scene(panels=[figure, *tables])


def _galleries(now: Now) -> list[Gallery]:
    return [replace(each, heading="") for each in now.view.panels if isinstance(each, Gallery)]


def planes(now: Now) -> Scene:
    if "space" not in now.passed:
        return Scene(panels=solids(now, without=["best", "wrong"]) or now.view.panels)
    return Scene(panels=[*solids(now), *_galleries(now)], controls=controls(now, "t"))


def sine(now: Now) -> Scene:
    figure = [unnamed(plot) for plot in plots(now, "sine")]
    if "limit" not in now.passed:
        return Scene(panels=figure or now.view.panels)
    scene = Scene(panels=[*figure, *_galleries(now)], controls=controls(now, "m"))
    return scene + live_numbers(m=now.state.m)


def trees(now: Now) -> Scene:
    figure = [plain(plot) for plot in plots(now, "points")]
    return Scene(
        panels=[*figure, *_galleries(now)] or now.view.panels, controls=controls(now, "leaves")
    )


def network(now: Now) -> Scene:
    shown = [
        replace(unnamed(plot), handles=[each for each in plot.handles if isinstance(each, Knob)])
        for plot in plots(now, "input", "hidden")
    ]
    works = any("best" in plot.keys for plot in shown)
    return Scene(panels=shown or now.view.panels) + live_numbers(works=int(works))
