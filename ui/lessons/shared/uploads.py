"""Uploaded files, by their hash, in a temporary folder that all of a server's processes share.

The browser keeps each file, and sends it again if it is missing here. Beside a file lie the
tables that were read from it, so that it is read only once.
"""

import hashlib
import os
import pickle
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Self

from core import InputError
from core.data.reading import Table, read_bytes
from core.data.reading.decisions import Options

FOLDER = "SHATTERLINE_UPLOADS"
"""The environment variable by which a server tells its workers where the folder is."""
BUDGET = 3 * 2**30
MOST_FILES = 2000
SMALL = 100_000  # Bytes. Such a file does not queue behind the large ones.

_in_use: Counter[str] = Counter()


class MissingFileError(Exception):
    def __init__(self, key: str) -> None:
        self.key = key


@cache
def _own_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="shatterline-")


def _folder() -> Path:
    return Path(os.environ.get(FOLDER) or _own_folder().name)


def _file(key: str) -> Path:
    if not re.fullmatch("[0-9a-f]{32}", key) or not (_folder() / key).exists():
        raise MissingFileError(key)
    return _folder() / key


def _table_file(key: str, options: Options) -> Path:
    return _file(key).with_suffix("." + hashlib.sha256(repr(options).encode()).hexdigest()[:16])


class Arriving:
    """A file that is written piece by piece. Unless it is kept, nothing of it stays."""

    def __enter__(self) -> Self:
        self.file = NamedTemporaryFile(dir=_folder(), prefix=".", delete=False)
        self.hash = hashlib.sha256()
        return self

    def write(self, piece: bytes) -> None:
        self.file.write(piece)
        self.hash.update(piece)

    def keep(self) -> str:
        """Returns its key."""
        key = self.hash.hexdigest()[:32]
        self.save_as(_folder() / key)
        make_room()
        return key

    def save_as(self, path: Path) -> None:
        self.file.close()
        Path(self.file.name).replace(path)

    def __exit__(self, *_: object) -> None:
        self.file.close()
        Path(self.file.name).unlink(missing_ok=True)


def keep(data: bytes) -> str:
    with Arriving() as file:
        file.write(data)
        return file.keep()


@contextmanager
def in_use(keys: Sequence[str]) -> Iterator[None]:
    """These files count as just used, and stay for as long as their request waits."""
    for key in keys:
        with suppress(MissingFileError):
            _file(key).touch()
    _in_use.update(keys)
    try:
        yield
    finally:
        _in_use.subtract(keys)
        for key in keys:
            if not _in_use[key]:
                del _in_use[key]
        if keys:
            make_room()  # The request may have stored a table.


def make_room() -> None:
    """Past the budget, whatever has been unused for longest goes."""
    files = {path: path.stat() for path in _folder().glob("[!.]*")}
    size = sum(each.st_size for each in files.values())
    count = len(files)
    for path in sorted(files, key=lambda each: files[each].st_mtime):
        if (size > BUDGET or count > MOST_FILES) and path.stem not in _in_use:
            path.unlink(missing_ok=True)
            size -= files[path].st_size
            count -= 1


def is_slow_to_read(key: str, options: Options) -> bool:
    return _file(key).stat().st_size > SMALL and not _table_file(key, options).exists()


def store_table(key: str, options: Options) -> None:
    """Read the file, unless that is done, and store the table or what is wrong with it."""
    if _table_file(key, options).exists():
        return
    outcome: Table | InputError
    try:
        outcome = read_bytes(_file(key).read_bytes(), options)
    except InputError as error:
        outcome = error
    with Arriving() as stored:
        pickle.dump(outcome, stored.file)
        stored.save_as(_table_file(key, options))


def table(key: str, options: Options) -> Table:
    store_table(key, options)
    path = _table_file(key, options)
    return _small_table(path) if path.stat().st_size <= 10 * SMALL else _large_table(path)


def _stored_table(path: Path) -> Table:
    # Only `store_table` writes a name with a suffix, so this is never a student's upload.
    with path.open("rb") as stored:
        outcome: Table | InputError = pickle.load(stored)
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


_small_table = lru_cache(maxsize=64)(_stored_table)
_large_table = lru_cache(maxsize=2)(_stored_table)
