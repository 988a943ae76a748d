"""Making a character on a phone, with the mistakes that people make."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE

pytestmark = pytest.mark.slow


def test_the_form_shows_a_missing_name_and_survives_a_reload(evening):
    evening.host("24XX")
    ana = evening.join("Ana", device=PHONE | {"viewport": {"width": 320, "height": 568}})
    for link in ("Create a character", "Medic", "Android"):
        ana.page.get_by_role("link", name=link).click()
    ana.field("Pronouns").fill('it/"its" & <b>')
    ana.choose("Synth skin", ana.page)
    ana.page.get_by_role("combobox", name="Skill increase").select_option("invented")
    ana.page.get_by_role("textbox", name="A skill of your own").fill("Poetry")
    ana.choose("Voice mimic", ana.page)
    expect(ana.field("Name")).not_to_be_in_viewport()
    ana.tap("Create character")
    expect(ana.page.get_by_role("alert")).to_contain_text("The name cannot be empty.")
    expect(ana.field("Name")).to_be_in_viewport()

    ana.page.reload()
    expect(ana.field("Pronouns")).to_have_value('it/"its" & <b>')
    ana.field("Name").fill("Doc")
    ana.tap("Create character")
    expect(ana.button("Roll Poetry d8")).to_be_visible()
    ana.tab("Gear")
    expect(ana.page.get_by_text("Voice mimic", exact=True)).to_be_visible()
