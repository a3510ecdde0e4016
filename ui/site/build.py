"""`shatterline --build-site DIR`: writes the folder that docs/site.md describes."""

import base64
import gzip
import hashlib
import json
import shutil
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from ui import browser_files, reference
from ui.browser_files import packed
from ui.course import SLUGS, words_in
from ui.scene.words import LANGUAGES
from ui.site import contents
from ui.site.runtime import BuildError, python_files

HERE = Path(__file__).parent
LISTING = "shatterline-files.json"
"""Names what a build wrote, so that the next one removes just that."""
FIRST = ("runtime.js", "pyodide.asm.wasm", "python_stdlib.zip", "packages")
IN_THE_WORKER = ("site/browser/worker.js", "site/browser/release.js", "stage/channel/changes.js")

Files = dict[str, bytes]


def build(folder: Path, url: str = "") -> None:
    """`url` is where the site will be, which the previews of shared links need."""
    is_new = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not (is_new or (folder / LISTING).exists()):
        raise BuildError(f"{folder} holds something else. Name a new or an empty folder.")
    with TemporaryDirectory() as scratch:
        python = python_files(Path(scratch))
    print("Drawing the opening scenes…", flush=True)
    write(site_of(release_files(python), url), folder)


def release_files(python: Files) -> Files:
    """The licences, and all that goes into the folder that is named after its contents."""
    files = {name: data for name, data in python.items() if name.startswith("licences/")}
    files |= {f"python/{n}.bin": packed(data) for n, data in python.items() if n not in files}
    size = sum(len(files[f"python/{name}.bin"]) for name in FIRST)
    files |= _own_files()
    files["plotly.js.bin"] = packed(browser_files.plotly_script())
    files["licences/README.txt"] = (HERE / "licences.txt").read_bytes()
    streamlit = Path(str(distribution("streamlit").locate_file("streamlit/static")))
    for style in ("Upright", "Italic"):
        (font,) = streamlit.rglob(f"SourceSansVF-{style}*.woff2")
        files[f"fonts/{style}.woff2"] = font.read_bytes()
    for language in LANGUAGES:
        words = words_in(language)
        shell = {
            "menu": reference.menu(language),
            "words": words.under("site.") | {"home": words("home.nav")},
            "languages": LANGUAGES,
            "size": size,
        }
        for name, page in contents.pages(language).items():
            text = json.dumps(vars(page) | shell, ensure_ascii=False, separators=(",", ":"))
            files[f"pages/{name or 'home'}.{language}.bin"] = packed(text.encode())
    return files


def _own_files() -> Files:
    """The scripts go into one file and the styles into another."""
    paths = {
        f"{place}/{name}": path
        for place, folder in (("stage", browser_files.STAGE), ("site/browser", HERE / "browser"))
        for name, path in browser_files.files_in(folder).items()
    }
    single = [name for name in paths if "/pictures/" in name or name in IN_THE_WORKER]
    return {name: paths[name].read_bytes() for name in single} | {
        "scripts.bin": browser_files.packed_scripts(paths),
        "stage/styles/all.css": browser_files.joined_styles(paths),
    }


def site_of(release: Files, url: str = "") -> Files:
    whole = hashlib.sha256(url.encode() + (HERE / "page.html").read_bytes())
    whole.update(browser_files.BOOT.read_bytes())
    for name, data in sorted(release.items()):
        whole.update(name.encode() + data)
    stamp = whole.hexdigest()[:12]
    files = {
        n if n.startswith("licences/") else f"{stamp}/{n}": data for n, data in release.items()
    }
    for name in ("", "join", *(name for each in reference.menu("en").values() for name in each)):
        page = json.loads(gzip.decompress(release[f"pages/{name or 'home'}.en.bin"]))
        files[f"{name}/index.html".lstrip("/")] = _html(name, page, stamp, url).encode()
    files["manifest.json"] = _manifest(stamp).encode()
    hashes = {
        name.removesuffix("index.html") or "./": base64.b64encode(
            hashlib.sha256(data).digest()
        ).decode()
        for name, data in files.items()
        if not name.startswith("licences/")
    }
    head = f"const RELEASE = {json.dumps({'stamp': stamp, 'hashes': hashes})};\n"
    return files | {"service.js": (head + (HERE / "service.js").read_text("utf-8")).encode()}


def _html(name: str, page: dict[str, str], stamp: str, url: str) -> str:
    root = "../" if name else "./"
    public = f"{url.rstrip('/')}/" if url else root
    return Template((HERE / "page.html").read_text("utf-8")).substitute(
        title=escape(page["title"]),
        description=escape(page["description"]),
        picture=escape(f"{public}{stamp}/stage/pictures/{name if name in SLUGS else 'fit'}.webp"),
        root=root,
        release=root + stamp,
        boot=browser_files.BOOT.read_text("utf-8"),
    )


def _manifest(stamp: str) -> str:
    icon = {"src": f"{stamp}/stage/pictures/icon.svg", "sizes": "any", "type": "image/svg+xml"}
    looks = {"display": "standalone", "background_color": "#ffffff", "icons": [icon]}
    return json.dumps({"name": "Shatterline", "start_url": "./", **looks})


def write(files: Files, folder: Path) -> None:
    """The new release is all there before any page names it, and only then does the old one go."""
    listing = folder / LISTING
    before = json.loads(listing.read_text("utf-8")) if listing.exists() else []
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    ours = sorted({name.partition("/")[0] for name in files})
    for path in folder.iterdir():
        if path.name in before and path.name not in ours and path.is_dir():
            shutil.rmtree(path)
    listing.write_text(json.dumps(ours), "utf-8")
