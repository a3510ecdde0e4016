"""Where the table lies among the rows: titles above, its header, its body, and notes below."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile

from ...errors import InputError
from .decisions import MOST_COLUMNS, MOST_ROWS, Report, spans
from .delimited import Row
from .forms import NATIVE, is_number, is_text, plain

SAMPLE = 200
REMARK = re.compile(
    r"\s*(#(?![0-9a-f]+$|n/a)|//|\*+\s*\w|\d\)\s|\(?\d+ rows?\b"
    r"|(sources?|notes?|izvor|napomen[ae]|generated|exported|page|stranica)\b\s*[:\s]"
    r"|(grand total|totals?|sum|average|mean|ukupno|sveukupno|zbroj|prosjek):?\s*$)",
    re.I,
)
BARE = re.compile(r"-?[0-9]+([.,][0-9]+)?")
UNIT = re.compile(r"[\[(].*[\])]|\S{0,6}")


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


class Shape:
    """What the first rows say about the table's width, and about which columns hold numbers."""

    def __init__(self, sample: list[Row]) -> None:
        rows = [cells for _, cells in sample if _filled(cells)]
        counts = [sum(map(is_number, cells)) for cells in rows]
        if not any(counts):
            raise InputError("no_numbers" if rows else "empty_file")
        weights: Counter[int] = Counter()
        for cells, count in zip(rows, counts, strict=True):
            weights[len(cells)] += count
        self.width = weights.most_common(1)[0][0]
        usual = [
            cells for cells, n in zip(rows, counts, strict=True) if n and len(cells) == self.width
        ]
        self.numeric = [
            j
            for j, column in enumerate(zip(*usual, strict=True))
            if sum(map(is_number, column)) >= max(1, sum(map(is_text, column)))
        ]
        self.filled = sorted(map(_filled, usual))[len(usual) // 2]

    def among_numbers(self, cells: list[str]) -> list[str]:
        return [cells[j] for j in self.numeric if j < len(cells)]

    def is_data(self, cells: list[str]) -> bool:
        values = self.among_numbers(cells)
        return sum(map(is_number, values)) >= max(1, sum(map(is_text, values))) and not _is_remark(
            cells
        )

    def is_header(self, cells: list[str]) -> bool:
        """Wide enough for one, with words where the numbers will be."""
        wide = 2 * _filled(cells) > self.filled or (self.filled == 2 and not cells[0].strip())
        words = sum(bool(c.strip()) and not is_number(c) for c in self.among_numbers(cells))
        is_comment = cells[0].startswith("#") and _filled(cells) < self.filled
        named = any(re.search(r"[^\W\d]", c) and is_text(c) for c in cells)
        return (
            wide
            and named
            and not is_comment
            and (2 * words > len(self.numeric) or len(cells) == self.width - 1 == words)
        )


def _is_remark(cells: list[str]) -> bool:
    return bool(REMARK.match(next((cell for cell in cells if cell.strip()), "")))


def arranged(rows: Iterator[Row], report: Report) -> tuple[list[str], list[str], Iterator[Row]]:
    """The columns' names and units, where they have any, and the body's rows, all equally long."""
    header_row, last_row = report.options.header_row, report.options.last_row
    if last_row is not None:
        rows = takewhile(lambda row: row[0] <= last_row, rows)
    head = list(islice(rows, SAMPLE + (header_row or 0)))
    shape = Shape(head[header_row or 0 :])
    start, heading = (
        (header_row, head[header_row - 1 : header_row])
        if header_row
        else _find(head, shape, report)
    )
    if header_row == 0:
        start, heading = heading[0][0] - 1 if heading else start, []

    names = [plain(cell) for cell in heading[0][1]] if heading else []
    if names:
        names[0] = re.sub(r"^#\s+(?=.)", "", names[0])
        if report.options.separator == " " and names[0] == "#" and len(names) > shape.width:
            del names[0]
    body = [cells for _, cells in head[start:] if len(cells) == shape.width]
    if len(names) == shape.width - 1 > 0 and all(cells[-1].strip() for cells in body):
        if len({cells[0] for cells in body}) < len(body) or report.options.separator == ",":
            _refuse_unquoted_commas(head[start:], len(names), report)
        names.insert(0, "")  # R writes no name above the rows' names.
    elif heading and max(
        (j for cells in body for j, c in enumerate(cells) if c.strip()), default=0
    ) >= len(names):
        _refuse_unquoted_commas(head[start:], len(names), report)
    units: list[str] = []
    if heading and start < len(head) and _is_units(head[start][1], shape):
        units = [plain(cell).strip("[]()-–") for cell in head[start][1]]
        report.say("units", row=head[start][0])
        heading, start = [*heading, head[start]], start + 1

    report.say("header", row=heading[0][0]) if heading else report.say("no_header")
    report.decide(header_row=heading[0][0] if heading else 0)
    if above := [n for n, cells in head[:start] if _filled(cells) and n not in dict(heading)]:
        report.say("above", rows=spans(above))
    width = max(shape.width, max((j + 1 for j, name in enumerate(names) if name), default=0))
    if max(shape.filled, _filled(names)) > MOST_COLUMNS:
        raise InputError("many_columns", count=max(shape.filled, _filled(names)))
    names = [*names, *[""] * width][:width]
    return (
        names,
        [*units, *[""] * width][:width],
        _body(chain(head[start:], rows), shape, names, report),
    )


def _is_units(cells: list[str], shape: Shape) -> bool:
    """Such as "kg" or "[m/s]" under the numbers' names, and no word under those of texts."""
    stripped = [cell.strip() for cell in cells]
    others = [cell for j, cell in enumerate(stripped) if j not in shape.numeric]
    units = shape.among_numbers(stripped)
    return (
        any(units)
        and all(UNIT.fullmatch(c) and (c in ("", "-") or is_text(c)) for c in units)
        and all(re.fullmatch(r"-?|[\[(].*[\])]|units?|jedinica", cell) for cell in others)
    )


def _refuse_unquoted_commas(rows: list[Row], expected: int, report: Report) -> None:
    """Rows wider than their header usually mean that a comma in a number has split it."""
    number, cells = next(row for row in rows if len(row[1]) > expected)
    if report.options.separator == "," and is_text(cells[0]) and len(cells) == expected + 1:
        return
    raise InputError("wide_row", row=number, count=len(cells), expected=expected)


def _find(head: list[Row], shape: Shape, report: Report) -> tuple[int, list[Row]]:
    """Where the body starts, and the row of names before it, if there is one.

    Rows that could be headers cut the sample into runs of data. A short run before the main one
    is a preamble, such as "Year, 2024".
    """
    runs: list[tuple[list[Row], list[Row]]] = [([], [])]
    for row in (row for row in head if _filled(row[1])):
        heading, data = runs[-1]
        if shape.is_header(row[1]):
            runs.append(([*heading * (not data), row], []))
        elif shape.is_data(row[1]):
            data.append(row)
    longest = max(len(data) for _, data in runs)
    if not longest:
        raise InputError("no_numbers")
    heading, data = next(
        run
        for run in runs
        if len(run[1]) >= (1 if run[0] and run[0] == _widest(runs) else longest / 2)
    )
    if heading:
        *earlier, last = heading
        above = earlier[-1] if earlier and earlier[-1][0] == last[0] - 1 else None
        if above and _filled(above[1]) >= shape.filled and _is_units(last[1], shape):
            last = above
        return last[0], [last]

    first = next((row for row in data if 2 * _filled(row[1]) > shape.filled), data[0])
    if _numbers_as_names(first[1], [cells for n, cells in data if n > first[0]], shape):
        if report.options.header_row is None:
            report.say("header_numbers", row=first[0])
        return first[0], [first]
    before = head[first[0] - 2][1] if first[0] > 1 else []
    is_split = report.options.separator == "," and all(map(str.isdigit, first[1]))
    if is_split and 1 < len(before) < shape.width and all(map(is_text, before)):
        return first[0] - 1, [head[first[0] - 2]]  # It is refused as too narrow for its rows.
    sparse = [
        n for n, cells in data if n < first[0] and len(cells) == shape.width and _filled(cells) > 1
    ]
    return min([first[0], *sparse]) - 1, []


def _widest(runs: list[tuple[list[Row], list[Row]]]) -> list[Row]:
    """The first heading that has no number in it and leads to data."""
    clean = (h for h, data in runs if h and data and not any(map(is_number, h[-1][1])))
    return next(clean, [])


def _numbers_as_names(cells: list[str], below: list[list[str]], shape: Shape) -> bool:
    """Years over columns that hold none, 0, 1, 2, … as pandas writes, or words among them."""
    texts = [c.removeprefix(NATIVE).strip().rstrip(".") for c in shape.among_numbers(cells)]
    under = [c.removeprefix(NATIVE).strip() for row in below[:5] for c in shape.among_numbers(row)]
    year = re.compile(r"(19|20)\d\d\.?").fullmatch
    years = len(texts) > 1 and all(map(year, texts)) and not any(map(year, under))
    counted = (
        len(texts) > 2
        and texts == list(map(str, range(len(texts))))
        and not all(map(str.isdigit, under))
    )
    return bool(below) and (years or counted or any(map(is_text, texts)))


def _body(rows: Iterable[Row], shape: Shape, names: list[str], report: Report) -> Iterator[Row]:
    """An odd row waits: if no plain row follows, it was a note below the table."""
    width, spaced, key = len(names), report.options.separator in (" ", "  "), shape.numeric[0]
    left: dict[str, list[int]] = {"between": [], "ragged": [], "short": [], "below": []}
    waiting: list[Row] = []
    count = empty = previous = 0
    rows = iter(rows)

    def is_plain(cells: list[str]) -> bool:
        cell = cells[key].removeprefix(NATIVE)
        is_numeric = BARE.fullmatch(cell) or is_number(cells[key])
        return bool(is_numeric) and cell != names[key] and not (key and _is_remark(cells))

    def settled() -> Iterator[Row]:
        for number, cells in waiting:
            alone = (
                _filled(cells) == 1
                and width > 1
                and any(map(is_text, cells))
                and (len(cells) < width or key == 0 or len(cells[0]) > 40)
            )
            if alone or cells[0].startswith(("# ", "//")) or _repeats(cells, names):
                left["between"].append(number)
            elif _filled(cells[width:]) or (spaced and len(cells) < width):
                left["ragged"].append(number)
            else:
                left["short"] += [number] * (len(cells) < shape.width)
                yield number, [*cells, *[""] * width][:width]
        waiting.clear()

    for number, cells in rows:
        if not any(map(str.strip, cells)):
            empty += 1
            continue
        after_gap, previous = previous and number > previous + 1, number
        if (count := count + 1) > MOST_ROWS + SAMPLE:
            raise InputError("many_rows")
        if len(cells) == width and is_plain(cells):
            yield from settled() if waiting else ()
            yield number, cells
        elif (
            after_gap
            and shape.is_header(cells)
            and not _repeats(cells, names)
            and report.options.last_row is None
        ):
            left["below"] = [number, *(n for n, rest in rows if _filled(rest))]  # Another table.
        else:
            waiting.append((number, cells))

    while (
        waiting and report.options.last_row is None and _is_footer(waiting[-1][1], shape, waiting)
    ):
        left["below"].insert(0, waiting.pop()[0])
    yield from settled()
    for code, numbers in left.items():
        if numbers:
            report.say(code, rows=spans(numbers))
    if empty:
        report.say("empty_rows", count=empty)


def _repeats(cells: list[str], names: list[str]) -> bool:
    return any(names) and [plain(c) for c in cells if c.strip()] == [name for name in names if name]


def _is_footer(cells: list[str], shape: Shape, waiting: list[Row]) -> bool:
    if len(waiting) < 30 and any(_is_remark(each) for _, each in waiting):
        return True
    values = shape.among_numbers(cells)
    if not any(map(is_text, cells)):
        return False
    lacks_numbers = not any(map(is_number, values))
    return (lacks_numbers and (_filled(cells) == 1 or len(cells) != shape.width)) or (
        shape.numeric[0] == 0 and is_text(cells[0]) and " " in cells[0].strip()
    )
