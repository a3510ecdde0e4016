from playwright.sync_api import expect


def crossed(student):
    return student.page.locator("[data-testid=tile][data-crossed=true]")


def test_tiles_flip_while_a_snapped_point_is_held(student):
    student.open("shatter?x=0,-3,3&y=3,-2,-2&snap=1").reads(count=8)
    student.hold(3, student.centre(index=1)[1] - student.centre()[1] + 4)
    student.reads(count=6)
    expect(crossed(student)).to_have_count(2)
    student.page.mouse.up()
    assert student.points()[0] == [0, -2]


def test_a_tile_opens_and_is_realised_by_dragging(student):
    student.open("shatter?x=3,5,7")
    student.page.locator("[data-labeling='010']").click()
    expect(student["note"]).to_contain_text("wrongly: 1")
    middle = student.centre(index=1)[0]
    for index, offset in ((1, 30), (0, -30)):
        student.drag(middle + offset - student.centre("handle", index)[0], 0, "handle", index)
    expect(student["note"]).to_contain_text("realises this labeling")
    for index in range(3):
        student["point"].nth(index).click()
        student.settle()
    student.click("switch-reveal")
    expect(student.reload()["note"]).to_contain_text("2 runs")
    assert "y" not in student.link()


def test_a_thousand_tiles_scroll_filter_and_take_keys(student):
    student.open("shatter?class=halfplane&n=10").reads(count=92)
    student["tile"].first.focus()
    student.page.keyboard.press("End")
    expect(student.page.locator(":focus")).to_have_attribute("data-labeling", "1" * 10)
    expect(student.page.locator(":focus")).to_be_in_viewport()
    assert student.page.locator(":focus").bounding_box()["width"] > 90
    student.choose("show", "possible")
    expect(student["tiles-labelings"]).to_contain_text("92 of 1024")
    expect(crossed(student)).to_have_count(0)
    student.click("add")
    expect(student["alert"]).to_contain_text("at most 10 points")
    assert len(student.points()) == 10


def test_a_negative_x_is_refused_for_half_intervals(student):
    student.open("shatter?class=half-interval&x=1,2&table=1").type("cell-0-0", "-1")
    expect(student["alert"]).to_contain_text("must not be negative")
    assert student.points() == [[1, 0], [2, 0]]


def test_the_game_can_be_won(student):
    student.open("shatter?view=game&x=5").click("button-hand-over")
    expect(student["point"]).to_have_count(0)
    student.drag(300, 0, "handle", 1)
    expect(student["figure-game"]).to_contain_text("You win")


def test_exercises(student):
    student.open("shatter?view=exercises").click("flip-0")
    assert student.link()["pattern"] == "0,0,0,1"
    expect(student["number-theta"]).to_have_value("15")
    student.choose("exercise", "planes")
    student.reads(count=104, wrong=0)
    student.choose("corners", "square")
    student.reads(count=14)
    student.choose("exercise", "network")
    expect(student["note"]).to_contain_text("no line parts")
    student.click("button-search")
    expect(student["note"]).to_contain_text("network gives this labeling")


def test_srm_follows_the_target_while_it_is_held(student):
    student.open("srm?view=run").reads(chosen=3)
    student.hold(student.centre("end", 1)[0] - student.centre("end")[0] - 4, 0, "end")
    student.reads(chosen=2)


def test_exam_rows_keep_their_names_as_text_in_the_link(student):
    name = "<b>SVM</b>, 100%2C"
    student.open("srm?view=exam&size=100&shared=0&errors=0.5&vcs=3")
    for column, text in enumerate((name, "0,1", "3")):
        student.type(f"cell-1-{column}", text)
    student.reload().reads(bound=0.1 + 0.44700270545393417)
    expect(student["grid-ranking"].locator(".sl-selected th")).to_have_text(name)


def test_points_outlast_a_visit_to_the_line_and_a_crossed_tile_tells_why(student):
    before = student.open("shatter?x=0,1,1,0&y=0,0,1,1").points()
    student.choose("class", "interval")
    student.choose("class", "halfplane")
    assert student.points() == before
    crossed(student).first.click()
    expect(student["note"]).to_contain_text("convex hulls")


def test_the_open_tile_is_scrolled_into_view(student):
    student.open("shatter?view=labeling&n=7&labels=1,0,1,0,1,0,1")
    expect(student.page.locator("[data-labeling='1010101']")).to_be_in_viewport(ratio=0.9)
