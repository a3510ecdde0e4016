from importlib.resources import files

from ui.server.assets import ERROR_AT_LOAD, PLOTLY


def test_plotly_still_has_the_text_that_we_replace():
    assert ERROR_AT_LOAD in (files("plotly") / "package_data" / PLOTLY).read_bytes()
