"""From rows of texts to columns of numbers or of categories."""

import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ...errors import InputError, quoted
from ...inputs import LARGEST, Floats
from ..columns import Column, Dataset
from . import forms, summaries
from .decisions import MOST_COLUMNS, MOST_ROWS, Report, listed, spans
from .delimited import Row

Texts = Any  # A PyArrow array of strings. PyArrow has no type annotations.
Flags = NDArray[np.bool_]
CHUNK = 500  # Rows. Few Python strings are alive at once.
CODES = (-9999, -999, -200, -99, 999, 9999, 99999)


def _flags(array: Any) -> Flags:
    return np.asarray(array.fill_null(False).to_numpy(zero_copy_only=False), bool)


def _matches(texts: Texts, pattern: str) -> Flags:
    return _flags(pc.match_substring_regex(texts, pattern))


def _matches_in(rows: Flags, texts: Texts, pattern: str) -> Flags:
    """Searches nothing if no row is asked about, as in a workbook's column of numbers."""
    return rows & _matches(texts, pattern) if rows.any() else rows.copy()


def _among(texts: Texts, words: set[str]) -> Flags:
    return _flags(pc.is_in(pc.utf8_lower(texts), pa.array(sorted(words))))


class Cells:
    """One column's texts, and which decimal marks each could be read with."""

    def __init__(self, texts: Texts, code: str, unit: str = "") -> None:
        self.unit, self.signs, self.signed = unit, list[str](), 0
        self.texts = pc.utf8_trim_whitespace(texts)
        self.missing = _among(self.texts, forms.MISSING | {code.lower()})
        self.native = _flags(pc.starts_with(self.texts, forms.NATIVE))
        self.digits = self.texts = pc.utf8_ltrim(self.texts, forms.NATIVE)
        self.negative = np.zeros(len(texts), bool)
        written = ~self.missing & ~self.native
        dressed = written & ~_matches_in(written, self.texts, r"^-?[.,]?[0-9][0-9.,]*$")
        if dressed.any():
            self._undress(dressed)
        self.negative |= _flags(pc.starts_with(self.digits, "-"))
        self.digits = pc.utf8_ltrim(self.digits, "-")
        self.fits = {m: _matches_in(written, self.digits, forms.with_mark(m)) for m in ".,"}
        self.readable = self.native | self.fits["."] | self.fits[","]
        # "2004." is an ordinal as often as a decimal, and so shows nothing.
        marked = _matches_in(written, self.digits, "[.,][0-9]")
        self.unclear = marked & self.fits["."] & self.fits[","]
        self.evidence = {
            mark: int((marked & fits & ~self.unclear).sum()) for mark, fits in self.fits.items()
        }
        others = ~self.missing & ~self.readable
        self.strays = others & ~_among(self.texts, forms.NO_NUMBER) if others.any() else others
        self.is_numeric = self.readable.sum() > self.strays.sum() or self.missing.all()
        if marked.any() and self._holds_months(written):
            self.is_numeric, self.readable = False, self.native

    def _holds_months(self, written: Flags) -> bool:
        """Such as 03.2024. Rates such as 1.2024 have no leading zero, and share one whole part."""
        first = self.texts[int(written.argmax())].as_py()
        if not re.match(forms.MONTH, first) or (written & ~_matches(self.texts, forms.MONTH)).any():
            return False
        months = {text.split(".")[0] for text in pc.unique(self.texts.filter(written)).to_pylist()}
        return len(months) > 2 or any(month.startswith("0") for month in months)

    def _undress(self, dressed: Flags) -> None:
        texts = pc.utf8_ltrim(self.texts, "'")
        if _matches(texts, "[０-９]").any():
            texts = pa.array([text.translate(forms.NARROWED) for text in texts.to_pylist()])
        parts = pc.extract_regex(texts, forms.DRESSED)

        def part(*names: str) -> Texts:
            return pc.binary_join_element_wise(
                *(pc.struct_field(parts, name) for name in names), ""
            )

        signs = part("open", "sign", "inner", "late", "close")
        whole = _matches(part("digits", "late"), "[.,]-$")  # "100,-" is not negative.
        signs = pc.if_else(whole, part("open", "sign", "inner", "close"), signs)
        usable = dressed & _matches(signs, r"^([-+−–]?|\(\))$")
        units = pc.utf8_trim_whitespace(part("before", "after"))
        self.signs = [sign for sign in pc.unique(units.filter(usable)).to_pylist() if sign]
        self.signed = int((usable & ~_matches(units, "^$")).sum())
        if len(self.signs) > 3:  # Words after numbers, as in addresses.
            usable, self.signs = usable & _matches(units, "^$"), []
        self.negative = usable & _matches(signs, "[-−–(]")
        self.digits = pc.if_else(dressed, pc.if_else(usable, part("digits"), None), self.digits)

    def numbers(self, mark: str, strictly: bool) -> Floats:
        """With this decimal mark; unless `strictly`, a cell that only fits the other takes that."""
        other = "," if mark == "." else "."
        chosen = {
            mark: self.fits[mark],
            other: self.fits[other] & ~self.fits[mark] & (not strictly),
        }
        values = np.full(len(self.texts), np.nan)
        values[self.native] = pc.cast(self.digits.filter(self.native), pa.float64()).to_numpy()
        for each, rows in chosen.items():
            if rows.any():
                grouping = f"[{',' if each == '.' else '.'}'’]|{forms.GAP}"
                bare = self.digits.filter(rows)
                if _matches(bare, grouping).any():
                    bare = pc.replace_substring_regex(bare, grouping, "")
                values[rows] = pc.cast(
                    pc.replace_substring(bare, ",", "."), pa.float64()
                ).to_numpy()
        values[~(np.abs(values) <= LARGEST)] = np.nan
        return np.where(self.negative, -values, values) + 0.0

    def could_name_rows(self, others: int) -> bool:
        """Distinct words or row numbers can. Years, decimals and half of the data cannot."""
        if len(pc.unique(self.texts)) < len(self.texts):
            return False
        values = self.numbers(".", strictly=False)
        if np.isnan(values).any() or not self.is_numeric:
            return True
        years = ((values > 1500) & (values < 2200)).all()
        return bool(
            (values % 1 == 0).all() and (values.min() in (0, 1) or (others > 1 and not years))
        )

    def categories(self, name: str) -> Column:
        levels = pc.unique(self.texts.filter(~self.missing)).sort()
        places = pc.index_in(self.texts, levels).to_numpy(zero_copy_only=False).astype(float)
        return Column(name, places, tuple(levels.to_pylist()))


def typed(
    names: list[str], units: list[str], body: Iterator[Row], report: Report
) -> tuple[Dataset, tuple[str, ...] | None]:
    """The columns, and the rows' names if they have any."""
    chunks: list[list[Texts]] = [[] for _ in names]
    numbers: list[int] = []
    while chunk := list(islice(body, CHUNK)):
        numbers += [number for number, _ in chunk]
        flat = pa.array(list(chain.from_iterable(cells for _, cells in chunk)), pa.string())
        for j, kept in enumerate(chunks):
            kept.append(flat[j :: len(names)])
    if not 0 < len(numbers) <= MOST_ROWS:
        raise InputError("many_rows" if numbers else "no_numbers")
    code = (report.options.missing or "").strip().replace("−", "-")
    with ThreadPoolExecutor(2) as pool:  # PyArrow works outside Python's lock.
        read = pool.map(lambda unit, kept: Cells(pa.concat_arrays(kept), code, unit), units, chunks)
        every = list(zip(names, read, strict=True))
    chunks.clear()
    columns = [(name, cells) for name, cells in every if name or not cells.missing.all()]
    if len(columns) < len(every):
        report.say("empty_columns", count=len(every) - len(columns))
    if len(columns) > MOST_COLUMNS:
        raise InputError("many_columns", count=len(columns))

    if len(columns) == 1 and "," in columns[0][0] and report.sheets:
        report.say("separator_doubt")
    row_names, first = None, columns[0][1]
    if any(names) and not columns[0][0] and first.could_name_rows(len(columns) - 1):
        row_names, columns = tuple(first.texts.to_pylist()), columns[1:]
        report.say("row_names")
    lines, mark = np.array(numbers), _decimal_mark([c for _, c in columns if c.is_numeric], report)
    titles = _distinct([name or f"#{j + 1}" for j, (name, _) in enumerate(columns)], report)
    found = [
        _column(title, cells, lines, mark, code, report)
        for title, (_, cells) in zip(titles, columns, strict=True)
    ]
    dataset = Dataset(tuple(found), lines)
    if not any(np.isfinite(found[j].values).any() for j in dataset.numeric):
        raise InputError("no_numbers")
    _remark(dataset, report)
    return dataset, row_names


def _distinct(names: list[str], report: Report) -> list[str]:
    found: list[str] = []
    for name in names:
        title, k = name, 1
        while title in found or (k > 1 and title in names):
            title = f"{name} ({(k := k + 1)})"
        found.append(title)
    if changed := [title for title, name in zip(found, names, strict=True) if title != name]:
        report.say("renamed", name=listed(changed))
    return found


def _decimal_mark(columns: list[Cells], report: Report) -> str | None:
    """The file's, if it was given or some number shows it. "1,234" alone does not."""
    seen: Counter[str] = Counter()
    for cells in columns:
        seen.update(cells.evidence)
    mark = report.options.decimal or (max(seen, key=seen.__getitem__) if seen.total() else None)
    if mark:
        report.say("decimal_point" if mark == "." else "decimal_comma")
    return mark


def _column(
    name: str, cells: Cells, lines: NDArray[np.int_], mark: str | None, code: str, report: Report
) -> Column:
    if not cells.is_numeric:
        if cells.readable.sum() > cells.strays.sum() / 4:
            report.say("texts", name=quoted(name))
        return cells.categories(name)
    given, separator, unclear = (
        report.options.decimal,
        report.options.separator,
        np.flatnonzero(cells.unclear),
    )
    own = (
        max(cells.evidence, key=cells.evidence.__getitem__)
        if any(cells.evidence.values())
        else None
    )
    example = cells.texts[int(unclear[0])].as_py() if len(unclear) else ""
    guess = "," if "," in example and separator == ";" else "."
    chosen = given or own or mark or guess
    values = cells.numbers(chosen, strictly=bool(given))

    mixed = all(cells.evidence.values()) and not given
    if mixed:
        report.say("decimal_mixed", name=quoted(name))
    elif own and own != mark and not given:
        report.say("decimal_other", name=quoted(name))
    # Between commas, a point marks decimals. Anything else that no cell settles is a guess.
    obvious = (
        separator in (",", " ", "") and "," not in example and chosen == "." and not cells.signs
    )
    if example and not given and (mixed or not (own or obvious or (mark and mark in example))):
        report.say(
            "decimal_doubt",
            name=quoted(name),
            value=quoted(example),
            number=Decimal(repr(float(values[unclear[0]])).removesuffix(".0")),
        )
    one_unit = len(cells.signs) == 1 and cells.signed > 0.8 * cells.readable.sum()
    if cells.signs:
        report.say(
            "signs" if one_unit else "signs_mixed",
            name=quoted(name),
            signs=" ".join(cells.signs),
        )
    if (strays := np.flatnonzero(np.isnan(values) & (cells.strays | cells.readable))).size:
        value = quoted(cells.texts[int(strays[0])].as_py())
        report.say("strays", name=quoted(name), value=value, rows=spans(lines[strays].tolist()))
    if forms.is_number(code):
        values[values == Cells(pa.array([code]), "").numbers(chosen, strictly=False)[0]] = np.nan
    return Column(name, values, unit=cells.signs[0] if one_unit else cells.unit)


def _remark(data: Dataset, report: Report) -> None:
    """Missing values, and numbers that may not be data: codes for missing ones, and totals."""
    gaps = {c.name: count for c in data.columns if (count := int(np.isnan(c.values).sum()))}
    if gaps:
        report.say("missing", count=sum(gaps.values()), names=listed(list(gaps)))
    numeric = [c for c in data.columns if c.levels is None and gaps.get(c.name) != len(data)]
    for code in CODES:
        if names := [c.name for c in numeric if _stands_apart(c.values, code)]:
            report.say("code", value=code, names=listed(names))
    if rows := summaries.found_by_numbers(np.array([c.values for c in numeric]).T):
        report.say("total", rows=spans(data.lines[rows].tolist()))


def _stands_apart(values: Floats, code: int) -> bool:
    if not (is_code := values == code).any():
        return False
    rest = values[~is_code & ~np.isnan(values)]
    return bool(rest.size) and bool(rest.min() > code / 2 if code < 0 else rest.max() < code / 2)
