import pytest
from playwright.sync_api import expect

TABLE = "fit?x=1,2,3&y=1,3,2&table=1"


def paste(cell, text):
    cell.evaluate(
        """(cell, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
        }""",
        text,
    )


@pytest.mark.parametrize(("language", "doubtful"), [("en", "1,234"), ("hr", "1.234")])
def test_a_decimal_comma_is_read_and_a_doubtful_number_is_asked_about(student, language, doubtful):
    student.open(f"{TABLE}&lang={language}").type("cell-0-1", "23,4")
    assert student.points()[0] == [1, 23.4]
    assert student.ranges()[1][1] > 23.4
    student.type("cell-1-1", doubtful)
    assert student.points()[1] == [2, 3]
    student.page.get_by_role("button", name="1234", exact=True).click()
    student.settle()
    assert student.points()[1] == [2, 1234]


def test_a_bad_cell_is_pointed_at_and_rows_are_added_and_removed(student):
    student.open(TABLE).type("cell-1-0", "abc")
    expect(student["cell-1-0"]).to_have_attribute("aria-invalid", "true")
    expect(student["table-panel"]).to_contain_text("x, row 2: “abc”")
    student["cell-3-0"].click()
    student.page.keyboard.type("4\n-5\n6")
    student.page.keyboard.press("Tab")
    student.page.keyboard.type("7\n")
    student.page.get_by_role("button", name="Remove row 1").click()
    student.settle()
    assert student.points() == [[2, 3], [3, 2], [4, -5], [6, 7]]
    student.type("cell-0-0", "1e200")
    expect(student["alert"]).to_contain_text("largest magnitude")
    assert student.link()["x"] == "2,3,4,6"


def test_pasted_cells_overwrite_and_pasted_data_replaces(student):
    paste(student.open(TABLE)["cell-2-0"], "7\t1,5\r\n8\t2,5\r\n")
    student.settle()
    assert student.points() == [[1, 1], [2, 3], [7, 1.5], [8, 2.5]]
    student.click("paste-open")
    student["paste-text"].fill("1;2\n3;oops")
    student.click("paste-apply")
    expect(student["table-panel"]).to_contain_text("Line 2: “oops”")
    student["paste-text"].fill("height,weight\n170,65.5\n180,80")
    student.click("paste-apply")
    assert student.points() == [[170, 65.5], [180, 80]]
    expect(student["table-panel"]).to_contain_text("taken as a heading")
