import subprocess
import sys

from tests.oracles import ROOT


def test_core_needs_no_interface():
    script = """
import importlib, pkgutil, sys, core
for module in pkgutil.walk_packages(core.__path__, "core."):
    importlib.import_module(module.name)
print(sorted({"streamlit", "plotly", "ui", "pages"} & sys.modules.keys()))
"""
    found = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert found.stdout == "[]\n"
