"""Exported scripts share no code with `core`, so each side checks the other."""

import ast
import math
import subprocess
import sys
from urllib.parse import parse_qsl

import numpy as np
import pytest

from core import dichotomies
from tests.oracles import CASES
from tests.ui.scenes import reply_to, scene_of
from ui.lesson import READY, lesson_named
from ui.numpy_scripts.recipes.labelings import count
from ui.numpy_scripts.theory import CLASSES

FAR = (
    "x="
    + ",".join(str(2000 + k) for k in range(21))
    + "&y="
    + ",".join(str(k * k % 7) for k in range(21))
)
LINKS = [
    *(
        f"{slug}?view={view}"
        for slug in READY
        for view in lesson_named(slug).views
        if view != "cost"
    ),
    "fit?x=1700000000,1700000060,1700000180&y=1,3,4&more=1",
    "fit?x=0.1,0.1,0.1&y=1,3,4",
    "fit?x=1&y=2&view=influence",
    *(f"fit?origin=1&view={view}&w0=3&w1=2" for view in ("guess", "predict", "influence")),
    "fit?n=5000",
    "loss?data=savings&view=descent&standardise=1&t=3",
    "loss?data=cars&view=slopes&standardise=1",
    "loss?data=outlier&view=losses&loss=absolute",
    "loss?view=losses&loss=signed",
    "loss?view=losses&data=anscombe4",
    "loss?view=losses&x=0,0,1,1&y=0,1,0,1",
    "loss?view=losses&x=1,2,3&y=2,2,2",
    "loss?view=slopes&factor=sum",
    "loss?view=slopes&factor=mean",
    "likelihood?noise=0",
    "likelihood?x=1,2,3&y=0.1,0.2,0.3",
    "overfit?data=anscombe2&degree=9",
    "systems?x=1,2&x2=1,2&y=1,2&view=shortest",
    "systems?x=0.1,0.2,0.3&y=0.3,0.6,0.9",
    "systems?x=1,2&x2=2,4&y=0,0&matrix=1&view=normal",
    "likelihood?view=samples&draws=200",
    "likelihood?view=noise&law=own&n=31",
    "features?view=weights&data=penguins&squares=1",
    "features?view=weights&data=longley",
    "features?view=predict&row=7&interactions=1",
    "features?view=collinear&jitter=0",
    "features?view=collinear&rows=3",
    "concepts?view=version&days=0110&labels=0&never=1",
    "concepts?view=version&days=0110,0110&labels=0,1",
    "concepts?view=spaces&day=0110",
    "concepts?view=ways&way=chance&draws=4",
    "concepts?view=bias&learner=conjunctions",
    "pac?train=low&test=high&hx=0.7,0.1&hy=0.3,0.9",
    "pac?n=0",
    "pac?view=exhaust&t=9&target=1%23%23%23",
    "pac?view=calculator&unknown=epsilon&setting=two-sided",
    "pac?view=calculator&unknown=delta&setting=agnostic&examples=4000",
    *(f"shatter?class={name}&n=6&seed=2" for name in CLASSES),
    "shatter?x=&y=",
    "shatter?view=exercises&spacing=even&m=6",
    "shatter?view=exercises&exercise=planes",
    "shatter?view=exercises&exercise=trees&leaves=3&n=7&seed=1",
    "srm?n=300&k=5&shared=0",
    "srm?view=vapnik&vc=2000",
    "srm?view=exam&shared=1",
    "overfit?degree=12&metric=mse&check=kfold",
    "overfit?degree=12&n=8&metric=half",
    "overfit?degree=4&check=split",
    f"overfit?{FAR}&degree=15",
    *(
        f"overfit?view=penalty&penalty={kind}&{more}"
        for kind in ("ridge", "lasso")
        for more in ("n=8&intercept=1", "standardise=1&strength=0.1&check=kfold")
    ),
    "overfit?view=penalty&penalty=lasso&n=8&standardise=1&strength=0&check=kfold",
    "overfit?view=classes&classifier=neighbours",
    "overfit?view=classes&classifier=neighbours&k=9&size=6",
    "overfit?view=classes&classifier=tree&depth=6",
    "bias-variance?degree=6&strength=0.01&shape=0,1,0,0,0,1,0",
    "bias-variance?design=random&n=20",
    "bias-variance?design=random&view=probe&strength=0.1",
]


def script_of(link):
    slug, _, query = link.partition("?")
    reply = reply_to(slug, dict(parse_qsl(query, keep_blank_values=True)), script=True)
    assert reply["problems"] == []
    return reply["script"]


def results_of(link):
    names = {}
    with np.errstate():
        exec(script_of(link), names)
    return names["results"]


@pytest.mark.filterwarnings("ignore:Degrees of freedom")
@pytest.mark.parametrize("link", LINKS)
def test_a_script_works_out_the_pages_numbers(link):
    results, read = results_of(link), scene_of(*link.split("?"))["read"]
    shared = results.keys() & read.keys()
    assert shared
    found = {name: results[name] if math.isfinite(results[name]) else math.nan for name in shared}
    wanted = {name: math.nan if read[name] is None else read[name] for name in shared}
    assert found == pytest.approx(wanted, rel=1e-6, abs=1e-12, nan_ok=True)


@pytest.mark.parametrize("link", [*READY, "systems?view=cost"])
def test_a_script_runs_alone_and_needs_only_numpy(link, tmp_path):
    text = script_of(link)
    nodes = ast.walk(ast.parse(text))
    imports = (n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom))
    modules = {getattr(n, "module", n.names[0].name).partition(".")[0] for n in imports}
    assert modules - sys.stdlib_module_names == {"numpy"}
    ran = subprocess.run(
        [sys.executable, "-"], input=text.encode(), capture_output=True, cwd=tmp_path
    )
    assert (ran.stderr, b" = " in ran.stdout) == (b"", True)


@pytest.mark.parametrize(
    ("more", "works"),
    [("", False), ("&ux=0.8,-0.3,1.3,0.2&uy=-0.3,0.8,0.2,1.3", True), ("&relu=1&search=1", True)],
)
def test_the_networks_script(more, works):
    assert results_of(f"shatter?view=exercises&exercise=network{more}") == {"works": works}


@pytest.mark.parametrize("name", CLASSES)
def test_counts_agree_with_the_reference_and_on_crowded_grids(name):
    width = 1 if "interval" in name else 2
    for case in CASES["dichotomies"]:
        if case["class"] == name and len(case["points"]) <= 7:
            points = np.reshape(case["points"], (-1, width))
            assert count(points, CLASSES[name])["count"] == case["count"]
    for points in np.random.RandomState(1).randint(-2 * (width - 1), 3, (6, 6, width)) / 10:
        witnesses = dichotomies(name, points if width == 2 else points[:, 0]).values()
        assert count(points, CLASSES[name])["count"] == sum(w is not None for w in witnesses)


@pytest.mark.parametrize("link", ["fit?x=&y=", "srm?n=0", "bias-variance?design=random&degree=12"])
def test_with_no_numbers_there_is_a_sentence_and_no_script(link):
    reply = reply_to(*link.split("?"), script=True)
    assert "script" not in reply
    assert "no numbers" in reply["problems"][0]
