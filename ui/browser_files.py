"""The stage's files and Plotly, as both the server and the static site hand them out."""

import gzip
import json
from importlib.resources import files
from pathlib import Path

STAGE = Path(__file__).parent / "stage"
ICON = STAGE / "pictures" / "icon.svg"
# A page without Streamlit starts from these: the static site's pages do, and so does /join.
BOOT = Path(__file__).parent / "thin" / "boot.js"
PAGE_STYLE = BOOT.with_name("page.css")
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
# Has Chromium compile Plotly on a background thread, while the page starts on the main one.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"
# Plotly makes one Error while it loads. With developer tools or a test driver attached, its stack
# trace has Chromium parse the whole file again. The replacement means the same and makes none.
ERROR_AT_LOAD = b".prototype=new Error,"
NO_ERROR_AT_LOAD = b".prototype=Object.create(Error.prototype),"


def files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(folder).as_posix(): path for path in paths}


def plotly_script() -> bytes:
    return COMPILE_HINT + PLOTLY.read_bytes().replace(ERROR_AT_LOAD, NO_ERROR_AT_LOAD)


def packed(data: bytes) -> bytes:
    """The browser unpacks it by itself, so a file server need not compress anything."""
    return gzip.compress(data, 9, mtime=0)


def packed_scripts(paths: dict[str, Path]) -> bytes:
    """All in one file. thin/boot.js says why."""
    scripts = {name: p.read_text("utf-8") for name, p in paths.items() if p.suffix == ".js"}
    return packed(json.dumps(scripts).encode())


def joined_styles(paths: dict[str, Path]) -> bytes:
    return b"".join(p.read_bytes() for p in [PAGE_STYLE, *paths.values()] if p.suffix == ".css")
