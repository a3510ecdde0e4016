"""Correct digits of the worst weight on NIST's linear regression sets, beside NumPy's lstsq."""

import json
import math
import os
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np

from core import fit_polynomial, least_squares
from core.regression.normal_equations import Fit

BESIDE = Path(__file__).parents[2] / "shared/reference/nist/certified.json"
CERTIFIED = Path(os.environ.get("NIST_CERTIFIED", BESIDE))


def certified_sets() -> Any:
    return json.loads(CERTIFIED.read_text())


def fit_set(case: dict[str, Any]) -> Fit:
    x, y = np.array(case["x"], float), np.array(case["y"], float)
    if case["model"] == "linear":
        return least_squares(x, y)
    return fit_polynomial(x, y, case["degree"], case["intercept"])


def correct_digits(found: Iterable[float], certified: list[str]) -> float:
    """The least −log₁₀ of the relative error (absolute, for a certified 0), from 0 to 15."""
    pairs = zip(map(Decimal, found), map(Decimal, certified), strict=True)
    worst = max(abs(a - b) / (abs(b) or 1) for a, b in pairs)
    return max(0, -math.log10(max(float(worst), 1e-15)))


def main() -> None:
    for name, case in certified_sets().items():
        x, y = np.array(case["x"], float), np.array(case["y"], float)
        powers = np.arange(1, case["degree"] + 1)
        design = x if case["model"] == "linear" else x[:, None] ** powers
        if case["intercept"]:
            design = np.column_stack([np.ones(len(y)), design])
        ours = correct_digits(fit_set(case).weights, case["weights"])
        theirs = correct_digits(np.linalg.lstsq(design, y)[0], case["weights"])
        print(f"{name:9} core {ours:4.1f}   lstsq {theirs:4.1f}")


if __name__ == "__main__":
    main()
