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
REMARKS = ("between", "ragged", "short", "below", "summaries", "totals", "skipped")


def body_of(rows: Iterable[Row], shape: Shape, names: list[str], report: Report) -> Iterator[Row]:
    """An odd row waits: if no plain row follows, it was a note below the table."""
    body = _Body(shape, names, report)
    skipped = set(report.options.skip_rows)
    finds_its_end = report.options.last_row is None
    count = empty = previous = 0
    rows = iter(rows)
    for number, cells in rows:
        if not any(map(str.strip, cells)):
            empty += 1
            continue
        follows_a_gap = 0 < previous < number - 1
        previous = number
        count += 1
        if count > MOST_ROWS + SAMPLE:
            raise InputError("many_rows")
        if number in skipped:
            body.remarks["skipped"].append(number)
        elif body.is_plain(cells):
            if body.waiting:
                yield from body.settle_waiting()
            yield number, cells
        elif follows_a_gap and finds_its_end and body.starts_another_table(cells):
            body.remarks["below"] = [number, *(n for n, rest in rows if filled_in(rest))]
        else:
            body.waiting.append((number, cells))

    if finds_its_end:
        body.drop_closing_rows()
    yield from body.settle_waiting()
    body.report_remarks(last_row=previous)
    if empty:
        report.say("empty_rows", count=empty)


class _Body:
    """The odd rows that wait to be judged, and the numbers of the rows to remark on."""

    def __init__(self, shape: Shape, names: list[str], report: Report) -> None:
        self.shape = shape
        self.names = names
        self.report = report
        self.width = len(names)
        self.key = shape.numeric[0]
        self.waiting: list[Row] = []
        self.remarks: dict[str, list[int]] = {code: [] for code in REMARKS}
        self.named_like_summaries: dict[int, str] = {}

    def is_plain(self, cells: list[str]) -> bool:
        key = self.key
        if len(cells) != self.width:
            return False
        cell = cells[key].removeprefix(NATIVE)
        return (
            bool(BARE.fullmatch(cell) or is_number(cells[key]))
            and cell != self.names[key]
            and not (key and is_remark(cells))
            and not (self.shape.worded and _summary_name(cells, self.shape))
        )

    def starts_another_table(self, cells: list[str]) -> bool:
        return self.shape.is_header(cells) and not _repeats(cells, self.names)

    def settle_waiting(self) -> Iterator[Row]:
        """Those of them that are data after all, filled up to the table's width."""
        width = self.width
        is_spaced = self.report.options.separator in (" ", "  ")
        for number, cells in self.waiting:
            if self._is_comment(cells) or _repeats(cells, self.names):
                self.remarks["between"].append(number)
            elif filled_in(cells[width:]) or (is_spaced and len(cells) < width):
                self.remarks["ragged"].append(number)
            else:
                if name := _summary_name(cells, self.shape):
                    self.named_like_summaries[number] = name
                if len(cells) < self.shape.width:
                    self.remarks["short"].append(number)
                yield number, [*cells, *[""] * width][:width]
        self.waiting.clear()

    def _is_comment(self, cells: list[str]) -> bool:
        shape = self.shape
        label = shape.label(cells)
        # A word in a column of words is a row whose numbers are missing.
        is_astray = len(cells) < self.width or any(map(is_text, shape.among_numbers(cells)))
        stands_alone = (
            filled_in(cells) == 1
            and self.width > shape.margin + 1
            and any(map(is_text, cells))
            and (is_astray or len(label) > 40 or any(map(is_text, cells[: shape.margin])))
        )
        return stands_alone or label.startswith(("# ", "//"))

    def drop_closing_rows(self) -> None:
        """From the last up, for as long as they are summaries or notes."""
        while self.waiting:
            number, cells = self.waiting[-1]
            name = _summary_name(cells, self.shape)
            # It may be one of the categories, and a Max alone may be a person.
            is_alone = len(self.waiting) == 1 and not self.remarks["summaries"]
            is_person = is_alone and name.strip() in ("Max", "Min")
            if name and name not in self.named_like_summaries.values() and not is_person:
                self.remarks["summaries"].insert(0, number)
            elif _is_footer(cells, self.shape, self.waiting):
                self.remarks["below"].insert(0, number)
            else:
                return
            self.waiting.pop()

    def report_remarks(self, last_row: int) -> None:
        uses = Counter(self.named_like_summaries.values())
        self.remarks["totals"] = [
            number
            for number, name in self.named_like_summaries.items()
            if (uses[name] == 1 and number > last_row - summaries.MOST)
            or summaries.TOTAL.match(name)
        ]
        for code, numbers in self.remarks.items():
            if numbers:
                self.report.say(code, rows=spans(numbers))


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
