"""The game builder in a real browser."""

import re

from playwright.sync_api import expect

# Playwright's `fill` inserts a text line by line, which takes many seconds for a whole game.
PASTE = "(area, text) => { area.value = text; area.dispatchEvent(new Event('input', { bubbles: true })); }"


class Builder:
    def __init__(self, person):
        self.person, self.page = person, person.page
        self.editor, self.preview = self.page.locator("#editor"), self.page.get_by_role("complementary", name="Preview")

    def opens(self, name):
        """Tap something that leads to another page of the builder."""
        button = self.person.button(
            re.compile(rf"^{re.escape(name)}( |$)"), self.page.locator("#editor, #builder-footer")
        )
        button = button.and_(self.page.locator("[data-loaded] button")).first
        page = button.evaluate("() => document.querySelector('[data-page]').id")
        button.click()
        expect(self.editor.locator("[data-page]")).not_to_have_id(page)

    def done(self):
        self.opens("Done")

    def field(self, label, within=None):
        return (within or self.editor).get_by_label(label, exact=True).and_(self.page.locator("[name]")).last

    def fills(self, values, within=None):
        for label, value in values.items():
            self.field(label, within).fill(value)

    def group(self, name, within=None):
        return (within or self.editor).get_by_role("group", name=name, exact=True).last

    def adds(self, button, label, value, within=None):
        """Add a row, and fill in its first field."""
        self.person.tap(button, within or self.editor)
        expect(self.field(label, within)).to_be_focused()
        self.field(label, within).fill(value)

    def adds_step(self, kind, within):
        within.get_by_role("combobox", name=re.compile("^Add a")).last.select_option(label=kind)
        expect(self.group(kind, within)).to_be_visible()
        return self.group(kind, within)

    def adopts(self):
        self.person.tap("Review changes")
        with self.page.expect_navigation():
            self.person.tap("Adopt these rules")

    def adopts_the_file(self, change):
        self.opens("The game file")
        file = self.person.field("Game file")
        file.evaluate(PASTE, change(file.input_value()))
        self.done()
        self.adopts()


def house_rules(gm):
    gm.page.get_by_role("link", name="House rules").click()
    return Builder(gm)
