"""What "Exact solution or least squares" draws and claims is true."""

import numpy as np
import pytest

from tests.oracles import CASES
from tests.ui.scenes import reply_to, scene_of
from ui.scenes.systems import EXAMPLES, FEATURES, VIEWS
from ui.scenes.systems.state import example

FITS = CASES["systems"]["fits"]


def sheet_of(scene):
    return next(panel["lines"] for panel in scene["panels"] if panel["kind"] == "sheet")


def matrices(line):
    return [item["rows"] for item in line if isinstance(item, dict)]


def test_the_lectures_systems_and_matrices_are_presets():
    wanted = [example(case["X"], case["y"]) for case in FITS if case["name"].startswith("lecture")]
    wanted += [example(case["matrix"]) for case in CASES["systems"]["ranks"]]
    assert len(wanted) == 9
    assert all(edit in EXAMPLES.values() for edit in wanted)


@pytest.mark.parametrize("case", FITS, ids=lambda case: case["name"])
def test_reference_systems(case):
    state = example(case["X"], case["y"])
    scene = scene_of("systems", state)
    assert (scene["read"]["rank"], scene["read"]["rank-augmented"]) == (
        case["rank"],
        case["rank_augmented"],
    )
    start = {"unique": "Exactly one", "none": "No exact", "many": "Infinitely many"}[
        case["verdict"]
    ]
    assert sheet_of(scene)[0][0]["strong"].startswith(start)
    read = scene_of("systems", state | {"view": "shortest"})["read"]
    assert read["shortest-norm"] == pytest.approx(np.linalg.norm(case["weights"]))
    assert read["error"] == pytest.approx(case["E"])


@pytest.mark.parametrize("case", CASES["systems"]["ranks"])
def test_a_plain_matrix_has_neither_dummy_column_nor_y(case):
    scene = scene_of("systems", example(case["matrix"]))
    assert scene["read"]["rank"] == case["rank"]
    assert "ones" not in scene["panels"][0]
    assert [column["field"] for column in scene["panels"][0]["columns"]] == ["x", "x2", "x3"]


@pytest.mark.parametrize("view", VIEWS)
def test_every_example_and_the_largest_table_open_in_every_view(view):
    table = np.random.RandomState(0).randn(12, 9).round(3).tolist()
    largest = example([row[:8] for row in table], [row[8] for row in table])
    for edit in [*EXAMPLES.values(), largest, example([[0, 0]]), example([[0, 0, 0]] * 3, [0] * 3)]:
        for sheet in ("equations", "pseudoinverse", "svd"):
            assert scene_of("systems", edit | {"view": view, "sheet": sheet, "op": 999})["panels"]


def test_elimination_and_the_normal_equations_show_exact_numbers():
    step = sheet_of(scene_of("systems", "view=elimination&op=3"))
    assert step[0] == [{"strong": "R₃ ← R₃ − 2 · R₂"}]
    assert matrices(step[2])[1] == [["1", "1", "1"], ["0", "1", "11/10"], ["0", "0", "−1/5"]]
    lines = sheet_of(scene_of("systems", "view=normal"))
    assert matrices(lines[1]) == [[["3", "6"], ["6", "14"]], [["6.1"], ["14.2"]]]
    assert matrices(lines[3]) == [[["1/30"], ["1"]]]


def test_the_drawn_residual_is_normal_to_the_drawn_plane():
    figure = scene_of("systems", EXAMPLES["scattered"] | {"view": "projection"})["panels"][2]
    plane, *_, miss = (np.array([t[k] for k in "xyz"]) for t in figure["traces"][:-2])
    assert miss[:, 1].tolist() == [0, 3, 1]
    assert (miss[:, 1] - miss[:, 0]) @ plane.reshape(3, 4) == pytest.approx([0] * 4, abs=1e-12)
    assert (
        len(
            {
                str(round(high - low, 9))
                for low, high in (figure["scene"][f"{k}axis"]["range"] for k in "xyz")
            }
        )
        == 1
    )


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("n=20&seed=1", "limit is 12"),
        ("data=cars", "limit is 12"),
        ("x=1,2&x2=1&y=1,2", "x and x2 differ"),
        (f"x=1&{FEATURES[2]}=1&y=1", "x and x2 differ"),
        ("times=1,0", "pairs of positive"),
    ],
)
def test_an_unusable_table_gives_the_default_and_the_cause(query, said):
    reply = reply_to("systems", query)
    assert said in reply["problems"][0]
    assert reply["scene"]["values"]["y"] == [1, 2.1, 3]
