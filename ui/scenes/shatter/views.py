"""The views of the student's own points: gallery, one labeling, game, VC dimension and growth."""

import math

from core.theory import growth
from core.theory.bounds import sauer_bound
from core.theory.obstacles import hardest
from core.theory.shattering import MOST_POINTS
from ui.scenes.shatter import pictures
from ui.scenes.shatter.attempt import Attempt, answer
from ui.scenes.shatter.board import Board
from ui.scenes.shatter.state import NEW_HYPOTHESIS
from ui.stage import controls, marks
from ui.stage.parts import Lines, plot, readout, sheet, strong
from ui.stage.viewer import Frame


def gallery_view(board: Board) -> None:
    board.add_plot()
    board.add_gallery(judged=True, also={"view": "labeling", "step": 0, "reveal": False})
    for tile in board.scene.panels[-1]["tiles"]:  # Whoever opens a crossed tile wants the reason.
        if "crossed" in tile:
            tile["also"] = {"reveal": True}
    board.scene.controls += [pictures.filter_menu(board.state, board.words), board.snap_switch()]
    board.scene.notes.append(board.verdict())


def labeling_view(board: Board) -> None:
    scene, attempt, mask = board.scene, Attempt(board), board.given_labels()
    if mask is None:
        mask = hardest(board.points, board.witnesses, attempt.at_first, fair=True)
    _try_or_reveal(board, attempt, mask, fixed=False)
    board.add_gallery(judged=board.state.reveal, chosen=pictures.bits_of(mask, board.n))
    scene.controls.append(board.snap_switch())
    if board.state.reveal:
        scene.controls.append(pictures.filter_menu(board.state, board.words))


def _try_or_reveal(board: Board, attempt: Attempt, mask: int, fixed: bool) -> None:
    """The answer takes the place of the student's hypothesis, which would hide it."""
    if board.state.reveal:
        painted, sentence = answer(board, mask)
        board.add_plot(painted, [], mask, not fixed, fixed)
    else:
        sentence = attempt.verdict(mask)
        board.add_plot(attempt.marks(mask), attempt.handles(), mask, not fixed, fixed)
    board.scene.notes.append(sentence)
    board.scene.controls += attempt.controls()


def game_view(board: Board) -> None:
    scene, words, state = board.scene, board.words, board.state
    move, outcome = 0, words("shatter.game.place" if board.n else "shatter.game.empty")
    if state.turn and board.n:
        attempt = Attempt(board)
        mask = hardest(board.points, board.witnesses, attempt.at_first)
        _try_or_reveal(board, attempt, mask, fixed=True)
        scene.controls.append(
            controls.button("again", words("shatter.game.again"), {"turn": False})
        )
        if attempt.labeling == mask or state.reveal:
            won = attempt.labeling == mask
            key = "won" if won else "missed" if board.shattered else "lost"
            move, outcome = -1, words(f"shatter.game.{key}", n=board.n)
            if not board.shattered:
                outcome = f"{outcome} {board.verdict()}"
        else:
            move, outcome = 2, words("shatter.game.find", labeling=pictures.bits_of(mask, board.n))
    else:
        board.add_plot()
        handed = {"turn": True, "reveal": False, **NEW_HYPOTHESIS}
        scene.controls.append(board.snap_switch())
        if board.n:
            scene.controls.append(controls.button("hand-over", words("shatter.game.hand"), handed))
    moves = [words(f"shatter.game.move{k + 1}") for k in range(3)]
    lines: Lines = [[strong(f"▸ {text}") if k == move else text] for k, text in enumerate(moves)]
    board.add_beside(sheet("game", [*lines, [strong(outcome)]], share=0.9))
    for each in scene.readouts:  # They would give the game away.
        each["hidden"] = each["id"] != "total" and move != -1


def dimension_view(board: Board) -> None:
    scene, words, name, vc = board.scene, board.words, board.class_id, board.vc
    scene.notes.append(board.verdict())
    if board.shattered:
        board.add_plot()
    else:
        mask = hardest(board.points, board.witnesses, None)
        painted, sentence = answer(board, mask)
        board.add_plot(painted, mask=mask)
        scene.notes.append(sentence)
    upper = "VC(H) = ∞" if vc is None else f"VC(H) < {vc + 1}"
    lines: Lines = [
        [strong(f"VC(H) ≥ {vc or MOST_POINTS}"), words("shatter.proof.lower", n=vc or MOST_POINTS)],
        [strong(upper), words(f"shatter.class.{name}.argument")],
        [strong(words("shatter.proof.warning")), words(f"shatter.class.{name}.poor")],
    ]
    board.add_beside(sheet("proof", lines, share=1))
    scene.controls.append(board.placing("shattered", growth.richest(name, vc or MOST_POINTS)))
    if vc is not None:
        scene.controls.append(board.placing("one-more", growth.richest(name, vc + 1)))
    scene.controls += [board.placing("poor", growth.poorest(name)), board.snap_switch()]


def growth_view(board: Board) -> None:
    scene, words, name, n = board.scene, board.words, board.class_id, board.n
    sizes, count = list(range(MOST_POINTS + 1)), len(board.witnesses)
    most = [growth.best_count(name, k) for k in sizes]
    if count > most[n]:
        most[n] = count
        scene.notes.append(words("shatter.note.record"))
    proved = [k for k in sizes if growth.proved_maximum(name, k)]
    found = sizes[len(proved) :]
    sauer = [sauer_bound(board.vc or k, k) for k in sizes]
    painted = [
        marks.curve(sizes, [2**k for k in sizes], "$guide", "2ᴺ", dash="dot"),
        marks.curve(sizes, sauer, "$probe", words("shatter.sauer"), dash="dash"),
        marks.curve(sizes, most, "$mean"),
        marks.dots(proved, most[: len(proved)], "$mean", words("shatter.most"), "square", 9),
        marks.dots(
            found, most[len(proved) :], "$mean", words("shatter.found") * bool(found), "square-open"
        ),
        marks.dots([n], [count], "$best", words("shatter.legend.yours"), "diamond", 14),
    ]
    frame = board.viewer.frame("growth", Frame((-0.4, 10.4), (-0.12, math.log10(1400))))
    ticks = {"xaxis": {"dtick": 1}, "yaxis": {"type": "log", "tickvals": [2**k for k in sizes]}}
    titles, description = ("N", words("shatter.labelings")), words("shatter.description.growth")
    board.add_plot()
    board.add_beside(plot("growth", frame, titles, description, painted, layout=ticks))
    hint = words("shatter.most" if n in proved else "shatter.found")
    scene.readouts += [
        readout("most", "Π", most[n], hint, color="$mean"),
        readout("sauer", "Φ", sauer[n], words("shatter.sauer"), color="$probe"),
    ]
    scene.controls += [board.placing("richest", growth.richest(name, n)), board.snap_switch()]
    terms = " + ".join(words.number(math.comb(n, i)) for i in range(min(board.vc or n, n) + 1))
    scene.slots["sauer"] = [[f"{count} ≤ Π({n}) ≤ {terms} = {sauer[n]} ≤ {2**n}"]]
    if n not in proved:
        scene.notes.append(words("shatter.note.unproved"))
