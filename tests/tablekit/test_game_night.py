import pytest
from django.urls import reverse
from lxml import html

from moves.services import free_dice
from sheets.domain.refusal import NotYours
from sheets.services import characters, entries, noticeboard, texts
from tests.support.cast import Table, browser_of
from tests.support.pages import page


def test_shared_notes_are_markdown_without_html_scripts_or_images(table, vex):
    text = "**Bold** <script>1</script> [a](javascript:alert(1)) ![b](http://elsewhere.example/b.png)"
    texts.save_text(table.gm.tap, sheet_id=table.gm.id, key="shared_notes", text=text, base=0)
    shown = page(vex, "play", vex.id).text
    assert "<strong>Bold</strong> &lt;script&gt;" in shown
    assert not any(bad in shown for bad in ('href="javascript', "<img"))


def test_the_spotlight_names_who_has_acted_least(table, vex, brakka):
    vex.makes("act_under_pressure", 4, 4)
    assert "spotlight lately" not in page(table.gm, "table").text
    vex.makes("act_under_pressure", 4, 4)
    assert "spotlight lately: <b>Brakka Dunn</b>" in page(table.gm, "table").text


def test_a_prepared_character_goes_to_the_first_player_who_takes_it(table, vex, brakka):
    oru = table.seat("GM", "oru", table.gm.seat)
    assert "Play Oru Tessaly" in page(vex, "choose").text
    characters.hand_over(vex.tap, sheet_id=oru.id, seat_id=vex.seat.id)
    with pytest.raises(NotYours, match="just taken"):
        characters.hand_over(brakka.tap, sheet_id=oru.id, seat_id=brakka.seat.id)
    assert oru.sheet.seat_id == vex.seat.id


def test_free_dice_mark_no_experience_and_leave_a_roll_open(vex):
    roll = vex.makes("act_under_pressure", 4, 4)
    free_dice.roll_dice(vex.tap, sheet_id=vex.id, text="2d1+cool")
    assert (vex["experience"], roll.card.open) == (0, True)


def test_a_line_that_was_struck_out_comes_back_with_its_undo(table, vex):
    noticeboard.agree(vex.tap, kind="line", text='Spiders & "webs"')
    gm = browser_of(table.gm.seat)
    receipt = gm.post(reverse("strike", args=[table.slug, table.campaign.agreements.get().id]))
    undo = html.fromstring(receipt.text).find(".//button")
    assert not table.campaign.agreements.exists()
    gm.post(undo.get("hx-post"), {undo.get("name"): undo.get("value")})
    assert list(table.campaign.agreements.values_list("kind", "text")) == [("line", 'Spiders & "webs"')]


def test_a_character_who_has_been_played_cannot_be_put_back(vex):
    assert "Put Vex Marlow back" in page(vex, "choose").text
    vex.makes("act_under_pressure", 4, 4)
    assert "Put Vex Marlow back" not in page(vex, "choose").text


def test_a_player_sees_their_conditions_under_their_name(db):
    rook = Table("24xx").seat("Ana", "rook")
    kind = next(iter(rook.sheet.spec.conditions.kinds))
    entries.add_condition(rook.tap, sheet_id=rook.id, kind=kind, label="Rattled")
    header = html.document_fromstring(page(rook, "play", rook.id).text).get_element_by_id("header")
    assert "Rattled" in header.text_content()
