"""People at a table, each with a browser of their own. Controls are found by the names that a screen reader gives."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import NAME

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# The address bar's pages take a third of a test's time. The last five are from Playwright's list, which this replaces.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,"
    "HttpsUpgrades,PaintHolding,MediaRouter,OptimizationHints,Translate"
)
# No test needs a graphics card, or processes kept apart by site.
THRIFT = ["--disable-site-isolation-trials", "--disable-gpu", "--disable-software-rasterizer"]
# A page that has just arrived shows its buttons before its scripts have run.
MARK_LOADED = "addEventListener('load', () => (document.documentElement.dataset.loaded = ''))"
INSTALLED = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]


def find_chromium(playwright):
    if found := next(filter(None, map(shutil.which, INSTALLED)), None):
        return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        try:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], timeout=300, check=False)
        except subprocess.TimeoutExpired:
            return None
    return str(own) if own.exists() else None


def launch(playwright, path):
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=path, args=[rules, *THRIFT, "--no-proxy-server", f"--disable-features={UNWANTED}"]
    )


class Person:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.cards = page.get_by_role("log").get_by_role("article")
        self.waiting = page.get_by_role("list", name="Waiting for you")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name, within=None):
        self._click_once_loaded(self.button(name, within))

    def tab(self, name):
        self._click_once_loaded(self.page.get_by_role("tab", name=name))

    def _click_once_loaded(self, control):
        control.and_(self.page.locator("[data-loaded] :is(button, input, summary, a)")).click()

    def field(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def card(self, title):
        return self.cards.filter(has=self.page.get_by_role("heading", name=title)).first

    def tile(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def open_move(self, name):
        self.tap(re.compile(rf"^{re.escape(name)}(,|$)"), self.page.locator("#moves, #tools"))

    def choose(self, text, within=None):
        (within or self.dialog).locator("label", has_text=text).first.click()

    def confirm(self, name=None):
        """Tap one of the dialog's buttons, by default its main one."""
        if name:
            self.tap(name, self.dialog)
        else:
            self.dialog.locator("footer .primary").click()
        expect(self.dialog).to_be_hidden()

    def roll(self, *faces):
        """Roll in the open dialog: real dice showing these faces, or with none the server's."""
        if faces:
            self.tap("Real dice")
        for number, face in enumerate(faces, 1):
            die = self.dialog.get_by_role("radiogroup", name=f"Die {number}")
            die.get_by_role("radio", name=str(face), exact=True).check()
        self.confirm("Roll")

    def make(self, move, *faces):
        self.open_move(move)
        self.roll(*faces)

    def on_tracks(self, name):
        """On a phone the tracks have to be opened first."""
        self.tap("Tracks")
        self.tap(name)
        self.tap("Done")

    def edits(self, stat):
        self.tap(re.compile(f"^{stat}: "))
        return self.field(stat)

    def from_tile(self, name, button):
        self.tap(f"More for {name}")
        self.tap(button, self.tile(name))

    def sees_track(self, name):
        expect(self.page.get_by_role("group", name=name, exact=True)).to_be_visible()

    def sees_number(self, track, value):
        expect(self.page.locator("#vitals .glance", has_text=track)).to_have_text(f"{track} {value}")

    def is_live(self):
        expect(self.page.get_by_role("status")).to_have_text("Live", timeout=15_000)


class Evening:
    """Opens browsers on one server, and remembers anything that they should not have done."""

    def __init__(self, browser, server, **options):
        self.browser, self.server, self.options = browser, server, options
        self.contexts, self.faults = [], []

    def person(self, device=PHONE):
        context = self.browser.new_context(**{"reduced_motion": "reduce", **device, **self.options})
        context.set_default_timeout(10_000)
        context.add_init_script(MARK_LOADED)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("dialog", lambda question: question.accept())
        page.on("request", self._stays_home)
        return Person(page)

    def _stays_home(self, request):
        if not request.url.startswith((f"http://{NAME}:", "http://127.0.0.1:")):
            self.faults.append(f"Loaded {request.url}")

    def host(self, game="Space Opera", name="The Long Haul", source=None):
        self.gm = self.person(LAPTOP)
        page = self.gm.page
        page.goto(self.server.url + self.server.host_path)
        page.get_by_role("link", name="New campaign").click()
        if source:
            page.get_by_role("link", name="Bring your own game").click()
            self.gm.field("Or paste the text").fill(source)
            self.gm.tap("Preview")
        else:
            page.get_by_role("radio", name=game, exact=True).check()
        self.gm.field("Campaign name").fill(name)
        self.gm.tap("Create campaign")
        self.gm.is_live()
        self.join_link = page.get_by_role("link", name="Join link").get_attribute("href")
        return self.gm

    def join(self, name, character=None, device=PHONE):
        player = self.person(device)
        player.page.goto(self.join_link)
        player.field("Your name").fill(name)
        player.tap("Join")
        if character:
            player.tap(f"Play {character}")
            player.is_live()
        return player

    def display(self, width=1280, height=720):
        tv = self.person({"viewport": {"width": width, "height": height}})
        tv.page.goto(self.gm.page.get_by_role("link", name="Display").get_attribute("href"))
        tv.is_live()
        return tv

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.faults == [], self.faults
