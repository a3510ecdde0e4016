"""From the bytes of a text file to rows of cells: its encoding and its separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ...errors import InputError, quoted
from .decisions import SEPARATORS, Report
from .forms import is_number, is_text

Row = tuple[int, list[str]]
"""Its number, from 1, and its cells."""

SAMPLE = 120
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# The two Windows code pages put different letters at the same bytes. These are likely as č, ć, đ,
# š and ž in Croatian words; those only as £, à, è, ñ, ø and the like.
CENTRAL = re.compile(
    rb"[\x8a\x8e\x9a\x9e\xc6\xd0\xe6\xf0]|[\xc8\xe8][aeijknouAEIJKNOU]|[aeiou]\xe8\b"
)
WESTERN = re.compile(
    rb"[\xa3\xa5\xc0\xc5\xd8\xe0\xe3\xe5\xe9\xea\xec\xf1\xf2\xf5\xf8\xf9]|\xb2|\xb3(?![a-z])"
)


def rows_of(data: bytes, report: Report) -> Iterator[Row]:
    encoding = report.options.encoding or _encoding(data, report)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a\x00")
    except UnicodeError:
        if report.options.encoding:
            raise InputError("wrong_encoding", value=quoted(encoding)) from None
        raise InputError("binary_file") from None
    if not text.strip():
        raise InputError("empty_file")
    if "\x00" in text or len(re.findall("[\x01-\x08\x0e-\x19]", text[:4000])) > 3:
        raise InputError("binary_file")
    if re.match(
        r"\s*(%PDF|<(\?xml|!doctype|html|table)|\{\\rtf|[\[{]\s*[\[{]|\{\s*\")", text[:99], re.I
    ):
        raise InputError("other_format")

    clean = text.encode(errors="replace")
    announced = re.match(r'"?sep=([;,|\t])"?\s*[\r\n]', text[:12])  # Excel reads and writes this.
    separator = report.options.separator
    if separator is None:
        separator = (
            announced[1] if announced else _separator(list(islice(_lines(clean), SAMPLE)), report)
        )
    report.decide(encoding=encoding, separator=separator)
    report.say(f"separator_{SEPARATORS[separator]}")
    return _checked(clean, separator)


def _lines(clean: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(clean), "utf-8", newline=None)


def _encoding(data: bytes, report: Report) -> str:
    head = data[:2000]
    found = next((name for mark, name in MARKS.items() if data.startswith(mark)), None)
    for name, high in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if not found and high.count(0) > 0.7 * len(high):
            found = name
    if not found:
        try:
            data.decode()
        except UnicodeError:
            central = len(CENTRAL.findall(data)) > len(WESTERN.findall(data))
            found = "windows-1250" if central else "windows-1252"
            report.say("encoding_guess", name=found.title())
            return found
    report.say("encoding", name=(found or "utf-8").upper())
    return found or "utf-8"


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    elif separator == "  ":
        lines, separator = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines), "\t"
    return csv.reader(lines, delimiter=separator or "\x1f", skipinitialspace=True)


def _checked(content: bytes, separator: str) -> Iterator[Row]:
    """A quotation mark that is never closed would swallow the rows after it."""
    number = 0
    try:
        for number, row in enumerate(_split(_lines(content), separator), 1):
            if "\n" in "".join(row) and any(_swallows(cell, separator) for cell in row):
                raise InputError("open_quote", row=number)
            yield number, row
    except csv.Error:  # A cell has outgrown the limit, on one line or over many.
        limit = csv.field_size_limit()
        if any(len(line) > limit for line in _lines(content)):
            raise InputError("long_cell", row=number + 1, limit=limit) from None
        raise InputError("open_quote", row=number + 1) from None


def _swallows(cell: str, separator: str) -> bool:
    """One further line with a number may be an address; two, or the file's end, are rows."""
    lines = [line.split(separator or "\x1f") for line in cell.split("\n")[1:]]
    rows = sum(len(parts) > 1 and any(map(is_number, parts)) for parts in lines)
    return rows + cell.endswith("\n") > 1


def _separator(lines: list[str], report: Report) -> str:
    """The one that finds the most digits in cells that are numbers, in rows that are equally long.

    A header that fits comes first, unless it is spaces that make it fit.
    """
    scores = {}
    for separator in SEPARATORS:
        try:
            rows = [row for row in _split(lines, separator) if any(map(str.strip, row))]
        except csv.Error:
            continue
        if not separator and (len(lines[0].split()) != 1):  # "60 170" is then two numbers.
            rows = [row for row in rows if not re.search(r"\d \d", "".join(row))]
        digits: Counter[int] = Counter()
        for row in rows:
            digits[len(row)] += sum(len(re.findall("[0-9]", c)) for c in row if is_number(c))
        width = max(
            digits, key=lambda w: (digits[w], sum(len(row) == w for row in rows)), default=0
        )
        if rows and (width > 1) == bool(separator):
            first = next(row for row in rows if len(row) == width)
            names = first[1:] if width > 1 and not first[0] else first  # Row names have none.
            is_header = sum(map(is_text, names)) > len(names) / 2 and not any(map(is_number, names))
            fits = is_header and separator not in (" ", "  ") and 2 * digits[width] > digits.total()
            scores[separator] = fits, digits[width], is_header
    most = max((count for _, count, _ in scores.values()), default=0)
    best = max(
        scores, key=lambda s: (scores[s][0] and scores[s][1] > most / 4, *scores[s][1:]), default=""
    )
    if (
        best in (",", "")
        and scores.get(",", (0, 0))[1] == scores.get("", (0, 0))[1] > 0
        and (not scores[","][0] or ", " in lines[0])
    ):
        report.say("separator_doubt")
    return best
