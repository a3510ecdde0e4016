"""Chromium at 2 Mbit/s each way and a round trip of 60 ms: a first visit, drags and releases.

A drag cannot have more scenes than moves, and a busy machine makes fewer moves.
"""

import argparse
import math
import re
import time

from playwright.sync_api import Page, sync_playwright

from benchmarks.drag_latency import HANDLE, launch
from benchmarks.server import serving
from benchmarks.throttle import Link, throttled

SECONDS = 2
DRAGS = [
    ("fit?view=line", "point"),
    ("loss?view=surface", "point"),
    ("systems?view=verdict", "point"),
    ("likelihood?view=bells", "point"),
    ("features", "point"),
    ("pac", "corner"),
    ("shatter", "point"),
    ("srm", "end"),
    ("overfit", "point"),
    ("bias-variance", "knot"),
    ("fit?n=5000", "point"),
    ("loss?n=200&view=losses&loss=absolute", "point"),
    ("loss?n=200&view=descent", "point"),
    ("likelihood?n=200", "point"),
    ("likelihood?n=200&view=sigma", "point"),
    ("srm?n=500&view=compare", "end"),
    ("overfit?degree=9&n=30&check=kfold", "point"),
    ("overfit?degree=9&n=30&view=penalty", "point"),
    ("bias-variance?degree=9&n=30", "knot"),
]
SETTLED = "[data-testid=stage][aria-busy=false][data-live=true]"
COUNT_SCENES = """() => {
  window.scenes = new Set();
  const frame = document.querySelector('[data-testid=frame]');
  new MutationObserver(() => scenes.add(frame.dataset.value)).observe(frame, { attributes: true });
}"""
LARGEST = """performance.getEntriesByType('resource')
  .sort((a, b) => b.transferSize - a.transferSize).slice(0, 8)
  .map((each) => [each.name.split('/').pop(), each.transferSize])"""


def first_visit(page: Page, link: Link) -> None:
    start = time.perf_counter()
    page.goto(f"{link.url}/fit", wait_until="commit")
    page.wait_for_selector(HANDLE, timeout=60_000)
    seconds, early = time.perf_counter() - start, link.down.carried
    carried = 0
    while carried != link.down.carried:
        carried = link.down.carried
        page.wait_for_timeout(1500)
    print(f"first visit: {early / 1e6:.2f} MB and {seconds:.1f} s until it can be dragged")
    print(f"  {carried / 1e6:.2f} MB with all that follows; target 2.5 MB")
    for name, size in page.evaluate(LARGEST):
        print(f"  {size / 1e3:6.0f} kB {name}")


def drag(page: Page, link: Link, address: str, handle: str) -> str:
    link.is_slow = False
    page.goto(f"{link.url}/{address}")
    page.wait_for_selector(SETTLED)
    page.wait_for_timeout(1000)  # The prose follows the figure.
    link.is_slow = True
    target = page.get_by_test_id(handle).first
    target.hover(force=True)
    box = target.bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def circle(seconds: float) -> int:
        end, moves = time.perf_counter() + seconds, 0
        while (now := time.perf_counter()) < end:
            page.mouse.move(x + 25 * math.sin(9 * now), y + 25 * math.cos(9 * now))
            moves += 1
        return moves

    page.mouse.down()
    circle(0.5)
    page.evaluate(COUNT_SCENES)
    up, down = link.up.carried, link.down.carried
    moves = circle(SECONDS)
    scenes = max(1, page.evaluate("scenes.size"))
    up, down = link.up.carried - up, link.down.carried - down
    page.wait_for_selector(SETTLED)
    held = link.down.carried
    page.mouse.up()
    page.wait_for_selector(SETTLED)
    page.wait_for_timeout(200)  # Streamlit may have something to say too.
    return (
        f"{scenes / SECONDS:3.0f} scenes/s of {moves / SECONDS:2.0f} moves/s, "
        f"{down / scenes / 1e3:4.1f} kB down and {up / scenes:3.0f} B up for each; "
        f"release {link.down.carried - held} B"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help='of the links, or "first"')
    pattern = parser.parse_args().pattern
    with serving() as server, throttled(server.url) as link, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        if re.search(pattern, "first"):
            first_visit(page, link)
        for address, handle in DRAGS:
            if re.search(pattern, address):
                print(f"{address:38}{drag(page, link, address, handle)}", flush=True)
                page.evaluate("localStorage.clear(), sessionStorage.clear()")


if __name__ == "__main__":
    main()
