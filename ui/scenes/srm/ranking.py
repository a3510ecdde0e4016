"""The lecture's ranked table, and the exam problems that are solved with it."""

from collections.abc import Sequence

from core.theory import srm
from core.theory.srm import Candidate
from ui.scenes.srm.state import MOST_ROWS, SrmState
from ui.stage import controls, marks, parts
from ui.stage.parts import Lines, Part, Scene, fraction, literal, plot, readout
from ui.stage.viewer import Frame, Viewer
from ui.words import SUBSCRIPTS, Words

EXAM = (0.3, 0.18, 0.11, 0.06, 0.0), (2.0, 5.0, 12.0, 30.0, 120.0)


def ranked_grid(
    words: Words, names: Sequence[str], rows: Sequence[Candidate], truth: Sequence[float] = ()
) -> Part:
    def shown(value: float | None) -> str:
        return "–" if value is None else words.fixed(value, 3)

    head = [
        "H",
        "VC(H)",
        *(words(f"srm.column.{key}") for key in ("error", "term", "bound", "rank")),
    ]
    cells = [
        [name, words.number(r.vc), *map(shown, (r.error, r.term, r.bound)), str(r.rank or "–")]
        for name, r in zip(names, rows, strict=True)
    ]
    if truth:
        head.append(words("srm.column.true"))
        cells = [[*row, shown(error)] for row, error in zip(cells, truth, strict=True)]
    chosen = srm.winner(rows)
    marked = [] if chosen is None else [chosen]
    return parts.grid(
        "ranking", head, cells, marked=marked, heading=words("srm.ranking"), share=1.2
    )


def caveats(words: Words, names: Sequence[str], rows: Sequence[Candidate], n: int) -> list[str]:
    notes = []
    if any(row.term is None for row in rows):
        notes.append(words("srm.note.some_outside", n=n))
    chosen, vacuous = srm.winner(rows), [i for i, row in enumerate(rows) if (row.bound or 0) >= 1]
    if chosen in vacuous:
        notes.append(words("srm.note.all_vacuous"))
    elif vacuous:
        notes.append(words("srm.note.some_vacuous", names=", ".join(names[i] for i in vacuous)))
    return notes


def confidence_controls(words: Words) -> list[Part]:
    return [eta_slider(words), controls.switch("shared", words("srm.shared"))]


def eta_slider(words: Words) -> Part:
    return controls.slider("eta", words("srm.eta"), 1e-4, 0.5, 0, log=True)


def worked_bound(words: Words, row: Candidate, n: int, eta: str) -> Lines:
    if row.term is None:
        return [[words("srm.note.outside", n=n, vc=row.vc)]]
    d, size, error = map(words.number, (row.vc, n, row.error))
    inside = fraction(f"{d}·(ln(2·{size} / {d}) + 1) − ln({eta} / 4)", size)
    total = f") = {error} + {words.number(row.term)} = {words.number(row.error + row.term)}"
    return [[f"{error} + √(", inside, total]]


def eta_each(state: SrmState, words: Words, count: int) -> str:
    return f"{words.number(state.eta)} / {count}" if state.is_shared else words.number(state.eta)


def _bars(viewer: Viewer, names: Sequence[str], rows: Sequence[Candidate]) -> Part:
    words, places = viewer.words, range(1, len(rows) + 1)
    errors = [row.error for row in rows]
    tops = [row.bound or row.error for row in rows]
    painted = [
        marks.bars(places, [0] * len(rows), errors, "$best", words("srm.legend.error")),
        marks.bars(places, errors, tops, "$guide/0.35", words("srm.legend.term")),
        marks.dots(
            list(places), [r.bound for r in rows], "$probe", words("srm.legend.bound"), "diamond"
        ),
    ]
    wanted = Frame((0.4, len(rows) + 0.6), (0, 1.15 * max([0.5, *tops])), str(len(rows)))
    ticks = {"tickvals": list(places), "ticktext": [literal(name[:12]) for name in names]}
    frame, titles = viewer.frame("bars", wanted, [], tops), ("", words("srm.error_axis"))
    return plot("bars", frame, titles, words("srm.ranking"), painted, layout={"xaxis": ticks})


def exam_scene(state: SrmState, viewer: Viewer) -> Scene:
    words = viewer.words
    errors, vcs = EXAM if state.errors is None else (state.errors, state.vcs or ())
    given = [*(state.names or ()), *[""] * len(errors)]
    names = [given[i] or f"H{str(i + 1).translate(SUBSCRIPTS)}" for i in range(len(errors))]
    rows = srm.ranked(errors, list(map(int, vcs)), state.size, state.eta, state.is_shared)
    columns = {"names": "H", "errors": words("srm.column.error"), "vcs": "VC(H)"}
    scene = Scene(
        [
            parts.table(columns, MOST_ROWS, {}, named=True),
            *(
                each | {"half": True}
                for each in (ranked_grid(words, names, rows), _bars(viewer, names, rows))
            ),
        ],
        controls=[size_slider(words), *confidence_controls(words)],
        notes=caveats(words, names, rows, state.size),
        values={
            "names": given[: len(errors)] if state.names else names,
            "errors": errors,
            "vcs": vcs,
        },
    )
    scene.values["shared"] = state.is_shared
    chosen = srm.winner(rows)
    bound = None if chosen is None else rows[chosen].bound
    scene.readouts = [readout("bound", "≤", bound, words("srm.best_bound"), color="$probe")]
    scene.slots["bound"] = []
    if chosen is not None:
        tied = sum(row.rank == 1 for row in rows) > 1
        scene.notes.insert(0, words(f"srm.note.{'tie' if tied else 'winner'}", name=names[chosen]))
        eta = eta_each(state, words, len(rows))
        scene.slots["bound"] = worked_bound(words, rows[chosen], state.size, eta)
    return scene


def size_slider(words: Words) -> Part:
    return controls.slider("size", words("srm.size"), 1, 10**6, 1, log=True)
