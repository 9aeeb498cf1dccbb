"""A pytest plugin: real Chromium, driven by Playwright, and WebKitGTK, by WebDriver."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import TOKEN

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
NO_THIRD_PARTY_STORAGE = "--test-third-party-cookie-phaseout"
PATIENCE_MS = 30_000  # Only a failing test waits this long.
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
TOO_FAINT = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const luminance = (colour) => channels(colour).slice(0, 3)
    .map((c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return channels(colour)[3] === 0 ? behind(node.parentElement) : colour;
  };
  return [...document.querySelectorAll("body *")].filter((node) => {
    const ratio = luminance(getComputedStyle(node).color) / luminance(behind(node));
    return Math.max(ratio, 1 / ratio) < 4.5 && node.textContent;
  }).map((node) => node.outerHTML);
}"""


def sign_in(page, server, name, token=TOKEN):
    page.goto(f"{server.url}/console")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("token").fill(token)
    page.keyboard.press("Enter")
    return page


# Playwright keeps an event loop running on this thread, which would break any later
# `asyncio.run`, so it lasts for one module.
@pytest.fixture(scope="module")
def chromium(missing_program):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        missing_program("needs the program chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[*OFFLINE, NO_THIRD_PARTY_STORAGE]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Opens a page as a new visitor, given Playwright's context options such as `color_scheme`.

    The test fails if a script throws on any of its pages.
    """
    contexts, errors = [], []

    def open_page(**options):
        context = chromium.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()


class WebKit:
    """A WebDriver session. Playwright drives only its own build of WebKit."""

    def __init__(self, http, program):
        self._http, self._session = http, "/session"
        options = {"binary": str(program), "args": ["--automation", "--enable-itp"]}
        started = self.call("", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self._session += f"/{started['sessionId']}"

    def call(self, command, **body):
        answer = self._http.post(f"{self._session}/{command}".rstrip("/"), json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self.call("execute/sync", script=script, args=arguments)

    @staticmethod
    def id_of(element):
        return next(iter(element.values()))


@pytest.fixture
def webkit(missing_program, free_port, eventually):
    """With Safari's tracking prevention, in a window as narrow as a phone's."""
    programs = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (programs and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing_program("WebKit is missing: apt-get install webkit2gtk-driver xvfb xauth")
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)

    def is_ready():
        with suppress(httpx.TransportError):
            return http.get("/status").is_success

    with subprocess.Popen(command, process_group=0) as driver, http:
        try:
            eventually(is_ready)
            browser = WebKit(http, programs[-1])
            browser.call("window/rect", **PHONE["viewport"])
            yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
