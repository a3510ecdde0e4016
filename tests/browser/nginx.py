"""An nginx of one's own, on loopback."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from benchmarks.server import ROOT, listens
from tests.browser.driver import until

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
needs_nginx = pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx")


def port_of(server):
    return int(server.url.rpartition(":")[2])


def shipped(listen, one, two):
    """deploy/nginx.conf, with our ports."""
    text = (ROOT / "deploy/nginx.conf").read_text().replace("listen 8080;", listen)
    return text.replace(":8501 ", f":{port_of(one)} ").replace(":8502 ", f":{port_of(two)} ")


@contextmanager
def proxying(configuration, folder, port):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    around = "daemon off; master_process off; pid pid; events {} http { access_log off;"
    (folder / "nginx.conf").write_text(f"{around}{folders}{configuration}}}")
    nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "errors"])
    try:
        until(lambda: listens(port))
        yield
    finally:
        nginx.kill()
        nginx.wait()
