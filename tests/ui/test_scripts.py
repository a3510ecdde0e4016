"""What holds for every exported script. Each lesson's tests compare its numbers."""

import ast
import subprocess
import sys

import pytest

from tests.ui.scenes import reply_to
from ui.course import SLUGS
from ui.lessons.shared import uploads
from ui.lessons.shared.preview import LESSONS_WITH_FILES


@pytest.mark.parametrize("link", [*SLUGS, "systems?view=cost"])
def test_a_script_runs_alone_and_needs_only_numpy(link, tmp_path):
    slug, _, query = link.partition("?")
    text = reply_to(slug, query, script=True)["script"]
    nodes = ast.walk(ast.parse(text))
    imports = (n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom))
    modules = {getattr(n, "module", n.names[0].name).partition(".")[0] for n in imports}
    assert modules - sys.stdlib_module_names == {"numpy"}
    ran = subprocess.run(
        [sys.executable, "-"], input=text.encode(), capture_output=True, cwd=tmp_path
    )
    assert (ran.stderr, b" = " in ran.stdout) == (b"", True)


@pytest.mark.parametrize("link", ["fit?x=&y=", "srm?n=0", "bias-variance?design=random&degree=12"])
def test_with_no_numbers_there_is_a_sentence_and_no_script(link):
    reply = reply_to(*link.split("?"), script=True)
    assert reply["script"] is None
    assert "no numbers" in reply["problems"][0]


@pytest.mark.parametrize("slug", LESSONS_WITH_FILES)
def test_a_files_preview_has_no_script(slug):
    reply = reply_to(slug, {"upload": [uploads.keep(b"a,b\n1,2\n3,5"), "t.csv"]}, script=True)
    assert "no numbers" in reply["problems"][0]
