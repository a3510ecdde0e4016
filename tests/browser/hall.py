"""A lecturer who runs a live class, and her students' phones."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 750}


def start_class(lecturer, link):
    """Returns its code. The card with the QR code is left open."""
    lecturer.open(f"{link}&present=1").settle()
    lecturer["start-class"].click()
    expect(lecturer["class-qr"]).to_be_visible()
    return lecturer["class-code"].get_attribute("data-value")


def press(lecturer, key="PageDown"):
    lecturer.page.keyboard.press(key)
    lecturer.settle()


def has(student, testid, value):
    expect(student[testid].last).to_have_attribute("data-value", str(value), timeout=40_000)


def spread(student):
    """Each row's count, in each round that is shown."""
    return student["share-of"].evaluate_all("all => all.map(each => each.dataset.value)")


def vote(phone, number):
    phone.page.locator("[data-value=open] [data-testid=option]").nth(number - 1).click()
