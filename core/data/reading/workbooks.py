"""From the bytes of an Excel workbook to the rows of one sheet."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from datetime import date, time
from itertools import islice
from typing import Any

import orjson
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ...errors import InputError, quoted
from .decisions import MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED, Report
from .delimited import SAMPLE, Row
from .forms import NATIVE, is_number

MOST_CELLS = 20_000_000
FILLED_CELL = re.compile(rb"""[<:]c\s(?:[^>]*?\s)?r=["']([A-Za-z]+)([0-9]{1,12})["'][^>/]*>""")
ROW = re.compile(rb"""[<:]row\s(?:[^>]*?\s)?r=["']([0-9]{1,12})""")
# A place outside A1:Z699999. That rectangle is within the limits, and most sheets are within it.
FAR = re.compile(rb"""r=["'][A-Za-z]?+(?:[A-Za-z]|[0-9]{7}|[7-9][0-9]{5})""")


def is_one(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def rows_of(data: bytes, report: Report) -> Iterator[Row]:
    if data.startswith(b"PK"):
        _check_package(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        listed = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        report.sheets, name = tuple(each.name for each in listed), report.options.sheet
        if name is not None and name not in report.sheets:
            choices = ", ".join(report.sheets)
            raise InputError("not_a_choice", name="sheet", choices=choices, value=quoted(name))
        visible = [each.name for each in listed if each.visible == SheetVisibleEnum.Visible]
        sheets = {each: book.get_sheet_by_name(each) for each in ([name] if name else visible)}
    except BaseException as error:  # A panic in the reader's Rust is no Exception.
        if not isinstance(error, CalamineError) and type(error).__name__ != "PanicException":
            raise
        raise InputError("damaged_file") from None

    def numbers_in(name: str) -> float:
        rows = sheets[name].to_python(nrows=SAMPLE)
        count = sum(is_number(_text(cell)) for row in rows for cell in row)
        return count * sheets[name].height / len(rows)

    filled = [each for each, sheet in sheets.items() if sheet.height]
    if not filled:
        raise InputError("empty_file")
    chosen = max(filled, key=numbers_in)
    if name is None and len(report.sheets) > 1:
        report.say("sheet", name=quoted(chosen))
    report.decide(sheet=chosen)
    return enumerate(_written(sheets[chosen]), 1)


def _written(sheet: CalamineSheet) -> Iterator[list[str]]:
    """The rows as texts, from A1 on. They are converted by columns, which seldom mix kinds."""
    rows, (_, margin) = sheet.iter_rows(), sheet.start or (0, 0)
    while chunk := list(islice(rows, SAMPLE)):
        columns = [_texts(column) for column in zip(*chunk, strict=True)]
        yield from map(list, zip(*[[""] * len(chunk)] * margin, *columns, strict=True))


def _texts(column: Sequence[Any]) -> Sequence[str]:
    if column.count("") == len(column):  # One stray cell can add millions of empty ones.
        return column
    if set(map(type, column)) == {float}:
        return _numerals(column)
    return [_text(cell) for cell in column]


def _numerals(numbers: Sequence[float]) -> list[str]:
    """The shortest digits that give each number back: as `repr`, but several times quicker."""
    listed = orjson.dumps(numbers).decode()[1:-1].replace("null", "nan") + ","
    return (NATIVE + listed.replace(".0,", ",").replace(",", "," + NATIVE)).split(",")[:-1]


def _text(cell: object) -> str:
    if type(cell) is float or type(cell) is int:
        return _numerals([cell])[0]
    if isinstance(cell, date | time):
        return cell.isoformat()
    return str(cell).upper() if isinstance(cell, bool) else str(cell).replace(NATIVE, "")


def _check_package(data: bytes) -> None:
    """The reader holds a sheet as a full rectangle, so measure it before it is read."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            if sum(member.file_size for member in package.infolist()) > MOST_UNPACKED:
                raise InputError("big_workbook")
            if "xl/workbook.xml" not in package.namelist():
                raise InputError("other_format")
            for member in package.infolist():
                if FAR.search(xml := package.read(member)):
                    _check_extent(xml)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise InputError("damaged_file") from None


def _check_extent(xml: bytes) -> None:
    letters, height = set(), 0
    for match in FILLED_CELL.finditer(xml):
        letters.add(match[1])
        height = max(height, int(match[2]))
    height = height or max(map(int, ROW.findall(xml)), default=0)
    width = max(
        (sum((c % 32) * 26**k for k, c in enumerate(name[::-1])) for name in letters),
        default=MOST_COLUMNS // 10,
    )
    if height > 2 * MOST_ROWS:
        raise InputError("many_rows")
    if width * height > MOST_CELLS:
        raise InputError("wide_sheet", rows=height, columns=width)
