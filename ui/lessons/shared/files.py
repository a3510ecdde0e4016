"""A student's own file in a lesson's state: which file, how to read it, and its points."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core import InputError
from core.data.columns import Column, Dataset
from core.data.points import Points, stream
from core.data.reading import Table
from core.data.reading.decisions import SEPARATORS, Options, spans
from core.errors import quoted
from ui.lessons.shared import uploads
from ui.scene.controls import Button, Control, Upload
from ui.scene.fields import MAX_POINTS, Field, cleared, numbers, text, texts
from ui.scene.state import State
from ui.scene.words import Words

ENCODINGS = ("utf-8", "utf-16", "windows-1250", "windows-1252", "iso-8859-2", "windows-1251")
LASTING_NOTES = ("code", "total", "totals")
MOST_SKIPPED = 10_000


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

    def options(self) -> Options:
        separators = {name: mark for mark, name in SEPARATORS.items()}
        header, last = (
            _row_numbers(text, single=True)[0] if text else None
            for text in (self.header_row, self.last_row)
        )
        return Options(
            self.sheet or None,
            header,
            last,
            separators.get(self.separator),
            {"point": ".", "comma": ","}.get(self.decimal),
            self.encoding if self.encoding in ENCODINGS else None,
            self.missing or None,
            _row_numbers(self.skip_rows),
        )

    def read(self) -> Table:
        table = uploads.table(self.key, self.options())
        return table if len(varied_columns(table.data)) > 1 else _with_places(table)

    def is_slow_to_read(self) -> bool:
        try:
            return uploads.is_slow_to_read(self.key, self.options())
        except (InputError, uploads.MissingFileError):
            return False

    def has_columns_of(self, other: "FileChoice | None") -> bool:
        """Whether both take the same x and y from the same table, if perhaps not the same rows."""
        same = ("key", "sheet", "separator", "x", "y")
        return other is not None and all(getattr(self, k) == getattr(other, k) for k in same)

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


class FileState(State):
    """For a lesson that takes the student's own points, typed or from a file."""

    x: Field[Sequence[float] | None] = numbers(group="points")
    """The points' x. With `y`, they override every other source; `x=&y=` is no points."""
    y: Field[Sequence[float] | None] = numbers(group="points")
    """The points' y, as many as `x`."""
    source: Field[Sequence[str] | None] = texts(len(FileChoice._fields), 100)
    """The [uploaded file](files.md#where-a-file-is-kept) in use: its hash, and how to read it."""
    upload: Field[Sequence[str] | None] = texts(len(FileChoice._fields), 100)
    """The file in the preview. Until it is taken, the lesson's data stay as they are."""
    xname: Field[str | None] = text(None, 200)
    """The name on the x axis."""
    yname: Field[str | None] = text(None, 200)
    """The name on the y axis."""

    @property
    def file(self) -> FileChoice | None:
        return FileChoice(*self.source) if self.source else None


FILE_FIELDS = (FileState.source, FileState.xname, FileState.yname)
NO_FILE = cleared(*FILE_FIELDS)
FREE_PLAY = FileState.edit(chapter="", passed=None, task=0, trial=1, reply=None, upload=None)
"""Leaves any chapter, exercise or preview."""


def is_edited(state: FileState) -> bool:
    """Whether the listed points are known to differ from those of the file."""
    if state.file is None or state.x is None:
        return False
    try:
        original = file_points(state.file)
    except uploads.MissingFileError:
        return False
    return not (np.array_equal(original.x, state.x) and np.array_equal(original.y, state.y or ()))


def file_points(choice: FileChoice) -> Points:
    data = choice.read().data
    return points_of(data, *choice.columns(data))


@lru_cache(maxsize=8)
def points_of(data: Dataset, x: int, y: int) -> Points:
    """Very many are shuffled, so that their first ones are a fair sample to draw."""
    rows = np.flatnonzero(data.complete([x, y]))
    if len(rows) > MAX_POINTS:
        rows = stream(0, 0).permutation(rows)
    return Points(data.columns[x].values[rows], data.columns[y].values[rows])


def file_controls(state: FileState, words: Words) -> list[Control]:
    if not state.source:
        return [Upload()]
    return [Button("reopen", words("own.reopen"), FileState.edit(upload=state.source)), Upload()]


def doubts(table: Table, columns: Sequence[int], words: Words) -> list[str]:
    """What the preview said about values in these columns that may not be data."""
    names = [quoted(table.data.columns[j].name) for j in columns]
    return [
        words(f"reading.{note.code}", **note.details)
        for note in table.notes
        if note.code in LASTING_NOTES
        and (note.code != "code" or "…" in note or any(name in note for name in names))
    ]


def reminders(choice: FileChoice, words: Words) -> list[str]:
    """The doubts about the points, and the rows that are missing from them."""
    try:
        table = choice.read()
    except uploads.MissingFileError:
        return []
    chosen = list(choice.columns(table.data))
    complete = table.data.complete(chosen)
    return [*doubts(table, chosen, words), *left_out(words, table.data, complete)]


def left_out(words: Words, data: Dataset, complete: NDArray[np.bool_]) -> list[str]:
    """The sentence that names the rows that are not complete, if there are any."""
    lines = data.lines[~complete].tolist()
    return [words("own.left_out", count=len(lines), rows=spans(lines))] if lines else []
