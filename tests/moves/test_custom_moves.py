import json

import pytest
from django.urls import reverse
from lxml import html

from moves.services import move_list
from sheets.domain.refusal import Refusal
from tablekit.archive.exporting import export_campaign
from tablekit.archive.importing import import_campaign
from tests.support.cast import Table, browser_of


@pytest.fixture
def vex(db):
    vex = Table("space-opera").seat("Ana", "vex")
    parts = {"stat": "deep", "counter": "hold", "holds": {"weak": 2}}
    parts["outcomes"] = {"miss": "Sick", "weak": "Dizzy", "strong": ""}
    move_list.add_custom_move(vex.tap, sheet_id=vex.id, name="Loop", text="Fly <high>", **parts)
    return vex


def rewrite(vex, **changes):
    browser, [custom] = browser_of(vex.seat), vex.sheet.custom_moves
    dialog = browser.get(reverse("custom_move", args=[vex.table.slug, vex.id, custom.id]))
    [form] = html.document_fromstring(dialog.text).forms
    assert browser.post(form.get("hx-post"), dict(form.form_values()) | changes).status_code == 200


def test_the_form_holds_all_of_a_move_and_a_rewrite_keeps_its_hold_and_its_cards(vex):
    [before] = vex.sheet.custom_moves
    card = vex.makes(before.key, 4, 4)
    rewrite(vex, name="Barrel Roll")
    assert vex.sheet.custom_moves[0].source == before.source | {"name": "Barrel Roll"}
    assert vex.sheet.mark("counter", before.key) == 2
    assert card.card.roll.title == "Loop"


def test_a_rewrite_can_be_undone_after_an_import_too(vex):
    rewrite(vex, name="Barrel Roll")
    table = Table.of(import_campaign(export_campaign(vex.table.campaign).encode()))
    table.gm.undoes(table.campaign.events.latest("number"))
    assert [each.source["name"] for sheet in table.sheets.values() for each in sheet.custom_moves] == ["Loop"]


def test_an_export_cannot_bring_in_through_its_history_what_a_written_move_cannot_do(vex):
    rewrite(vex, name="Barrel Roll")
    exported = json.loads(export_campaign(vex.table.campaign))
    exported["changes"][-1]["before"]["source"]["steps"] = [{"do": "harm", "amount": 9}]
    with pytest.raises(Refusal, match="does more than"):
        import_campaign(json.dumps(exported).encode())
