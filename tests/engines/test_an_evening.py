"""A short evening, with a GM, a phone and the display all in one browser engine."""

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.notebook import drawing

CONTROLS = "*[self::button or self::a or self::label or self::input or self::textarea]"


class Person:
    def __init__(self, browser, address):
        self.browser = browser
        # A push may replace an element between finding it and using it, so each step is tried until it works.
        self.until = WebDriverWait(browser, 20, 0.05, [WebDriverException]).until
        browser.get(address)

    def _shown(self, path):
        within = "//dialog[@open]" if self.browser.find_elements(By.CSS_SELECTOR, "dialog[open]") else ""
        return [each for each in self.browser.find_elements(By.XPATH, within + path) if each.is_displayed()]

    def tap(self, name):
        path = f'//{CONTROLS}[@aria-label="{name}" or normalize-space()="{name}"]'
        self.until(lambda _: any(each.click() or True for each in self._shown(path)), f"Nothing called {name}")

    def type(self, selector, text):
        self.until(lambda _: self.browser.find_element(By.CSS_SELECTOR, selector).send_keys(text) or True, selector)

    def roll(self, *faces):
        self.tap("Real dice")
        for number, face in enumerate(faces, 1):
            self._choose(f"//label/input[@name='die{number}'][@value='{face}']")
        self.tap("Roll")
        self.until(lambda _: not self.browser.find_elements(By.CSS_SELECTOR, "dialog[open]"))

    def _choose(self, radio):
        """The dialog may be redrawn under the pointer, so that a click misses."""

        def is_chosen(_):
            self.browser.find_element(By.XPATH, f"{radio}/..").click()
            return self.browser.find_element(By.XPATH, radio).is_selected()

        self.until(is_chosen, radio)

    def sees(self, selector, text):
        def holds(_):
            found = self.browser.find_elements(By.CSS_SELECTOR, selector)
            return any(text.lower() in each.get_property("innerText").lower() for each in found)

        self.until(holds, f"{selector} never said {text}")

    def is_live(self):
        self.until(lambda _: self.browser.find_elements(By.CSS_SELECTOR, "#status.live"))

    def link(self, name):
        return self.browser.find_element(By.LINK_TEXT, name).get_attribute("href")


def test_joining_a_fight_an_edit_back_a_map_and_the_display(open_browser, server, tmp_path):
    gm = Person(open_browser(1280, 900), server.address + server.host_path)
    gm.tap("New campaign")
    gm.type("[name=name]", "The Long Haul")
    gm.tap("Create campaign")
    gm.is_live()
    gm.tap("New NPC")
    gm.type("dialog [name=name]", "Enforcer")
    gm.tap("Add")

    ana = Person(open_browser(450, 900), gm.link("Join link"))
    ana.type("[name=name]", "Ana")
    ana.tap("Join")
    ana.tap("Play Vex Marlow")
    ana.is_live()
    gm.sees("#party", "Vex Marlow")

    ana.tap("Go In Blazing, Rugged +0")
    ana.roll(4, 4)
    ana.tap("You deal terrible harm (+1)")
    gm.sees("#feed", "Enforcer is hit for 3")
    ana.tap("Suffer Harm: 1 after armor")
    ana.roll(3, 3)
    gm.sees("#feed .folded", "Marked 1 Vitality")

    ana.tap("Tracks")
    ana.tap("Raise Cred")
    ana.sees("#tracks", "Cred +1")
    ana.tap("Sheet")
    ana.type("#text-name-input", " Jr")
    gm.sees("#party", "Jr")
    ana.tap("History")
    ana.sees("dialog", "Edited Name")
    ana.browser.back()
    ana.until(lambda _: not ana.browser.find_elements(By.CSS_SELECTOR, "dialog[open]"))
    ana.browser.refresh()
    ana.sees("[role=tab][aria-selected=true]", "Sheet")
    ana.is_live()
    assert ana.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")

    (tmp_path / "map.png").write_bytes(drawing(size=(800, 600)))
    gm.tap("Notebook")
    gm.tap("New page")
    gm.type("dialog [name=title]", "Dock 9")
    gm.type("dialog [name=picture]", str(tmp_path / "map.png"))
    gm.tap("Create page")
    gm.type("#page-text-form-input", "Mind the gap")
    gm.tap("Show to everyone")
    ana.sees(".viewer", "Mind the gap")
    ana.tap("Zoom in")
    ana.until(lambda _: ana.browser.find_element(By.CSS_SELECTOR, ".zoom").click() or True)
    ana.sees(".viewer", "Ana points here")
    gm.tap("Stop showing")
    ana.until(lambda _: not ana.browser.find_elements(By.CSS_SELECTOR, ".viewer"))

    gm.browser.get(gm.link("Display"))
    gm.is_live()
    ana.tap("X-card")
    gm.sees("#signal", "X-card")
    gm.sees("#latest", "Dock 9")
    assert gm.browser.execute_script(
        "return document.querySelector('.card').getBoundingClientRect().bottom < innerHeight"
    )


def test_a_move_is_built_and_tried(open_browser, server):
    gm = Person(open_browser(1280, 900), server.address + server.host_path)
    gm.browser.get(f"{server.address}/campaigns/build?game=generic-2d6")
    gm.tap("Add a move")
    gm.type("[name=f-name]", "Hold Fast")
    gm.sees("#preview-title", "Hold Fast")
    gm.tap("Roll")
    gm.sees("#preview .card", "Hold Fast")
    gm.tap("Done")
    gm.sees("#list-moves", "Hold Fast")
