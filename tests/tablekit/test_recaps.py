"""A session's recap, on the page and as a download."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse
from lxml import html

from moves.presenters.recap import recap_of, story_of
from moves.services import sessions
from sheets.services import numbers, texts
from tests.support.cast import Table, browser_of
from tests.support.pages import page


def test_a_recap_holds_its_own_sessions_standing_rolls_harm_advancements_and_luck(table, vex, brakka):
    vex.makes("act_under_pressure", 6, 6)
    sessions.start_session(table.gm.tap)
    for faces in [(1, 1), (1, 2), (6, 6)]:
        vex.makes("act_under_pressure", *faces)
    table.gm.undoes(brakka.makes("defend", 1, 1))
    vex.by_gm.overruled.makes("skip_the_roll", rating=5)
    vex.makes("take_it_easy", hours=3)
    table.add("npc", "Thug").adjusts("taken", 2)
    vex.has(experience=5).makes("advance", advancement="cool")
    sessions.end_session(table.gm.tap)
    sessions.start_session(table.gm.tap)
    vex.makes("act_under_pressure", 6, 6)

    first = table.campaign.sessions.get(number=1)
    recap = recap_of(first, brakka.seat)
    assert [card.total for card in recap.cards] == [3, 4, 13]
    [luck] = recap.luck
    assert (luck.rolls, luck.good, luck.expected) == (3, 1, pytest.approx(3 * 26 / 36))
    assert [(sheet.name, harm) for sheet, harm in recap.harm] == [("Vex Marlow", 4)]
    assert recap.advancements == [("Vex Marlow", ["Cool +1", "Cleared 5 Experience"])]
    assert [sheet.name for sheet, _ in recap_of(first, table.gm.seat).harm] == ["Vex Marlow", "Thug"]


def test_harm_that_is_a_record_is_in_the_header_and_the_recap_with_the_crews_takings(db):
    table = Table("forged-in-the-dark")
    nix = table.seat("Ana", "nix")
    [crew] = [sheet for sheet in table.sheets.values() if sheet.kind == "crew"]
    sessions.start_session(table.gm.tap)
    nix.makes("suffer_harm", level=2, what="Broken ribs")
    for by in (6, -1):
        numbers.adjust_number(nix.tap, sheet_id=crew.id, key="coin", by=by)
    recap = recap_of(table.campaign.sessions.get(), nix.seat)
    assert [(sheet.name, hurt) for sheet, hurt in recap.hurts] == [("Nix Sallow", "Broken ribs · Level 2")]
    assert [(sheet.name, what) for sheet, what in recap.purchases] == [("Crew", "Coin +5")]
    header = html.document_fromstring(page(nix, "play", nix.id).text).get_element_by_id("header")
    assert "Broken ribs · Level 2" in header.text_content()


def test_a_recap_gives_the_dice_of_a_step_once(db):
    table = Table("forged-in-the-dark")
    sessions.start_session(table.gm.tap)
    table.gm.makes("entanglement", 2, 1)
    assert page(table.gm, "recap", 1).text.count("The lower of two dice: 1") == 1


def test_a_downloaded_recap_keeps_names_as_text(table, vex):
    sessions.start_session(table.gm.tap)
    texts.save_text(vex.tap, sheet_id=vex.id, key="name", text="[x](y) <b>*", base=0)
    vex.makes("act_under_pressure", 4, 4)
    download = page(vex, "recap_markdown", 1)
    assert download["Content-Disposition"] == 'attachment; filename="the-long-haul-session-1.md"'
    assert r"- \[x\](y) \<b\>\*, Act Under Pressure: 9, Weak hit" in download.text


def test_a_recap_tells_what_was_asked(table, vex):
    sessions.start_session(table.gm.tap)
    vex.makes("read_a_person", 4, 4)
    vex.answers("hiding")
    for route in ("recap", "recap_markdown"):
        assert "Ask one: What are you keeping from me?" in page(vex, route, 1).text


def test_a_downloaded_recap_has_its_readers_date(table):
    table.starts_a_session()
    table.campaign.sessions.update(started="2026-03-02T03:00Z")
    path = reverse("recap_markdown", args=[table.slug, 1])
    assert "2026-03-01" in browser_of(table.gm.seat).get(path, {"utc_offset": -480}).text


def test_a_wrong_box_that_is_cleared_at_once_is_no_harm_and_healing_is_not_subtracted(table, vex):
    def taken():
        return [harm for _, harm in recap_of(table.campaign.sessions.get(), vex.seat).harm]

    table.starts_a_session()
    for by in (2, 1, -2):
        vex.adjusts("wounds", by)
    assert taken() == [1]
    table.campaign.events.update(at=F("at") - timedelta(minutes=2))
    vex.adjusts("wounds", -1)
    assert taken() == [1]
    vex.by_gm.overruled.makes("skip_the_roll", rating=3)
    vex.adjusts("vitality", -2)
    assert taken() == [3]


def test_a_question_and_its_answer_need_no_colon(table, vex, brakka):
    table.starts_a_session()
    vex.makes("apply_leverage", 6, 6, target=brakka.ref)
    brakka.answers("comply")
    assert "Do you go along? I do it" in page(vex, "recap", 1).text


def test_a_recap_names_who_lent_a_die_and_what_broke(db):
    table = Table("24xx")
    rook, sable = table.seat("Ana", "rook"), table.seat("Ben", "sable")
    table.starts_a_session()
    roll = rook.makes("roll_a_stat", ask_for_help=True)
    sable.makes("join_in", on=roll)
    rook.throws(5, 1)
    rook.makes("defend", item=rook.item("Vest").ref)
    recap = recap_of(table.campaign.sessions.get(), rook.seat)
    assert "Helped by: Sable Yun" in story_of(recap.cards[0])
    assert [(sheet.name, what) for sheet, what in recap.purchases] == [("Rook Duarte", "Vest: broken")]


def test_a_recap_counts_a_bonus_as_help_and_interference_as_none(table, vex, brakka):
    table.starts_a_session()
    for way in ("help", "interfere"):
        brakka.makes("help_or_interfere", 5, 5, on=vex.makes("act_under_pressure", 3, 3), way=way)
    helped, _, hindered, _ = recap_of(table.campaign.sessions.get(), vex.seat).cards
    assert story_of(helped) == "Helped by: Brakka Dunn"
    assert story_of(hindered) == ""


def test_a_recap_leaves_out_the_sections_that_it_has_nothing_for(db):
    table = Table("cairn")
    hob = table.seat("Ana", "hob")
    table.starts_a_session()
    hob.makes("attack", 3)
    headings = html.document_fromstring(page(hob, "recap", 1).text).findall(".//main//h2")
    assert [each.text for each in headings] == ["The story", "Rolls"]
