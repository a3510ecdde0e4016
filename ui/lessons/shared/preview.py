"""The preview in which a student checks how a file was read, and chooses its columns."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

import numpy as np

from core import InputError
from core.data.columns import Column, Dataset
from core.data.reading import Table
from core.data.reading.decisions import SEPARATORS
from ui.lessons.shared import files
from ui.lessons.shared.files import FileChoice, FileState
from ui.scene.controls import Button, Control, Fold, LessonLink, Option, Select, TextBox
from ui.scene.fields import Edit, Field, cleared
from ui.scene.lesson import SceneMaker
from ui.scene.panels import Grid, Sheet
from ui.scene.scene import Readout, Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words
from ui.scene.worked import Lines, Strong, Term

LESSONS_WITH_FILES = ("fit", "loss", "likelihood", "overfit", "features")
MENDABLE_ERRORS = ("no_numbers", "late_header", "wide_row", "open_quote", "many_columns")
MOST_LINKED = 300  # So few points are also written into the link, which then works anywhere.
FIRST_ROWS = 40
LAST_ROWS = 5

F = TypeVar("F", bound=FileState)


def with_preview(slug: str, scene: SceneMaker[F], stale: Sequence[Field[Any]]) -> SceneMaker[F]:
    """A file's preview takes the lesson's place while it is open. New columns clear `stale`."""

    def either(state: F, viewer: Viewer) -> Scene:
        if not state.upload:
            return scene(state, viewer)
        choice = FileChoice(*state.upload)
        cancel = Button("cancel", viewer.words("own.cancel"), cleared(FileState.upload))
        return _preview(state, choice, slug, cleared(*stale), viewer.words) + Scene(
            controls=[cancel], ask=viewer.words("own.ask"), values={FileState.upload: choice}
        )

    return either


def _preview(state: FileState, choice: FileChoice, slug: str, fresh: Edit, words: Words) -> Scene:
    try:
        table = choice.read()
    except InputError as error:
        if error.code not in MENDABLE_ERRORS or choice.sheet:
            raise
        return _unreadable(choice, error, words)

    data = table.data
    if not {choice.x, choice.y} <= {"", *map(str, data.numeric)}:  # A decision has changed them.
        choice = choice._replace(x="", y="")
    x, y = choice.columns(data)
    sheet = table.used.sheet if len(table.sheets) > 1 else None
    source = choice._replace(x=str(x), y=str(y), sheet=sheet or choice.sheet)
    taken = _taking(source, data, x, y)
    here = files.FREE_PLAY | FileState.edit(x=None, y=None) | taken
    if not source.has_columns_of(state.file):
        here = fresh | here
    others = [each for each in LESSONS_WITH_FILES if each != slug]
    onward = [LessonLink(other, words(f"title.{other}"), taken) for other in others]
    return Scene(
        panels=[
            _rows(choice.name, data, x, y, words),
            Sheet("decisions", _remarks(table, x, y, words), half=True),
        ],
        readouts=[
            Readout("rows", "N", len(data), words("own.rows")),
            Readout("usable", "N", len(files.points_of(data, x, y)), words("own.usable")),
        ],
        controls=[
            _column_menu(choice, data, "x", x),
            _column_menu(choice, data, "y", y),
            Button("use", words("own.use"), here, new_axes=True, main=True, by="import"),
            Fold("onward", words("own.onward"), onward),
            Fold("decisions", words("own.decisions"), _decisions(choice, table, words)),
        ],
    )


def _unreadable(choice: FileChoice, error: InputError, words: Words) -> Scene:
    as_found = None
    with suppress(InputError):  # It shows whether the file has sheets or separators to choose.
        as_found = FileChoice(choice.key).read()
    return Scene(
        panels=[Sheet("decisions", [[Strong(choice.name)], [words.error(error)]])],
        controls=_decisions(choice, as_found, words),
    )


def _taking(source: FileChoice, data: Dataset, x: int, y: int) -> Edit:
    """The edit that makes these two columns a lesson's points."""
    taken = FileState.edit(
        source=source,
        xname=data.columns[x].title[:200],
        yname=data.columns[y].title[:200],
    )
    points = files.points_of(data, x, y)
    if len(points) > MOST_LINKED:
        return taken
    return taken | FileState.edit(x=points.x.tolist(), y=points.y.tolist())


def _rows(name: str, data: Dataset, x: int, y: int, words: Words) -> Grid:
    """The first rows and the last, with x and y as the first columns."""
    count = len(data)
    rows = sorted({*range(min(FIRST_ROWS, count)), *range(max(0, count - LAST_ROWS), count)})
    order = [*dict.fromkeys([x, y, *range(len(data.columns))])]
    cells = [[str(data.lines[i]), *(_cell(words, data.columns[j], i) for j in order)] for i in rows]
    if len(rows) < count:
        cells.insert(FIRST_ROWS, ["⋮"] * (len(data.columns) + 1))
    roles = {x: "x: ", y: "y: "}
    head = ["#", *(roles.get(j, "") + data.columns[j].title for j in order)]
    return Grid("preview", head, cells, heading=name, half=True)


def _cell(words: Words, column: Column, row: int) -> str:
    value = float(column.values[row])
    if np.isnan(value):
        return "–"
    return words.number(value, 10) if column.levels is None else column.levels[int(value)][:40]


def _remarks(table: Table, x: int, y: int, words: Words) -> Lines:
    """The rows that are left out, then what is in doubt, then what was decided."""
    data = table.data
    doubts = []
    if isinstance(data.columns[0], files.Places):
        doubts.append(words("own.places"))
    if x == y:
        doubts.append(words("own.same"))
    decided: list[str] = []
    for note in table.notes:
        (doubts if note.doubt else decided).append(words(f"reading.{note.code}", **note.details))
    left_out = files.left_out(words, data, data.complete([x, y]))
    remarks: list[Term] = [*left_out, *(Strong(f"⚠ {text}") for text in doubts), *decided]
    return [[remark] for remark in remarks]


def _deciding(choice: FileChoice, name: str, value: str) -> Edit:
    return FileState.edit(upload=choice._replace(**{name: value}))


def _column_menu(choice: FileChoice, data: Dataset, axis: str, chosen: int) -> Select:
    options = [
        Option(str(j), data.columns[j].title, _deciding(choice, axis, str(j))) for j in data.numeric
    ]
    return Select(f"column-{axis}", axis, options, chosen=str(chosen))


def _decisions(choice: FileChoice, table: Table | None, words: Words) -> list[Control]:
    """The controls that overrule how the file was read."""

    def menu(name: str, labels: dict[str, str]) -> Select:
        anew = choice._replace(x="", y="") if name in ("sheet", "separator") else choice
        options = [
            Option(value, label, _deciding(anew, name, value))
            for value, label in ({"": words("own.automatic")} | labels).items()
        ]
        return Select(name, words(f"own.{name}.label"), options, chosen=getattr(choice, name))

    def typed(name: str) -> TextBox:
        entry = (choice._fields.index(name), name)
        return TextBox(FileState.upload, words(f"own.{name}.label"), entry=entry)

    if table and table.sheets:
        formats = [menu("sheet", {name: name for name in table.sheets})]
    else:
        separators = {name: words(f"own.separator.{name}") for name in SEPARATORS.values()}
        encodings = {name: name for name in files.ENCODINGS}
        formats = [menu("separator", separators), menu("encoding", encodings)]
    decimal_marks = {name: words(f"own.decimal.{name}") for name in ("point", "comma")}
    return [
        *formats,
        menu("decimal", decimal_marks),
        *map(typed, ("header_row", "last_row", "skip_rows", "missing")),
    ]
