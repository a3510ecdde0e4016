"""Runs the tests of the browser's modules that need no page, in Node.js."""

import json
import os
import shutil
import subprocess

import pytest

from tests.oracles import ROOT
from ui.course import SLUGS, setup_of
from ui.scene.messages import as_json

NODE = shutil.which("node")


@pytest.mark.skipif(not NODE and not os.environ.get("CI"), reason="Node.js is not installed")
@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/stage/*.test.js")), ids=lambda p: p.stem)
def test_in_node(path, tmp_path):
    setups = tmp_path / "setups.json"
    setups.write_text(json.dumps([json.loads(as_json(setup_of(slug, "en"))) for slug in SLUGS]))
    environment = os.environ | {"SETUPS": str(setups)}
    ran = subprocess.run([NODE, "--test", path], env=environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
