"""One short journey in each browser's engine, on the static site and on the server."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.drag_latency import CHROMIUM
from benchmarks.server import FILE_SERVER, serving

# A figure follows a change of layout a moment after its scene is drawn.
IS_LAID_OUT = """const [done] = arguments, graph = document.querySelector(".sl-graph");
const { width, height } = graph._fullLayout;
const fits = Math.abs(width - graph.clientWidth) + Math.abs(height - graph.clientHeight) < 3;
requestAnimationFrame(() => requestAnimationFrame(() => done(fits)));"""


def chromium(program, _stack):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", *CHROMIUM["args"]):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(program, _stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    # Whatever it would ask of other hosts goes to a closed port of this machine.
    for name, value in {"type": 1, "ssl": "127.0.0.1", "ssl_port": 9}.items():
        options.set_preference(f"network.proxy.{name}", value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(program, stack):
    driver = program("WebKitWebDriver")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x900x24",
        "-nolisten",
        "tcp",
    ]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        wait = WebDriverWait(self.driver, 60, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def __getitem__(self, testid):
        return self.find(f"[data-testid={testid}]")

    def settle(self):
        self.find("[data-testid=stage][aria-busy=false]")

    def open(self, url):
        self.driver.get(url)
        self.settle()

    def click(self, testid):
        self.until(lambda: self[testid].click() or True)

    def value(self, testid):
        return self[testid].get_attribute("data-value")

    def slope_is(self, slope):
        self.until(lambda: float(self.value("w1")) == pytest.approx(slope))

    def drag(self):
        """Returns the slope that NumPy fits to the points afterwards."""
        self.until(lambda: self.driver.execute_async_script(IS_LAID_OUT))
        before = self.value("w1")
        hand = ActionChains(self.driver, duration=30).click_and_hold(self["point"])
        hand.move_by_offset(0, -20).move_by_offset(0, -40).release().perform()
        self.until(lambda: self.value("w1") != before and "y=" in self.driver.current_url)
        points = self.driver.find_elements("css selector", "[data-testid=point]")
        x, y = ([float(each.get_attribute(f"data-{axis}")) for each in points] for axis in "xy")
        return np.polyfit(x, y, 1)[0]


@pytest.fixture(scope="module", params=[chromium, firefox, webkit])
def visitor(request, program):
    with ExitStack() as stack:
        driver = stack.enter_context(request.param(program, stack))
        driver.set_window_size(1366, 860)
        yield Visitor(driver)


@pytest.mark.parametrize("where", ["site", "server"])
def test_story_drag_link_upload_present_and_offline(visitor, where, site, tmp_path):
    (table := tmp_path / "table.csv").write_text("a;b\n1;2,5\n2;9,5\n3;16,5\n")
    files = serving(FILE_SERVER, site.folder, stderr=subprocess.DEVNULL)
    with files if where == "site" else serving() as server:
        visitor.open(f"{server.url}/fit")
        visitor.click("next")
        visitor.until(lambda: visitor.value("chapter") == "weights")

        visitor.click("explore")
        visitor.find("[data-mode=explore][aria-busy=false]")
        visitor.slope_is(slope := visitor.drag())
        visitor.open(visitor.driver.current_url)
        visitor.slope_is(slope)

        visitor.click("menu-data")
        visitor["upload-file"].send_keys(str(table))
        visitor.click("button-use")
        visitor.slope_is(7)

        visitor.open(f"{server.url}/shatter?chapter=four&present=1")
        ActionChains(visitor.driver).send_keys(Keys.PAGE_DOWN).perform()
        visitor.until(lambda: "passed=" in visitor.driver.current_url)

        visitor.open(f"{server.url}/fit?view=line")
        if where == "site":
            visitor.find("html[data-kept]")
    if where == "site":
        visitor.open(f"{server.url}/loss?x=1,2,3&y=1,4,7")
        visitor.slope_is(3)
    else:
        visitor.until(lambda: "cannot be reached" in visitor["alert"].text)
    visitor.slope_is(visitor.drag())


def test_a_live_class_runs_on_the_server_and_the_site_says_that_it_needs_one(visitor, server, site):
    driver = visitor.driver
    for base, shown in ((site.url, "needs a server"), (server.url, "type the code")):
        visitor.open(f"{base}/likelihood?chapter=room&present=1")
        ActionChains(driver).move_to_element(visitor["start-class"]).click().perform()
        visitor.until(lambda shown=shown: shown in visitor["class-card"].text)
    code, projector = visitor.value("class-code"), driver.current_window_handle
    driver.switch_to.new_window("window")
    driver.get(f"{site.url}/join?code={code}")
    visitor.until(lambda: "needs a server" in visitor["reference"].text)
    visitor.open(f"{server.url}/join?code={code}")
    visitor.click("deal")
    visitor.until(lambda: visitor.value("poll") == "true")
    driver.close()
    driver.switch_to.window(projector)
    visitor.find("[data-testid=figure-estimates][data-answers='1']")
    visitor.click("class-end")
    visitor.click("class-end-sure")
