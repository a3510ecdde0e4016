"""How a cell may write a number, or the lack of one. Python and PyArrow share these patterns."""

import re

NATIVE = "\0"
"""Marks a number that a workbook stores as one, and so has no decimal mark to decide.

No text file that is read has this character, and it is taken out of a workbook's texts.
"""

MISSING = {"", "?", "-", "--", "–", "—", "−", ".", "..", "...", "…", ":", "na", "n/a", "n.a."}
MISSING |= {"$ -", "$-", "€ -", "- €"}
MISSING |= {"nan", "null", "<na>", "\\n", "#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}
NO_NUMBER = {"none", "missing", "nd", "n/d", "n/p", "nema", "x", "*", "/"}
"""These mean missing only among numbers."""

NARROWED = str.maketrans("０１２３４５６７８９．，－＋％", "0123456789.,-+%")
GAP = "[ \u00a0\u202f\u2009]"
CURRENCY = "US\\$|[€$£¥₹]|EUR|USD|GBP|CHF|HRK|PLN|CZK|[Kk]n|KM|zł|Kč"
UNITS = '[kcmµ]?m[23²³]?|[kmµ]?g|[mµ]?s|min|h|[mdk]?[lL]|k?W|[kM]?Hz|[mk]?V|mA|k?Pa|lbs?|ft|in|"'
MONTH = r"^(?:0?[1-9]|1[0-2])\.(?:19|20)[0-9][0-9]\.?$"
DRESSED = (
    f"^(?P<open>\\(?)(?P<sign>[-+−–]?){GAP}*(?P<before>(?:{CURRENCY})?){GAP}*"
    f"(?P<inner>[-+−–(]?){GAP}*"
    f"(?P<digits>[.,]?[0-9](?:(?:[0-9.,'’]|{GAP})*[0-9.,])?(?:[eE][-+]?[0-9]+)?)(?P<late>-?)"
    f"(?P<after>(?:{GAP}*(?:(?:{CURRENCY})(?:/[a-z]{{1,3}}[23²³]?)?|[%‰]|°[CF]?|{UNITS})"
    f"|{GAP}[A-Za-zµ][A-Za-z/²³]{{0,4}})?)(?P<close>\\)?)$"
)
"""Digits, with whatever signs, currency, unit or accountant's brackets stand round them."""


def with_mark(mark: str) -> str:
    """Digits with this decimal mark, whose thousands may be parted by the other."""
    other = "," if mark == "." else "\\."
    groups = "|".join(f"[1-9][0-9]{{0,2}}(?:{sep}[0-9]{{3}})+" for sep in (other, GAP, "['’]"))
    return f"^(?:{groups}|[0-9]*)(?:[{mark}][0-9]*)?(?:[eE][-+]?[0-9]+)?$"


_DRESSED, _DIGITS = re.compile(DRESSED), re.compile(f"{with_mark('.')}|{with_mark(',')}")


def is_number(cell: str) -> bool:
    if cell.startswith(NATIVE):
        return True
    match = _DRESSED.match(cell.strip().removeprefix("'").translate(NARROWED))
    return bool(match and _DIGITS.match(match["digits"]))


def is_text(cell: str) -> bool:
    return cell.strip().lower() not in MISSING and not is_number(cell)


def plain(cell: str) -> str:
    """As a name: on one line, with single spaces at most where it had line breaks."""
    return re.sub(r"\s*[\r\n\t]\s*", " ", cell.removeprefix(NATIVE)).strip().strip("\ufeff")
