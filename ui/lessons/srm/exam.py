"""An exam problem: classes that the student types in, ranked by their bound."""

from collections.abc import Sequence
from itertools import count

from core.theory import srm
from core.theory.srm import Candidate
from ui.lessons.srm import candidates
from ui.lessons.srm.controls import eta_slider, size_slider
from ui.lessons.srm.state import LONGEST_NAME, MOST_ROWS, SrmState
from ui.scene import draw
from ui.scene.controls import Switch
from ui.scene.frames import Frame
from ui.scene.marks import Dots, Mark
from ui.scene.panels import Axis, Plot, Table, TableColumn
from ui.scene.parts import Color
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed

USUAL_ERRORS = (0.3, 0.18, 0.11, 0.06, 0.0)
USUAL_VCS = (2.0, 5.0, 12.0, 30.0, 120.0)
LONGEST_TICK_LABEL = 12


def scene(state: SrmState, viewer: Viewer) -> Scene:
    words = viewer.words
    errors = USUAL_ERRORS if state.errors is None else state.errors
    vcs = USUAL_VCS if state.vcs is None else state.vcs
    names = _distinct_names(_typed_names(state, len(errors)))
    rows = srm.ranked(
        errors, [int(vc) for vc in vcs], state.size_in_exam, state.eta, state.is_shared
    )
    return _outcome(state, names, rows, words) + Scene(
        panels=[
            _problem_table(words),
            candidates.ranked_grid(names, rows, words, half=True),
            _bars_figure(names, rows, viewer),
        ],
        controls=[
            size_slider(SrmState.exam_size, words),
            eta_slider(words),
            Switch(SrmState.exam_shared, words("srm.shared")),
        ],
        notes=candidates.caveats(names, rows, state.size_in_exam, words),
        values={
            SrmState.names: names,
            SrmState.errors: errors,
            SrmState.vcs: vcs,
            SrmState.exam_shared: state.is_shared,
            SrmState.exam_size: state.size_in_exam,
        },
    )


def _typed_names(state: SrmState, classes: int) -> list[str]:
    """One for each class; empty where none was typed."""
    typed = [" ".join(name.split()) for name in state.names or ()]
    return (typed + [""] * classes)[:classes]


def _distinct_names(typed: Sequence[str]) -> list[str]:
    """An unnamed class takes the next H that is free, and a repeated name is numbered."""
    names: list[str] = []
    for row, name in enumerate(typed, 1):
        if not name or name in names:
            offers = (_numbered(name, k) for k in count(2 if name else row))
            names.append(next(each for each in offers if each not in (*typed, *names)))
        else:
            names.append(name)
    return names


def _numbered(name: str, number: int) -> str:
    if not name:
        return indexed("H", number)
    suffix = f" ({number})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def _tick_labels(names: Sequence[str]) -> list[str]:
    """Short names, after their rows' numbers if two of them begin alike."""
    short = [name[:LONGEST_TICK_LABEL].rstrip() for name in names]
    if len(set(short)) == len(short):
        return short
    return [f"{row}: {name}" for row, name in enumerate(short, 1)]


def _outcome(
    state: SrmState, names: Sequence[str], rows: Sequence[Candidate], words: Words
) -> Scene:
    """Which class wins, and how its bound comes about."""
    chosen = srm.winner(rows)
    bound = None if chosen is None else rows[chosen].bound
    readouts = [
        Readout("bound", "", bound, words("srm.best_bound"), term="bound", color=Color.PROBE)
    ]
    if chosen is None:
        return Scene(readouts=readouts, slots={"bound": []})
    key = "srm.note.tie" if srm.is_tied(rows) else "srm.note.winner"
    eta = candidates.written_eta(state, len(rows), words)
    return Scene(
        readouts=readouts,
        notes=[words(key, name=names[chosen])],
        slots={"bound": candidates.worked_bound(rows[chosen], state.size_in_exam, eta, words)},
    )


def _problem_table(words: Words) -> Table:
    columns = [
        TableColumn(SrmState.names, "H"),
        TableColumn(SrmState.errors, words("srm.column.error")),
        TableColumn(SrmState.vcs, "VC(H)"),
    ]
    return Table("table", columns=columns, limit=MOST_ROWS, named=True)


def _bars_figure(names: Sequence[str], rows: Sequence[Candidate], viewer: Viewer) -> Plot:
    """Each class's confidence term, stacked on its training error."""
    words = viewer.words
    x = list(range(1, len(rows) + 1))
    errors = [row.error for row in rows]
    bounds = [row.bound for row in rows]
    tops = [row.error if row.bound is None else row.bound for row in rows]
    marks: list[Mark] = [
        draw.bars(x, [0] * len(rows), errors, Color.BEST, words("learning.training_error")),
        draw.bars(x, errors, tops, Color.GUIDE.faded(0.35), words("srm.legend.term")),
        Dots(x, bounds, Color.PROBE, words("srm.legend.bound"), symbol="diamond"),
    ]
    wanted = Frame((0.4, len(rows) + 0.6), (0, 1.15 * max([0.5, *tops])), subject=str(len(rows)))
    return Plot(
        "bars",
        viewer.frame("bars", wanted, y=tops),
        titles=("", words("learning.error_axis")),
        description=words("srm.ranking"),
        marks=marks,
        x_axis=Axis(ticks=x, tick_labels=_tick_labels(names)),
        half=True,
    )
