"""A live class: a lecturer in Chromium, and 300 simulated phones.

All of them share the server's cores. A slide counts as arrived when its scene has.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import orjson
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.drag_latency import WATCH, drag, floor, launch, open_page
from benchmarks.phones import Phones
from benchmarks.server import Server, serving
from ui.course import lesson_named
from ui.desk import READY

STUDENTS = 300
ANSWER_SECONDS = 2
ROOMS = [
    ("fit", "room-lines"),
    ("fit", "room-points"),
    ("likelihood", "room"),
    ("pac", "room"),
    ("shatter", "room"),
    ("overfit", "room"),
    ("bias-variance", "room"),
]
NOTE_KEYS = """addEventListener("keydown", (event) => {
  window.pressed = (performance.timeOrigin + event.timeStamp) / 1000;
}, true)"""
# Notes, frame by frame, how many answers are on screen: in the figure, or else in the count.
NOTE_COUNTS = """() => {
  const notes = (window.counts = []);
  const look = () => {
    const figure = document.querySelector("[data-answers]")?.dataset.answers;
    const polls = [...document.querySelectorAll("[data-testid=poll]")];
    const isGathering = document.querySelector(".sl-gather-stop[data-value=open]");
    const count = Number((isGathering && figure) || polls.at(-1)?.dataset.value);
    if (count !== notes.at(-1)?.[1]) notes.push([Date.now() / 1000, count]);
    if (window.counts === notes) requestAnimationFrame(look);
  };
  look();
}"""


def settled(page: Page, pause: int = 0) -> None:
    page.wait_for_timeout(pause)
    page.wait_for_selector("html[data-stage] [data-testid=stage][aria-busy=false]")


def begin(browser: Browser, url: str, slides: Sequence[tuple[str, str]]) -> tuple[Page, str]:
    """Presents a class of these chapters, and returns its code."""
    listed = [
        {"id": f"s{k}", "lesson": slug, "state": {"chapter": chapter}}
        for k, (slug, chapter) in enumerate(slides)
    ]
    saved = json.dumps({"shatterline": "scenes", "format": 2, "scenes": listed}).encode()
    page = open_page(browser, reduced_motion="reduce")  # "Show me" would take 1.4 s by design.
    page.add_init_script(NOTE_KEYS)
    page.goto(f"{url}/class")
    page.get_by_test_id("decks-open-input").set_input_files(
        {"name": "class.json", "mimeType": "application/json", "buffer": saved}
    )
    page.get_by_test_id("deck-present").click()
    settled(page)
    page.get_by_test_id("start-class").click()
    page.get_by_test_id("class-qr").wait_for()
    page.keyboard.press("Escape")
    return page, str(page.get_by_test_id("class-code").get_attribute("data-value"))


def press(page: Page, phones: Phones) -> float | None:
    """Seconds until 95% of the phones have the new scene, if the clicker made one."""
    page.keyboard.press("PageDown")
    settled(page, 1800)
    pressed = page.evaluate("pressed")
    delays = [phone.first_view_after(pressed) - pressed for phone in phones.all]
    return (
        None if min(delays) == float("inf") else float(np.quantile(delays, 0.95, method="higher"))
    )


def to_next_slide(page: Page, phones: Phones, within: list[float]) -> float:
    """Clicks through the slide. `within` gets the times of its steps."""
    slide = page.get_by_test_id("chapter").get_attribute("data-value")
    while True:
        took = press(page, phones)
        if page.get_by_test_id("chapter").get_attribute("data-value") != slide:
            return took or float("inf")
        within += filter(None, [took])


def answered(page: Page, phones: Phones, rows: list[Sequence[float]], own_scene: bool) -> str:
    page.evaluate(NOTE_COUNTS)
    sent = phones.start(phones.answer(rows, ANSWER_SECONDS, own_scene))()
    page.wait_for_timeout(2000)
    counts = page.evaluate("() => { const all = counts; counts = null; return all; }")
    seen = [next((at for at, n in counts if n > k), float("inf")) for k in range(len(sent))]
    delays = np.subtract(seen, sent)
    return (
        f"{counts[-1][1]} of {len(sent)} shown, "
        f"after {1000 * np.median(delays):.0f} ms, at most {1000 * delays.max():.0f} ms"
    )


def rows_for(slug: str, chapter: str) -> tuple[list[Sequence[float]], bool]:
    lesson = lesson_named(slug)
    told = lesson.story.chapters[chapter]
    assert told.gathering
    state, stream = lesson.state.read(told.start)[0], np.random.RandomState(1)
    return [told.gathering.simulate(state, stream) for _ in range(STUDENTS)], slug != "fit"


def summary(name: str, times: Sequence[float]) -> None:
    middle, worst = 1000 * statistics.median(times), 1000 * max(times)
    print(f"{name}: 95% reached in {middle:.0f} ms, at worst {worst:.0f} ms (of {len(times)})")


def joined(server: Server, page: Page, code: str) -> Phones:
    phones, start = Phones(server.url, code), time.time()
    phones.start(phones.join(STUDENTS))()
    page.wait_for_selector(f"[data-testid=class-size][data-value='{STUDENTS}']")
    print(f"{STUDENTS} joined at once in {time.time() - start:.1f} s")
    return phones


def slides(browser: Browser, server: Server) -> None:
    deck = [*READY["regression"], *READY["theory"]]
    page, code = begin(browser, server.url, deck)
    phones = joined(server, page, code)
    steps: list[float] = []
    turns: dict[bool, list[float]] = {True: [], False: []}
    for (before, _), (after, _) in pairwise(deck):
        turns[before == after].append(to_next_slide(page, phones, steps))
    summary("a step within a slide", steps)
    summary("the next slide, in the same lesson", turns[True])
    summary("the next slide, in another lesson", turns[False])
    phones.start(phones.leave())()
    page.context.close()


def answers(browser: Browser, server: Server) -> None:
    page, code = begin(browser, server.url, [("fit", "residuals"), *ROOMS, ("fit", "recap")])
    phones = joined(server, page, code)
    choices: list[Sequence[float]] = [[random.randint(1, 3)] for _ in range(STUDENTS)]
    print("a choice:", answered(page, phones, choices, False))
    reveals: list[float] = []
    for slug, chapter in ROOMS:
        to_next_slide(page, phones, reveals)
        print(f"{slug} {chapter}:", answered(page, phones, *rows_for(slug, chapter)), flush=True)
    to_next_slide(page, phones, reveals)
    summary("a step with the room's answers in its figure", reveals)
    print(f"the server holds {server.megabytes():.0f} MB of PSS in all processes")
    phones.start(phones.leave())()
    page.context.close()


async def keep_answering(phones: Phones, until: list[bool]) -> None:
    while not until:
        await phones.answer([[random.randint(1, 2)] for _ in phones.all], ANSWER_SECONDS)


async def keep_dragging(phones: Phones, until: list[bool]) -> float:
    """All move the corner of a rectangle, as fast as a phone asks. Returns scenes a second each."""
    state = phones.all[0].last("view")["state"]

    async def one(k: int) -> int:
        count = 0
        async with phones.dial("live") as socket:
            while not until:
                own = {"seat": k, "hx": [0.2, random.random()], "hy": [0.2, 0.7]}
                asked = {"lesson": "pac", "language": "en", "state": state | own, "moving": True}
                await socket.send(orjson.dumps(asked), text=True)
                await asyncio.gather(socket.recv(), asyncio.sleep(0.1))
                count += 1
        return count

    start = time.time()
    return statistics.mean(await asyncio.gather(*map(one, range(STUDENTS)))) / (time.time() - start)


def slide_degree(page: Page) -> float:
    """Median milliseconds from a move of the slider by a step until its curves are painted."""
    page.get_by_test_id("room-variance").evaluate(WATCH)
    box = page.get_by_test_id("slider-degree").bounding_box()
    assert box
    middle, times = box["y"] + box["height"] / 2, []
    page.mouse.move(box["x"] + box["width"] / 9, middle)
    page.mouse.down()
    for step in range(60):
        page.evaluate("dragProbe.arm()")
        page.wait_for_timeout(50 + step * 7 % 17)
        page.mouse.move(box["x"] + box["width"] * (0.3 + 0.2 * (step % 4)), middle)
        times.append(page.evaluate("dragProbe.step"))
    page.mouse.up()
    return float(statistics.median(times))


def drags(browser: Browser, server: Server) -> None:
    least = max(8.3, floor(browser)["p50"])
    deck = [("fit", "squares"), ("loss", "dot"), ("bias-variance", "room"), ("pac", "room")]
    page, code = begin(browser, server.url, deck)
    phones = joined(server, page, code)
    for name, handle, readout in (
        ("/fit", "[data-testid=point]", "[data-testid=own-error]"),
        ("/loss", "[data-testid=dot]", "[data-testid=own-error]"),
    ):
        for busy in (False, True):
            until: list[bool] = [] if busy else [True]
            done = phones.start(keep_answering(phones, until))
            took = drag(page, handle, readout)
            until.append(True)
            done()
            room = "all answer every 2 s" if busy else "all watch"
            print(f"her drag on {name} while {room}: {took}, {took['p50'] / least:.1f} floors")
        to_next_slide(page, phones, [])
    answered(page, phones, *rows_for("bias-variance", "room"))
    for _ in range(2):
        press(page, phones)
    step = slide_degree(page)
    print(f"her slider under the room's curves: {step:.1f} ms, {step / least:.1f} floors")
    to_next_slide(page, phones, [])
    until = []
    rate = phones.start(keep_dragging(phones, until))
    page.wait_for_timeout(3000)
    shown = answered(page, phones, rows_for("pac", "room")[0], False)
    megabytes = server.megabytes()
    until.append(True)
    print(f"while all drag on /pac, at {rate():.1f} scenes/s each: {shown}; {megabytes:.0f} MB")
    phones.start(phones.leave())()
    page.context.close()


def main() -> None:
    parts = {"slides": slides, "answers": answers, "drags": drags}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name in parser.parse_args().parts:
            parts[name](browser, server)


if __name__ == "__main__":
    main()
