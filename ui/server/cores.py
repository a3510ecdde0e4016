"""How many cores this process may use, which in a container is fewer than its host has."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([allowed or 1, *_quotas(root)])


def _quotas(root: Path) -> Iterator[int]:
    """Of Linux's control groups. In version 2, each group above this process's can have one."""
    groups = root / "sys/fs/cgroup"
    own = Path(_text(root / "proc/self/cgroup").partition("0::/")[2].strip())
    limits = [_text(groups / group / "cpu.max").split() for group in (own, *own.parents)]
    limits.append([_text(groups / f"cpu/cpu.cfs_{name}_us") for name in ("quota", "period")])
    for limit in limits:
        with suppress(ValueError):  # There is no such file, or it says "max".
            quota, period = map(int, limit)
            if quota > 0:
                yield math.ceil(quota / period)


def _text(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
