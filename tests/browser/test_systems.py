import pytest
from playwright.sync_api import expect


def test_the_table_the_points_and_the_verdict_keep_in_step(student):
    expect(student.open("systems?view=verdict")["figure-verdict"]).to_contain_text(
        "No exact solution"
    )
    (_, low), (_, high) = student.centre(index=0), student.centre(index=2)
    student.hold(0, (low - high) / 20 + 2, index=1)  # Two pixels off, and it snaps onto the line.
    expect(student["cell-1-1"]).to_have_value("2")
    expect(student["figure-verdict"]).to_contain_text("Exactly one solution")
    student.page.mouse.up()
    student.type("cell-2-0", "4")
    assert student.points() == [[1, 1], [2, 2], [4, 3]]
    student.click("button-widen")
    student.type("cell-2-1", "1")
    expect(student["figure-verdict"]).to_contain_text("X⁻¹ exists")
    assert student.reload()["cell-2-1"].input_value() == "1"


def test_an_empty_or_non_numeric_cell_is_pointed_at_and_the_rest_is_kept(student):
    student.open("systems?x=1,2&x2=3,4&y=5,6")
    for text, said in (("", "x₂, row 1: a number is missing"), ("four", "x₂, row 1: “four”")):
        student.type("cell-0-1", text)
        expect(student["table-panel"]).to_contain_text(said)
        expect(student["cell-0-1"]).to_have_attribute("aria-invalid", "true")
    student.type("cell-1-2", "7")
    assert student.link() == {"x": "1,2", "x2": "3,4", "y": "5,7"}


def test_a_plain_matrix_can_be_pasted_and_eliminated(student):
    student.open("systems?view=elimination").choose("example", "rank4")
    student.reads(rank=1)
    student.click("paste-open")
    student["paste-text"].fill("0 2\n3 1")
    student.click("paste-apply")
    student.reads(rank=2)
    student.click("op-step")
    expect(student["figure-elimination"]).to_contain_text("R₁ ↔ R₂")
    student.click("op-step")
    expect(student["figure-elimination"]).to_contain_text("1/3")


@pytest.mark.parametrize("who", ["student", "offline_student"])
def test_the_cost_is_measured_with_progress(request, who):
    student = request.getfixturevalue(who).open("systems?view=cost")
    student["job-measure"].click()
    expect(student["progress-measure"]).to_have_attribute("value", "12", timeout=90_000)
    expect(student["job-measure"]).to_have_text("Measure on this machine")
    assert len(student.link()["times"].split(",")) == 24
    student.click("undo")
    assert "times" not in student.link()
