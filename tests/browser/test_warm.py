"""What one test leaves in the browser must not reach the next."""

import pytest

from tests.browser.driver import until

LEAVE = """async () => {
  localStorage.left = sessionStorage.left = document.cookie = "left=1";
  await new Promise((done) => (indexedDB.open("left").onsuccess = done));
  await caches.open("left");
  history.pushState(null, "", "?left");
}"""
FIND = """async () => [
  localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases(),
  await caches.keys(), history.length, "left" in window,
]"""


@pytest.mark.parametrize("hooked", ["nothing", "page", "context"])
def test_a_warm_browser_forgets(student, warm_browser, hooked):
    student.page.goto(f"{student.base}/_stcore/health")
    student.page.evaluate(LEAVE)
    if owner := {"page": student.page, "context": student.page.context}.get(hooked):
        owner.add_init_script("window.left = 1")
    warm_browser().forget()
    assert warm_browser().page.evaluate(FIND) == [0, 0, "", [], [], 1, False]


def test_errors_and_requests_to_other_hosts_are_noticed(student, faults):
    student.page.goto(f"{student.base}/_stcore/health")
    # A browser would reach our server by this name, but it is not among the permitted ones.
    other = student.page.url.replace("127.0.0.1", "other.localhost")
    reach = "url => fetch(url, {mode: 'no-cors'}).then(() => true, () => false)"
    assert not student.page.evaluate(reach, other)
    student.page.evaluate("setTimeout(() => { throw new Error('meant') })")
    until(lambda: student.page.title() == "" and len(faults) == 2)
    assert faults[0] == other
    assert "meant" in faults[1]
    faults.clear()
