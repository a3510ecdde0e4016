"""Uploaded files, by their hash. The browser keeps each, and resends one that is missing here."""

import hashlib
import threading
from collections import OrderedDict
from functools import lru_cache

from core.data.reading import Table, read_bytes
from core.data.reading.decisions import MOST_BYTES, Options

BUDGET = 3 * MOST_BYTES
MOST_FILES = 1000
SMALL = 300_000  # Bytes. Many tables this small can stay read at once.

_files: OrderedDict[str, bytes] = OrderedDict()
_lock = threading.Lock()


class MissingFileError(Exception):
    """Its argument is the hash."""


def keep(data: bytes) -> str:
    """The least recently used files make room."""
    key = hashlib.sha256(data).hexdigest()[:32]
    with _lock:
        _files[key] = data
        _files.move_to_end(key)
        while len(_files) > MOST_FILES or sum(map(len, _files.values())) > BUDGET:
            _files.popitem(last=False)
    return key


def held(key: str) -> bytes | None:
    with _lock:
        if key in _files:
            _files.move_to_end(key)
        return _files.get(key)


def table(key: str, options: Options) -> Table:
    if (data := held(key)) is None:
        raise MissingFileError(key)
    return (_read_small if len(data) < SMALL else _read_large)(data, options)


_read_small, _read_large = lru_cache(128)(read_bytes), lru_cache(3)(read_bytes)
