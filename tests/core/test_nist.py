"""NIST's certified fits, where a copy lies beside the project; see docs/performance.md."""

import pytest

from benchmarks.accuracy import CERTIFIED, certified_sets, correct_digits, fit_set

pytestmark = pytest.mark.skipif(not CERTIFIED.exists(), reason="NIST's reference sets are absent")
NAMES = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley"]


@pytest.mark.parametrize("name", [*NAMES, *(f"Wampler{k}" for k in range(1, 6))])
def test_every_certified_value_has_thirteen_correct_digits(name):
    case = certified_sets()[name]
    fit = fit_set(case)
    assert correct_digits(fit.weights, case["weights"]) >= 13
    assert correct_digits(fit.standard_errors, case["standard_errors"]) >= 13
    assert correct_digits([fit.r_squared], [case["r_squared"]]) >= 13
