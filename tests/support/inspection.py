"""What every screen must pass: axe in both themes, and no sideways scroll."""

from axe_playwright_python.sync_playwright import Axe

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".pane, dialog, dialog .stack, .waiting")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.id || each.tagName)"""


def inspect(person):
    page = person.page
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(Axe().axe_script)
    for scheme, rules in [("light", {}), ("dark", {"runOnly": ["color-contrast"]})]:
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("(rules) => axe.run({...rules, resultTypes: ['violations']})", rules)["violations"]
        assert not found, [(scheme, each["id"], each["nodes"][0]["html"][:150]) for each in found]
    wide = page.evaluate(SIDEWAYS)
    assert not wide, wide
