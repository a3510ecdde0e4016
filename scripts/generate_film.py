"""Films the README's moving picture in the real app: `python -m scripts.generate_film`."""

import io
import math
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.drag_latency import launch
from benchmarks.server import serving

TARGET = Path(__file__).parents[1] / "docs" / "film.gif"
SIZE = (1100, 700)
FRAMES = 24  # Of each take.
PACE, PAUSE = 90, 900  # Milliseconds for a frame, and for a take's last.
TAKES = [
    ("fit?chapter=squares&passed=2,1", "[data-testid=point] >> nth=4", (0, -110)),
    ("shatter?chapter=four&passed=1", "[data-testid=point] >> nth=3", (62, -62)),
    ("bias-variance?chapter=trade&passed=2,1", "[type=range]", (150, 0)),
]
"""A link, what the hand takes there, and by how many pixels it moves that out and back."""

# A screenshot has no pointer of its own.
POINTER = """() => {
  const ring = document.body.appendChild(document.createElement("div"));
  ring.style = `position: fixed; z-index: 9999999; width: 34px; height: 34px; margin: -17px;
    border-radius: 50%; background: #0003; pointer-events: none`;
  const follow = ({ x, y }) => Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  addEventListener("pointermove", follow, true);
}"""


def take(page: Page, address: str, handle: str, reach: tuple[int, int]) -> Iterator[Image.Image]:
    page.goto(address)
    page.wait_for_selector("html[data-stage]", state="attached")
    page.evaluate(POINTER)
    box = page.locator(handle).bounding_box()
    assert box, f"{handle} is not on screen"
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    for frame in range(FRAMES):
        out = math.sin(math.pi * frame / (FRAMES - 1))
        page.mouse.move(x + out * reach[0], y + out * reach[1])
        page.wait_for_timeout(150)
        yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.mouse.up()


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": SIZE[0], "height": SIZE[1]})
        frames = [
            frame
            for link, handle, reach in TAKES
            for frame in take(page, f"{server.url}/{link}&embed=true", handle, reach)
        ]
    durations = ([PACE] * (FRAMES - 1) + [PAUSE]) * len(TAKES)
    frames[0].save(TARGET, save_all=True, append_images=frames[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
