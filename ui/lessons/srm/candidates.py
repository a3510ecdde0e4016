"""Classes that are ranked by their bound: the lecture's table, its caveats, and one row worked."""

from collections.abc import Sequence

from core.theory import srm
from core.theory.bounds import is_vacuous
from core.theory.srm import Candidate
from ui.lessons.srm.state import SrmState
from ui.scene.panels import Grid
from ui.scene.words import Words
from ui.scene.worked import Lines, Quotient

NOTHING = "–"


def ranked_grid(
    names: Sequence[str],
    rows: Sequence[Candidate],
    words: Words,
    *,
    true_errors: Sequence[float] = (),
    half: bool = False,
) -> Grid:
    columns = ("error", "term", "bound", "rank")
    head = ["H", "VC(H)", *(words(f"srm.column.{name}") for name in columns)]
    cells = [_cells(name, row, words) for name, row in zip(names, rows, strict=True)]
    if true_errors:
        head.append(words("srm.column.true"))
        cells = [[*row, _share(true, words)] for row, true in zip(cells, true_errors, strict=True)]
    chosen = srm.winner(rows)
    return Grid(
        "ranking",
        head,
        cells,
        marked_rows=[] if chosen is None else [chosen],
        heading=words("srm.ranking"),
        share=1.2,
        half=half,
    )


def _cells(name: str, row: Candidate, words: Words) -> list[str]:
    shares = [_share(value, words) for value in (row.error, row.term, row.bound)]
    return [name, words.number(row.vc), *shares, NOTHING if row.rank is None else str(row.rank)]


def _share(value: float | None, words: Words) -> str:
    return NOTHING if value is None else words.fixed(value, decimals=3)


def caveats(names: Sequence[str], rows: Sequence[Candidate], n: int, words: Words) -> list[str]:
    notes = []
    if any(row.term is None for row in rows):
        notes.append(words("srm.note.some_outside", n=n))
    vacuous = [i for i, row in enumerate(rows) if is_vacuous(row.bound)]
    if srm.winner(rows) in vacuous:
        notes.append(words("srm.note.all_vacuous"))
    elif vacuous:
        notes.append(words("srm.note.some_vacuous", names=", ".join(names[i] for i in vacuous)))
    return notes


def written_eta(state: SrmState, classes: int, words: Words) -> str:
    """The η that each of so many classes gets."""
    eta = words.number(state.eta)
    return f"{eta} / {classes}" if state.is_shared else eta


def worked_bound(row: Candidate, n: int, eta: str, words: Words) -> Lines:
    if row.term is None or row.bound is None:
        return [[words("srm.note.outside", n=n, vc=row.vc)]]
    d = words.number(row.vc)
    size = words.number(n)
    error = words.number(row.error)
    inside = Quotient(f"{d}·(ln(2·{size} / {d}) + 1) − ln({eta} / 4)", size, under_root=True)
    total = f"= {error} + {words.number(row.term)} = {words.number(row.bound)}"
    return [[f"{error} +", inside, total]]
