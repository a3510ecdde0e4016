import pytest

from core import InputError, blumer_sample_size, vapnik_term
from tests.oracles import CASES


def cases(kind):
    return [case for case in CASES["bounds"] if case["kind"] == kind]


@pytest.mark.parametrize("case", cases("blumer"))
def test_blumers_sample_size(case):
    assert blumer_sample_size(case["vc"], case["epsilon"], case["delta"]) == case["value"]


@pytest.mark.parametrize("case", cases("vapnik"))
def test_vapniks_term(case):
    expected = case["value"] and pytest.approx(case["value"], rel=1e-12)
    assert vapnik_term(case["vc"], case["n"], case["eta"]) == expected


@pytest.mark.parametrize("share", [0, 1, -0.1, float("nan"), "small"])
def test_a_share_outside_zero_to_one_is_refused(share):
    with pytest.raises(InputError, match="ε must be greater than 0 and less than 1"):
        blumer_sample_size(3, share, 0.05)
    with pytest.raises(InputError, match="η must be"):
        vapnik_term(3, 100, share)
