import io

import openpyxl
import pytest

from tests.ui.scenes import panel_of, reply_to, scene_of
from ui.lessons.shared import uploads
from ui.lessons.shared.files import FileChoice
from ui.lessons.shared.preview import LESSONS_WITH_FILES

SQUARES = "x,y\n" + "".join(f"{k},{k * k}\n" for k in range(1, 9))


def chosen(text, **options):
    return list(FileChoice(uploads.keep(text.encode()), "t.csv", **options))


def head_and_notes(text, **options):
    preview, decisions = scene_of("fit", {"upload": chosen(text, **options)})["panels"]
    return preview["head"][1:3], str(decisions["lines"])


def table_of(slug, state, name):
    return panel_of(scene_of(slug, state, tables=True), name)["export"]


def test_one_column_of_numbers_is_fitted_against_the_rows_places():
    text = "day,sales\n2024-01-05,5\n2024-01-06,7\n2024-01-07,9"
    head, notes = head_and_notes(text)
    assert head == ["x: i", "y: sales"]
    assert "counts the rows" in notes
    read = scene_of("fit", {"source": chosen(text)})["read"]
    assert (read["w0"], read["w1"]) == (3, 2)
    assert "same column" in head_and_notes(SQUARES, x="1", y="1")[1]


def test_a_few_results_beside_the_table_are_not_its_y():
    text = "h,w,,k\n1,2,,7\n2,5,,9\n3,4,,\n4,8,,\n5,9,,"
    assert head_and_notes(text)[0] == ["x: h", "y: w"]


@pytest.mark.parametrize(("typed", "left"), [("3", 7), ("3-5", 5), ("2, 4 – 5; 9", 4)])
def test_rows_are_left_out_as_the_page_lists_them(typed, left):
    assert scene_of("fit", {"upload": chosen(SQUARES, skip_rows=typed)})["read"]["rows"] == left


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"skip_rows": "5-3"}, "such as 3, 14–16, not “5-3”"),
        ({"skip_rows": "1-999999"}, "up to 10\u202f000 rows"),
        ({"last_row": "end"}, "such as 3, not “end”"),
    ],
)
def test_an_unusable_row_is_named(options, said):
    assert said in reply_to("fit", {"upload": chosen(SQUARES, **options)})["problems"][0]


def test_a_header_past_the_end_is_named():
    (sheet,) = scene_of("fit", {"upload": chosen(SQUARES, header_row="99")})["panels"]
    assert "ends in row 9" in str(sheet["lines"])


@pytest.mark.parametrize("slug", LESSONS_WITH_FILES)
def test_doubts_about_the_points_stay_on_the_page(slug):
    assert "−200 may be" in scene_of(slug, {"source": chosen(f"{SQUARES}9,-200")})["said"]
    assert "totals or averages" in scene_of(slug, {"source": chosen(f"{SQUARES}36,204")})["said"]


def test_saved_tables_hold_the_data_and_not_the_drawing():
    many = "x,y\n" + "".join(f"{k},{2 * k}\n" for k in range(6000))
    head, *rows = table_of("fit", {"source": chosen(many)}, "data")
    assert (head, sorted(rows)) == (["x", "y"], [[k, 2 * k] for k in range(6000)])
    matrix = table_of("features", {"source": chosen(SQUARES), "view": "design"}, "design")
    assert matrix[1:] == [[k, 1, k, k * k] for k in range(1, 9)]
    examples = table_of("srm", "n=50&noise=0&ends=0.2,0.6", "sample")[1:]
    assert [y for _, y in examples] == [0.2 <= x <= 0.6 for x, _ in examples]
    assert len(examples) == 50


@pytest.mark.parametrize(("others", "named"), [([], ""), (["Notes"], "Lab")])
def test_a_table_names_its_sheet_if_the_workbook_has_several(others, named):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Lab"
    for row in [("x", "y"), (1, 2), (2, 5), (3, 7)]:
        book.active.append(row)
    for title in others:
        book.create_sheet(title).append(["checked"])
    book.save(file)
    scene = scene_of("fit", {"upload": [uploads.keep(file.getvalue()), "lab.xlsx"]})
    (use,) = (each for each in scene["controls"] if each.get("id") == "use")
    assert FileChoice(*use["edit"]["source"]).sheet == named
