"""The bytes, both ways, that one phone in Chromium needs to join a live class and to follow it.

The class is "Regression in 45 minutes" with four chapters that gather answers, from 300 phones.
A counting proxy sees TCP's payload, so headers and compression are included.
"""

from playwright.sync_api import Page, sync_playwright

from benchmarks.drag_latency import launch, open_page
from benchmarks.hall import ANSWER_SECONDS, begin, joined, rows_for, settled
from benchmarks.server import serving
from benchmarks.throttle import throttled
from ui.desk import READY

ROOMS = [("fit", "room-lines"), ("fit", "room-points"), ("loss", "room"), ("likelihood", "room")]
IDLE_SECONDS = 60
MINUTES = 45


def take_part(phone: Page) -> None:
    """Picks an option, draws a sample, or drags a handle and sends it."""
    stop = phone.locator("[data-testid=stop][data-value=open]")
    handle = phone.locator(".sl-handle:not([data-testid=point])").first
    if (
        tap := stop.locator("[data-testid=option][aria-disabled=false], [data-testid=deal]:visible")
    ).count():
        tap.first.click()
    elif stop.count() and handle.count() and (box := handle.bounding_box()):
        phone.mouse.move(box["x"] + 12, box["y"] + 12)
        phone.mouse.down()
        phone.mouse.move(box["x"] + 40, box["y"] + 50, steps=60)
        phone.mouse.up()
        settled(phone, 200)
        if (send := stop.locator("[data-testid=send]:enabled")).count():
            send.click()


def main() -> None:
    deck = [*READY["regression"], *ROOMS]
    with serving() as server, throttled(server.url) as link, sync_playwright() as playwright:
        browser = launch(playwright)
        page, code = begin(browser, server.url, deck)
        phones = joined(server, page, code)
        link.is_slow = False
        phone = open_page(browser, viewport={"width": 390, "height": 750})
        phone.goto(f"{link.url}/join?code={code}")
        phone.get_by_test_id("option").first.click()
        phone.wait_for_selector("[data-testid=poll][data-value=true]")
        joining = link.up.carried + link.down.carried
        print(f"joining, until the first answer has arrived: {joining / 1e3:.0f} kB")

        while page.get_by_test_id("next").is_enabled() or page.locator("[data-value=open]").count():
            take_part(phone)
            if page.locator(".sl-gather-stop[data-value=open]").count():
                slide = int(str(page.get_by_test_id("chapter").get_attribute("data-value"))[1:])
                phones.start(phones.answer(rows_for(*deck[slide])[0], ANSWER_SECONDS))()
            page.keyboard.press("PageDown")
            settled(page, 900)
        followed = link.up.carried + link.down.carried
        page.wait_for_timeout(1000 * IDLE_SECONDS)
        idle = (link.up.carried + link.down.carried - followed) * 60 * MINUTES / IDLE_SECONDS
        print(f"following {len(deck)} slides and taking part: {(followed - joining) / 1e3:.0f} kB")
        print(
            f"staying connected for {MINUTES} minutes, from {IDLE_SECONDS} s: {idle / 1e3:.0f} kB"
        )
        phones.start(phones.leave())()


if __name__ == "__main__":
    main()
