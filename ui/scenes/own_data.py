"""A student's own file in a lesson's state, and the preview in which they check how it was read."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from core import InputError
from core.data.columns import Column, Dataset
from core.data.points import Points, stream
from core.data.reading import Table
from core.data.reading.decisions import SEPARATORS, Options, spans
from core.errors import quoted
from ui.stage import controls, parts, uploads
from ui.stage.parts import Edit, Part, Scene, readout, strong
from ui.stage.viewer import Viewer
from ui.state import MAX_POINTS, State, text, texts
from ui.words import Words

LESSONS = ("fit", "loss", "likelihood", "overfit", "features")
ENCODINGS = ("utf-8", "utf-16", "windows-1250", "windows-1252", "iso-8859-2", "windows-1251")
LASTING = ("code", "total", "totals")
MENDABLE = ("no_numbers", "late_header", "wide_row", "open_quote", "many_columns")
LINKABLE = 300  # So few points are also written into the link, which then works anywhere.
PREVIEW = 40
MOST_SKIPPED = 10_000
NO_FILE = {"source": None, "xname": None, "yname": None}


class FileChoice(NamedTuple):
    """A file and how to read it, as a list in a link. An empty text leaves a decision open."""

    key: str = ""
    name: str = ""
    sheet: str = ""
    header_row: str = ""
    last_row: str = ""
    separator: str = ""
    decimal: str = ""
    encoding: str = ""
    missing: str = ""
    skip_rows: str = ""
    x: str = ""
    y: str = ""

    def read(self) -> Table:
        separators = {name: mark for mark, name in SEPARATORS.items()}
        header, last = (
            _row_numbers(text, single=True)[0] if text else None
            for text in (self.header_row, self.last_row)
        )
        options = Options(
            self.sheet or None,
            header,
            last,
            separators.get(self.separator),
            {"point": ".", "comma": ","}.get(self.decimal),
            self.encoding if self.encoding in ENCODINGS else None,
            self.missing or None,
            _row_numbers(self.skip_rows),
        )
        table = uploads.table(self.key, options)
        return table if len(varied_columns(table.data)) > 1 else _with_places(table)

    def columns(self, data: Dataset) -> tuple[int, int]:
        """The places of x and y: by default the first and the last column of numbers that vary."""
        numeric, varied = data.numeric, varied_columns(data)
        for given in (self.x, self.y):
            if given and given not in map(str, numeric):
                raise InputError("no_column", value=quoted(given))
        return int(self.x or varied[0]), int(self.y or varied[-1])


def _row_numbers(text: str, single: bool = False) -> tuple[int, ...]:
    """One row, or a list such as "3, 14–16"."""
    if single and not re.fullmatch(r"[0-9]{1,7}", text):
        raise InputError("not_a_row", value=quoted(text))
    rows: list[int] = []
    for piece in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", text)):
        ends = re.fullmatch(r"([0-9]{1,7})(?:-([0-9]{1,7}))?", piece)
        listed = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
        if not 0 < len(listed) <= MOST_SKIPPED - len(rows):
            raise InputError("not_rows", value=quoted(piece), limit=MOST_SKIPPED)
        rows += listed
    return tuple(rows)


class Places(Column):
    """1, 2, 3, …, to serve as x for a table with only one column of numbers."""


@lru_cache(maxsize=8)
def _with_places(table: Table) -> Table:
    places = Places("i", np.arange(1.0, len(table.data) + 1))
    return replace(table, data=replace(table.data, columns=(places, *table.data.columns)))


@lru_cache(maxsize=3)
def varied_columns(data: Dataset) -> list[int]:
    """Those whose numbers differ, if any do; if two are left, less the mostly empty ones."""
    known = {j: (v := data.columns[j].values)[~np.isnan(v)] for j in data.numeric}
    varied = [j for j, values in known.items() if len(values) and np.ptp(values)]
    filled = [j for j in varied if 2 * len(known[j]) > len(data)]
    return filled if len(filled) > 1 else varied or data.numeric


@dataclass(frozen=True)
class FileState(State):
    source: tuple[str, ...] | None = texts(len(FileChoice._fields), 100)
    """The file in use."""
    upload: tuple[str, ...] | None = texts(len(FileChoice._fields), 100)
    """The file in the preview. Until it is taken, the lesson's data stay as they are."""
    xname: str | None = text(None, 200)
    yname: str | None = text(None, 200)

    @property
    def file(self) -> FileChoice | None:
        return FileChoice(*self.source) if self.source else None


def file_points(choice: FileChoice) -> Points:
    data = choice.read().data
    return _points(data, *choice.columns(data))


@lru_cache(maxsize=8)
def _points(data: Dataset, x: int, y: int) -> Points:
    """Very many are shuffled, so that their first ones are a fair sample to draw."""
    rows = np.flatnonzero(data.complete([x, y]))
    if len(rows) > MAX_POINTS:
        rows = stream(0, 0).permutation(rows)
    return Points(data.columns[x].values[rows], data.columns[y].values[rows])


F = TypeVar("F", bound=FileState)


def with_preview(
    slug: str, scene: Callable[[F, Viewer], Scene], tied: Sequence[str]
) -> Callable[[F, Viewer], Scene]:
    """While a file is being looked at, its preview takes the lesson's place."""

    def either(state: F, viewer: Viewer) -> Scene:
        if not state.upload:
            return scene(state, viewer)
        return _preview(FileChoice(*state.upload), slug, dict.fromkeys(tied), viewer.words)

    return either


def file_controls(state: FileState, words: Words) -> list[Part]:
    again = controls.button("reopen", words("own.reopen"), {"upload": state.source})
    return [again, controls.upload()] if state.source else [controls.upload()]


def doubts(table: Table, columns: Sequence[int], words: Words) -> list[str]:
    """What the preview said about values in these columns that may not be data."""
    names = [quoted(table.data.columns[j].name) for j in columns]
    return [
        words(f"reading.{note.code}", **note.details)
        for note in table.notes
        if note.code in LASTING
        and (note.code != "code" or "…" in note or any(name in note for name in names))
    ]


def reminders(choice: FileChoice, words: Words) -> list[str]:
    """The doubts about the points, and the rows that are missing from them."""
    try:
        table = choice.read()
    except uploads.MissingFileError:
        return []
    data, chosen = table.data, list(choice.columns(table.data))
    said, complete = doubts(table, chosen, words), data.complete(chosen)
    return said if complete.all() else [*said, left_out(words, data, complete)]


def cell_text(words: Words, column: Column, row: int) -> str:
    value = float(column.values[row])
    if np.isnan(value):
        return "–"
    return words.number(value, 10) if column.levels is None else column.levels[int(value)][:40]


def _preview(choice: FileChoice, slug: str, cleared: Edit, words: Words) -> Scene:
    scene = Scene([], ask=words("own.ask"), values={"upload": choice})
    cancel = controls.button("cancel", words("own.cancel"), {"upload": None})
    try:
        table = choice.read()
    except InputError as error:
        if error.code not in MENDABLE or choice.sheet:
            raise
        as_found = None
        with suppress(InputError):  # It shows whether the file has sheets or separators to choose.
            as_found = FileChoice(choice.key).read()
        scene.panels = [parts.sheet("decisions", [[strong(choice.name)], [words.error(error)]])]
        scene.controls = [*_decisions(choice, as_found, words), cancel]
        return scene

    data = table.data
    if not {choice.x, choice.y} <= {"", *map(str, data.numeric)}:  # A decision has changed them.
        choice = choice._replace(x="", y="")
    x, y = choice.columns(data)
    rows = sorted({*range(min(PREVIEW, len(data))), *range(max(0, len(data) - 5), len(data))})
    order = [*dict.fromkeys([x, y, *range(len(data.columns))])]
    cells = [
        [str(data.lines[i]), *(cell_text(words, data.columns[j], i) for j in order)] for i in rows
    ]
    if len(rows) < len(data):
        cells.insert(PREVIEW, ["⋮"] * (len(data.columns) + 1))
    roles = {x: "x: ", y: "y: "}
    head = ["#", *(roles.get(j, "") + data.columns[j].title for j in order)]
    notes = sorted(table.notes, key=lambda note: not note.doubt)
    said = [(note.doubt, words(f"reading.{note.code}", **note.details)) for note in notes]
    if x == y:
        said.insert(0, (True, words("own.same")))
    if isinstance(data.columns[0], Places):
        said.insert(0, (True, words("own.places")))
    lines: parts.Lines = [[strong(f"⚠ {text}") if doubt else text] for doubt, text in said]
    scene.panels = [
        parts.grid("preview", head, cells, heading=choice.name, half=True),
        parts.sheet("decisions", lines, half=True),
    ]
    points = _points(data, x, y)
    scene.readouts = [
        readout("rows", "N", len(data), words("own.rows")),
        readout("usable", "N", len(points), words("own.usable")),
    ]
    if len(points) < len(data):
        lines.insert(0, [left_out(words, data, data.complete([x, y]))])

    def column_menu(name: str, chosen: int) -> Part:
        options = [
            (str(j), data.columns[j].title, {"upload": choice._replace(**{name: str(j)})})
            for j in data.numeric
        ]
        return controls.select(f"column-{name}", name, str(chosen), options)

    taken: Edit = {
        "source": choice._replace(x=str(x), y=str(y)),
        "xname": data.columns[x].title[:200],
        "yname": data.columns[y].title[:200],
    }
    listed = {"x": points.x.tolist(), "y": points.y.tolist()} if len(points) <= LINKABLE else {}
    here = {"upload": None, "step": 0, "x": None, "y": None, **cleared, **taken, **listed}
    onward = [
        controls.link(other, words(f"home.lesson.{other}.title"), {**taken, **listed})
        for other in LESSONS
        if other != slug
    ]
    scene.controls = [
        column_menu("x", x),
        column_menu("y", y),
        controls.button("use", words("own.use"), here, reframe=True) | {"main": True},
        controls.fold("onward", words("own.onward"), onward),
        controls.fold("decisions", words("own.decisions"), _decisions(choice, table, words)),
        cancel,
    ]
    return scene


def left_out(words: Words, data: Dataset, complete: NDArray[np.bool_]) -> str:
    lines = data.lines[~complete].tolist()
    return words("own.left_out", count=len(lines), rows=spans(lines))


def _decisions(choice: FileChoice, table: Table | None, words: Words) -> list[Part]:
    def menu(name: str, labels: dict[str, str]) -> Part:
        anew = choice._replace(x="", y="") if name in ("sheet", "separator") else choice
        options = [
            (value, label, {"upload": anew._replace(**{name: value})})
            for value, label in ({"": words("own.automatic")} | labels).items()
        ]
        return controls.select(name, words(f"own.{name}.label"), getattr(choice, name), options)

    def typed(name: str) -> Part:
        return controls.typed("upload", words(f"own.{name}.label")) | {
            "index": choice._fields.index(name),
            "name": name,
        }

    if table and table.sheets:
        formats = [menu("sheet", {name: name for name in table.sheets})]
    else:
        formats = [
            menu(
                "separator", {name: words(f"own.separator.{name}") for name in SEPARATORS.values()}
            ),
            menu("encoding", {name: name for name in ENCODINGS}),
        ]
    marks = {name: words(f"own.decimal.{name}") for name in ("point", "comma")}
    return [
        *formats,
        menu("decimal", marks),
        *map(typed, ("header_row", "last_row", "skip_rows", "missing")),
    ]
