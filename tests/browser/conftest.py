import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.drag_latency import launch, open_page
from benchmarks.server import serving
from tests.browser.driver import Student

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_student(browser, server):
    """Every page is also checked for script errors, tracebacks and requests to other hosts."""
    pages, faults = [], []

    def make(base=server.url, **options):
        page = open_page(browser, faults, **options)
        page.on("pageerror", lambda error: faults.append(error.stack))
        pages.append(page)
        return Student(page, base)

    yield make
    for page in pages:
        faults += page.get_by_test_id("stException").all_inner_texts()
        page.context.close()
    assert faults == []


@pytest.fixture
def student(new_student):
    return new_student()


@pytest.fixture
def offline_student(student):
    """Behind a proxy that lets Streamlit's WebSocket through, but not ours."""
    student.page.route_web_socket("**/stage/live?*", lambda socket: socket.close())
    return student
