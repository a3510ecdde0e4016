"""During a drag, a long reply's lines and dots get only the digits that a screen can show."""

import math
from contextlib import suppress
from typing import Any

import numpy as np
import orjson

LONG_REPLY = 30_000  # Bytes. A shorter one is quick enough as it is.
PLACES_ACROSS = 5000


def coarsened(reply: bytes) -> bytes:
    if len(reply) < LONG_REPLY:
        return reply
    parsed = orjson.loads(reply)
    for panel in parsed["scene"]["panels"] if parsed["scene"] else ():
        for axis in "xy":
            if panel["kind"] == "Plot" and not panel[f"{axis}_axis"]["log"]:
                _round_marks(panel, axis)
    return orjson.dumps(parsed, option=orjson.OPT_SERIALIZE_NUMPY)


def _round_marks(plot: dict[str, Any], axis: str) -> None:
    # A list may name a field, and a frame may be beyond what floats can round to.
    for mark in plot["marks"]:
        if mark["kind"] in ("Curve", "Area", "Dots") and isinstance(mark[axis], list):
            with suppress(ValueError, TypeError, ArithmeticError), np.errstate(over="raise"):
                low, high = plot["frame"][axis]
                decimals = math.ceil(math.log10(PLACES_ACROSS / (high - low)))
                mark[axis] = np.array(mark[axis], float).round(decimals)
