"""Drag latency beside the floor, chapter turns, time to a draggable page, and idle memory."""

import argparse
import re
import statistics
import time
from dataclasses import dataclass

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks.drag_latency import HANDLE, drag, floor, launch, open_page
from benchmarks.server import serving
from core.theory.shattering import CLASSES
from ui.course import SLUGS


@dataclass(frozen=True)
class Case:
    link: str
    target: float | None
    readout: str = "frame"
    handle: str = HANDLE


CASES = [
    Case("fit?n=20&seed=1", 1.25, "w1"),
    Case("fit?n=5000&seed=1", 2, "w1"),
    Case("fit?n=20&seed=1&view=influence", None),
    Case("fit?chapter=trend", 1.25, "w1"),
    Case("fit?chapter=squares&passed=2", 1.25, "own-error"),
    Case("fit?chapter=formula&passed=0,0,0,0,0", 1.25, "w1"),
    Case("fit?chapter=leverage&passed=3,1", 2.5, handle="[data-testid=far]"),
    Case("loss?chapter=tries&passed=1,3", 2.5, handle="[data-testid=dot]"),
    Case("loss?chapter=shape&passed=1,1,0,0", 2.5),
    Case("pac?chapter=errors", 2.5, handle=".sl-handle"),
    Case("shatter?chapter=four&passed=1", 2.5),
    Case("srm?chapter=narrow", 2.5, handle="[data-testid=end]"),
    Case("overfit?chapter=perfect&passed=1,2", 2.5),
    Case("bias-variance?chapter=truth", 2.5, handle=".sl-handle"),
    *(
        Case(f"{link}&n={n}", target, handle=f"[data-testid={handle}]")
        for n, target in ((20, 2.5), (200, 4))
        for link, handle in (
            ("loss?view=surface", "point"),
            ("loss?view=surface", "dot"),
            ("loss?view=surface&solid=1", "point"),
            ("loss?view=losses&loss=absolute", "point"),
            ("loss?view=losses&loss=absolute&solid=1", "point"),
            ("loss?view=slopes", "dot"),
            ("loss?view=descent", "point"),
            ("loss?view=descent", "slider-rate"),
            ("likelihood?view=bells", "point"),
            ("likelihood?view=bells", "slider-sigma"),
            ("likelihood?view=weights&height=error", "point"),
            ("likelihood?view=weights&solid=1", "point"),
            ("likelihood?view=sigma", "point"),
            ("likelihood?view=readings", "point"),
            ("likelihood?view=noise&law=own", "point"),
        )
    ),
    Case("likelihood?view=samples&draws=500&size=20", 2.5, handle="[data-testid=slider-spread]"),
    Case("systems?view=verdict&n=12", 2.5),
    Case("systems?view=elimination&n=12&op=99", 2.5),
    Case("systems?view=normal&n=12", 2.5),
    Case("systems?view=projection&x=-1,0,2&y=0,3,1", 2.5),
    Case("shatter?class=halfplane&n=5", 2.5),
    Case("shatter?view=labeling&class=halfplane&n=5", 2.5, handle="[data-testid=handle]"),
    Case("shatter?view=growth&class=halfplane&n=5", 2.5),
    *(
        Case(f"srm?n=500&view={view}", 2.5, handle=f"[data-testid={handle}]")
        for view, handle in (
            ("run", "end"),
            ("run", "slider-noise"),
            ("ranking", "end"),
            ("compare", "end"),
            ("vapnik", "slider-size"),
        )
    ),
    Case("overfit?degree=9&n=30", 2.5),
    Case("overfit?degree=9&n=30&check=kfold", 2.5),
    Case("overfit?degree=9&n=10", None),
    Case("overfit?degree=9&n=30&view=penalty", None, handle="[data-testid=slider-strength]"),
    Case("overfit?degree=9&n=30&view=penalty", None),
    Case("overfit?view=classes", None),
    Case("bias-variance?degree=3", 2.5, handle="[data-testid=knot]"),
    Case("bias-variance?degree=9&n=30", 2.5, handle="[data-testid=knot]"),
    Case("bias-variance?against=strength&degree=9", 2.5, handle="[data-testid=slider-strength]"),
    Case("bias-variance?view=probe", 2.5, handle="[data-testid=probe]"),
    Case("pac?view=rectangle", 2.5, handle="[data-testid=corner]"),
    Case("pac?view=rectangle&n=500", 2.5, handle="[data-testid=corner]"),
    Case("pac?view=exhaust", 2.5, handle="[data-testid=epsilon]"),
    Case("pac?view=agnostic", 2.5, handle="[data-testid=epsilon]"),
    Case("pac?view=proof", 2.5, handle="[data-testid=delta]"),
]

AFTER_MOVE = """() => { window.caughtUp = new Promise((done) => {
  const changed = (testid, name) => new Promise((seen) => new MutationObserver(() => {
    requestAnimationFrame(() => setTimeout(() => seen(performance.now())));
  }).observe(document.querySelector(`[data-testid=${testid}]`), { attributeFilter: [name] }));
  const both = Promise.all([changed('point', 'data-x'), changed('frame', 'data-value')]);
  addEventListener('pointermove', async ({ timeStamp }) => {
    done((await both).map((time) => time - timeStamp));
  }, { capture: true, once: true });
}) }"""


AFTER_TURN = """() => { window.caughtUp = new Promise((done) => {
  addEventListener('click', ({ timeStamp }) => new MutationObserver(() => {
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
  }).observe(document.querySelector('[data-testid=frame]'), { attributes: true }), { once: true });
}) }"""


def turns(browser: Browser, url: str) -> list[float]:
    """Milliseconds from each press of Next until the first frame of that chapter."""
    page = open_page(browser)
    page.goto(url)
    times = []
    while page.get_by_test_id("next").is_enabled():
        page.wait_for_timeout(1000)
        page.evaluate(AFTER_TURN)
        page.get_by_test_id("next").click()
        times.append(page.evaluate("caughtUp"))
    page.context.close()
    return times


def ratio(browser: Browser, url: str, case: Case, rounds: int) -> str:
    """Rounds alternate between the floor and the page, so that both meet the same machine."""
    floors, pages, missed = [], [], 0.0
    for _ in range(rounds):
        floors.append(floor(browser)["p50"])
        page = open_page(browser)
        page.goto(f"{url}/{case.link}")
        result = drag(page, case.handle, f"[data-testid={case.readout}]")
        page.context.close()
        pages.append(result["p50"])
        missed += result["missed"]
    ratios = sorted(a / b for a, b in zip(pages, floors, strict=True))
    return (
        f"{statistics.median(pages):.1f} ms, floor {statistics.median(floors):.1f} ms, "
        f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}), "
        f"target {case.target}, missed {missed:.0f}"
    )


def ten_points(browser: Browser, url: str) -> str:
    """From a move of one of ten points until it has moved, and until Python's scene is painted."""
    page = open_page(browser)
    page.goto(url)
    page.wait_for_selector("[data-testid=stage][aria-busy=false]")
    page.wait_for_timeout(1000)
    box = page.locator(HANDLE).first.bounding_box()
    assert box is not None
    page.mouse.move(box["x"] + 12, box["y"] + 12)
    page.mouse.down()
    times = []
    for k in range(1, 8):
        page.wait_for_selector("[data-testid=stage][aria-busy=false]")
        page.evaluate(AFTER_MOVE)
        page.mouse.move(box["x"] + 12 + 4 * k, box["y"] + 12 + k)
        times.append(page.evaluate("caughtUp"))
    page.context.close()
    point, scene = (max(column) for column in zip(*times, strict=True))
    return f"slowest point {point:.0f} ms, slowest scene {scene:.0f} ms"


def seconds_to_draggable(browser: Browser, url: str) -> float:
    """With an empty browser cache."""
    page = open_page(browser)
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(HANDLE)
    elapsed = time.perf_counter() - start
    page.context.close()
    return elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="?", default="", help="a pattern that a line's name must match"
    )
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    wanted = re.compile(options.only).search
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        seconds_to_draggable(browser, f"{server.url}/fit")  # Warms the server.
        if wanted("draggable"):
            loads = [seconds_to_draggable(browser, f"{server.url}/fit") for _ in range(7)]
            print(f"draggable after {statistics.median(loads):.2f} s (slowest {max(loads):.2f} s)")
        for case in CASES:
            if wanted(name := f"{case.link} {case.handle} {case.readout}"):
                print(f"{name}: {ratio(browser, server.url, case, options.rounds)}", flush=True)
        for link in [
            *(f"class={name}" for name in CLASSES),
            "view=exercises&exercise=trees&leaves=9",
        ]:
            if wanted(name := f"ten points {link}"):
                print(f"{name}: {ten_points(browser, f'{server.url}/shatter?n=10&{link}')}")
        for slug in SLUGS:
            if wanted(name := f"chapter turns {slug}"):
                times = turns(browser, f"{server.url}/{slug}")
                print(f"{name}: {statistics.median(times):.0f} ms, of", *map(round, times))
        print(f"idle server {psutil.Process(server.pid).memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
