"""The rows below the header, less the comments, totals and notes among them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ...errors import InputError
from . import summaries
from .decisions import MOST_ROWS, Report, spans
from .delimited import Row
from .forms import NATIVE, is_number, is_text, plain
from .shape import SAMPLE, Shape, filled_in, is_remark

BARE = re.compile(r"-?[0-9]+([.,][0-9]+)?")


def body_of(rows: Iterable[Row], shape: Shape, names: list[str], report: Report) -> Iterator[Row]:
    """An odd row waits: if no plain row follows, it was a note below the table."""
    width, spaced, key = len(names), report.options.separator in (" ", "  "), shape.numeric[0]
    left: dict[str, list[int]] = {
        "between": [],
        "ragged": [],
        "short": [],
        "below": [],
        "summaries": [],
        "totals": [],
        "skipped": [],
    }
    named: dict[int, str] = {}  # The kept rows that are named like summaries.
    waiting: list[Row] = []
    count = empty = previous = 0
    rows, skipped = iter(rows), set(report.options.skip_rows)

    def is_plain(cells: list[str]) -> bool:
        cell = cells[key].removeprefix(NATIVE)
        is_numeric = BARE.fullmatch(cell) or is_number(cells[key])
        return (
            bool(is_numeric)
            and cell != names[key]
            and not (key and is_remark(cells))
            and not (shape.worded and _summary_name(cells, shape))
        )

    def settled() -> Iterator[Row]:
        for number, cells in waiting:
            label = shape.label(cells)
            # A word in a column of words is a row whose numbers are missing.
            astray = len(cells) < width or any(map(is_text, shape.among_numbers(cells)))
            alone = (
                filled_in(cells) == 1
                and width > shape.margin + 1
                and any(map(is_text, cells))
                and (astray or len(label) > 40 or any(map(is_text, cells[: shape.margin])))
            )
            if alone or label.startswith(("# ", "//")) or _repeats(cells, names):
                left["between"].append(number)
            elif filled_in(cells[width:]) or (spaced and len(cells) < width):
                left["ragged"].append(number)
            else:
                if name := _summary_name(cells, shape):
                    named[number] = name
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
        if number in skipped:
            left["skipped"].append(number)
        elif len(cells) == width and is_plain(cells):
            yield from settled() if waiting else ()
            yield number, cells
        elif (
            after_gap
            and shape.is_header(cells)
            and not _repeats(cells, names)
            and report.options.last_row is None
        ):
            left["below"] = [number, *(n for n, rest in rows if filled_in(rest))]  # Another table.
        else:
            waiting.append((number, cells))

    while waiting and report.options.last_row is None:
        number, cells = waiting[-1]
        name = _summary_name(cells, shape)
        # It may be one of the categories, and a Max alone may be a person.
        is_person = name.strip() in ("Max", "Min") and len(waiting) == 1 and not left["summaries"]
        if name and name not in named.values() and not is_person:
            left["summaries"].insert(0, number)
        elif _is_footer(cells, shape, waiting):
            left["below"].insert(0, number)
        else:
            break
        waiting.pop()
    yield from settled()
    uses, late = Counter(named.values()), previous - summaries.MOST
    left["totals"] = [
        n
        for n, name in named.items()
        if (uses[name] == 1 and n > late) or summaries.TOTAL.match(name)
    ]
    for code, numbers in left.items():
        if numbers:
            report.say(code, rows=spans(numbers))
    if empty:
        report.say("empty_rows", count=empty)


def _summary_name(cells: list[str], shape: Shape) -> str:
    """The word, such as Total, by which the row says that it sums up others."""
    for j in (shape.margin, *shape.worded):
        if j < len(cells) and summaries.is_named_so(cells[j]):
            return cells[j]
    return ""


def _repeats(cells: list[str], names: list[str]) -> bool:
    return any(names) and [plain(c) for c in cells if c.strip()] == [name for name in names if name]


def _is_footer(cells: list[str], shape: Shape, waiting: list[Row]) -> bool:
    if len(waiting) < 30 and any(is_remark(each) for _, each in waiting):
        return True
    values, label = shape.among_numbers(cells), shape.label(cells)
    if not any(map(is_text, cells)):
        return False
    lacks_numbers = not any(map(is_number, values))
    return (lacks_numbers and (filled_in(cells) == 1 or len(cells) != shape.width)) or (
        not shape.starts_with_text and is_text(label) and " " in label.strip()
    )
