"""Draws each lesson's picture for the home page: `python -m scripts.generate_pictures`."""

import io
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from benchmarks.drag_latency import launch
from benchmarks.server import serving
from ui.course import SLUGS

TARGET = Path(__file__).parents[1] / "ui" / "stage" / "pictures"
SIZE = (480, 300)
SCENES = {
    "fit": ("view=line&squares=1", "data"),
    "loss": ("view=descent", "weights"),
    "systems": ("chapter=recap", "weights"),
    "likelihood": ("chapter=recap", "data"),
    "features": ("view=plane", "plane"),
    "concepts": ("view=version&days=1100,0010&labels=1,0", "hypotheses"),
    "pac": ("view=rectangle&n=40", "square"),
    "shatter": ("view=gallery&n=3", "labelings"),
    "srm": ("view=run", "errors"),
    "overfit": ("view=degree&n=10&degree=9", "data"),
    "bias-variance": ("view=fits&degree=5", "fits"),
}
"""A link's fields, and the figure to show. Any other lesson shows its first."""

# One picture serves both languages, so it has no text, and no patch of paper behind a text.
NO_TEXT = """
const pen = CanvasRenderingContext2D.prototype;
const { fillRect } = pen;
pen.fillText = () => {};
pen.fillRect = function (...box) {
  if (!this.fillStyle.endsWith("0.85)")) fillRect.apply(this, box);
};
"""
MARKS_ALONE = """
.sl-panels > * { visibility: hidden }
.sl-panels > .sl-pictured { position: fixed; inset: 0 auto auto 0; z-index: 9999999;
  width: 480px; height: 340px; background: white; visibility: visible }
.sl-pictured :is(.sl-graph, .sl-handles, figcaption, h3) { visibility: hidden }
"""


def picture(page: Page, address: str, figure: str) -> Image.Image:
    page.goto(address)
    page.wait_for_selector("html[data-stage]", state="attached")
    page.add_style_tag(content=MARKS_ALONE)
    panel = page.locator(
        f".sl-panels > [data-testid$='-{figure}']" if figure else ".sl-panels > *"
    ).first
    panel.evaluate("panel => panel.classList.add('sl-pictured')")
    page.wait_for_timeout(1000)
    shot = Image.open(io.BytesIO(panel.screenshot())).convert("RGB")
    inked = shot.crop(ImageOps.invert(shot).getbbox())
    return ImageOps.expand(
        ImageOps.pad(inked, (SIZE[0] - 32, SIZE[1] - 32), color="white"), 16, "white"
    )


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(device_scale_factor=2)
        page.add_init_script(NO_TEXT)
        for slug in SLUGS:
            query, figure = SCENES.get(slug, ("", ""))
            drawn = picture(page, f"{server.url}/{slug}?{query}", figure)
            drawn.save(TARGET / f"{slug}.webp", quality=80)


if __name__ == "__main__":
    main()
