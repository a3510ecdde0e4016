"""A browser that serves test after test. It keeps its caches, and nothing else.

A tab that has run the app before opens it in less than half the time, so the tab is kept too.
"""

from contextlib import suppress

from playwright.sync_api import Error

from benchmarks.drag_latency import CHROMIUM, LAPTOP

# What these do outlasts a page. After a test that calls one, the tab or the browser is replaced.
HOOKS = ("add_init_script", "expose_binding", "expose_function", "on", "once", "route")
SETTINGS = ("route_web_socket", "set_default_timeout", "set_extra_http_headers")
ON_A_TAB = (*HOOKS, *SETTINGS, "add_locator_handler", "emulate_media")
ON_A_BROWSER = (*HOOKS, *SETTINGS, "grant_permissions", "set_offline")
ON_A_CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time")


def record_calls(owner, names):
    """Returns a list, to which each call of these methods adds its result."""
    results = []

    def recording(method):
        def call(*args, **options):
            results.append(method(*args, **options))
            return results[-1]

        return call

    for name in names:
        setattr(owner, name, recording(getattr(owner, name)))
    return results


class WarmBrowser:
    def __init__(self, playwright, origin, watch, device):
        self.playwright, self.origin, self.watch, self.device = playwright, origin, watch, device
        self.launch()

    def launch(self):
        # Only a profile on disk caches compiled code. Given no folder, it gets a temporary one.
        self.context = self.playwright.chromium.launch_persistent_context(
            "", viewport=LAPTOP, **CHROMIUM, **self.device
        )
        self.watch(self.context)
        self.browser_changes = [
            record_calls(self.context, ON_A_BROWSER),
            record_calls(self.context.clock, ON_A_CLOCK),
        ]
        self.sessions = record_calls(self.context, ["new_cdp_session"])
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.tab_changes = [
            record_calls(self.page, ON_A_TAB),
            record_calls(self.page.keyboard, ["down"]),
        ]

    def lend(self, viewport, color_scheme):
        self.page.set_viewport_size(viewport)
        type(self.page).emulate_media(self.page, color_scheme=color_scheme)  # Not recorded.
        return self.page

    def forget(self):
        if any(self.browser_changes):
            self.context.close()
            self.launch()
        elif any(self.tab_changes) or self.page.is_closed():
            self.open_tab()
        for other in self.context.pages:
            if other != self.page:
                other.close()
        self.page.goto(f"{self.origin}/_stcore/health")
        self.page.mouse.up()
        self.page.mouse.move(0, 0)
        self.clear_storage()
        while self.sessions:
            with suppress(Error):  # Its tab may have been closed.
                self.sessions.pop().detach()

    def clear_storage(self):
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.context.clear_cookies()
        tools = self.context.new_cdp_session(self.page)
        stores = "cache_storage,file_systems,indexeddb,local_storage,service_workers"
        tools.send("Storage.clearDataForOrigin", {"origin": self.origin, "storageTypes": stores})
        tools.send("Page.resetNavigationHistory")
