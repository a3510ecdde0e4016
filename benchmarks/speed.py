"""Drag latency beside the floor, time to a draggable page, and the server's memory.

python -m benchmarks.speed [part of a case's link]
"""

import statistics
import sys
import time
from dataclasses import dataclass

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks.drag_latency import HANDLE, drag, floor, launch, open_page
from benchmarks.server import serving

ROUNDS = 3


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
]


def ratio(browser: Browser, url: str, case: Case) -> str:
    """Rounds alternate between the floor and the page, so that both meet the same machine."""
    floors, pages, missed = [], [], 0.0
    for _ in range(ROUNDS):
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
    wanted = "".join(sys.argv[1:])
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        _, *loads = (seconds_to_draggable(browser, f"{server.url}/fit") for _ in range(6))
        print(f"draggable after {statistics.median(loads):.2f} s (slowest {max(loads):.2f} s)")
        for case in CASES:
            if wanted in case.link:
                print(
                    f"{case.link} [{case.readout}]: {ratio(browser, server.url, case)}", flush=True
                )
        print(f"idle server {psutil.Process(server.pid).memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
