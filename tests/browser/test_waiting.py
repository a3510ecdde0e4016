BAR_IS_SHOWN = """() => {
  const figures = document.querySelector('.sl-figures');
  const bar = figures && getComputedStyle(figures, '::after');
  return figures?.checkVisibility() && bar.visibility === 'visible' && parseFloat(bar.width) > 100;
}"""


def test_a_bar_moves_while_the_first_scene_or_a_file_is_awaited(offline_student):
    student, page = offline_student, offline_student.page
    held, fetched = [], []
    page.on("request", lambda request: fetched.append(request.url))

    def bar_until_released():
        page.wait_for_function(BAR_IS_SHOWN)
        for route in held:
            route.continue_()
        held.clear()
        page.unroute("**/stage/reply?*")
        student.settle()
        assert not page.evaluate(BAR_IS_SHOWN)

    page.route("**/stage/reply?*", lambda route: held.append(route))
    page.goto(f"{student.base}/fit?n=5")
    bar_until_released()

    page.route("**/stage/reply?*", lambda route: held.append(route))
    file = {"name": "t.csv", "mimeType": "text/csv", "buffer": b"a,b\n1,2\n3,8"}
    student["upload-file"].set_input_files(file)
    bar_until_released()
    student.reads(rows=2)

    assert [url for url in fetched if "MaterialSymbols" in url] == []
