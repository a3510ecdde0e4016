"""Three drags on a slowed browser, against an earlier release's, in alternating rounds."""

import argparse
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.drag_latency import HANDLE, drag, launch, open_page
from benchmarks.server import CHECKOUT, serving

# Each link, and the element whose change ends a step: the browser's fit, or Python's whole scene.
CASES = {"fit?n=5000&seed=1": "w1", "loss?view=surface": "frame", "likelihood?view=bells": "frame"}


def command_in(checkout: Path) -> tuple[str, ...]:
    if (checkout / "ui/cli.py").exists():
        return (sys.executable, "-m", "shatterline.ui.cli", "--no-browser")
    return CHECKOUT


def milliseconds(browser: Browser, url: str, readout: str, slowdown: float) -> float:
    page = open_page(browser)
    page.goto(url)
    page.wait_for_selector("[data-testid=stage][aria-busy=false]")
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    median = drag(page, HANDLE, f"[data-testid={readout}]", steps=60)["p50"]
    page.context.close()
    return median


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with (
        serving(command_in(options.release), options.release) as before,
        serving() as now,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for link, readout in CASES.items():
            rounds = [
                [
                    milliseconds(browser, f"{server.url}/{link}", readout, options.slowdown)
                    for server in (before, now)
                ]
                for _ in range(options.rounds)
            ]
            old, new = map(statistics.median, zip(*rounds, strict=True))
            print(f"{link}: from {old:.1f} to {new:.1f} ms, ratio {new / old:.2f}", flush=True)


if __name__ == "__main__":
    main()
