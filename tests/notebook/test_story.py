"""Messages, lines on a card, the recap, and the notebook as a download."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from moves.services import corrections, free_dice
from sheets.domain.refusal import NotYours, Refusal
from sheets.models import Seat
from sheets.services import clocks, noticeboard, texts
from tablekit.notebook import selectors
from tablekit.notebook.services import attachments, pages, story
from tests.support.cast import browser_of
from tests.support.notebook import sizes, write_page


def fetched(reader, route, *arguments):
    return browser_of(reader.seat).get(reverse(route, args=[reader.table.slug, *arguments]), follow=True)


def who_sees(words, *readers):
    return [words in fetched(reader, "table").text for reader in readers]


def test_a_message_is_for_everyone_and_a_whisper_for_two(table, vex, brakka):
    story.say(vex.tap, text="Back in five")
    story.say(vex.tap, text="I palm the key", to=story.GM)
    story.say(table.gm.tap, text="You are followed", to=brakka.seat.id)
    assert who_sees("Back in five", table.gm, vex, brakka) == [True, True, True]
    assert who_sees("I palm the key", table.gm, vex, brakka) == [True, True, False]
    assert who_sees("You are followed", table.gm, vex, brakka) == [True, False, True]


def test_a_whisper_with_nobody_to_hear_it_is_refused_and_not_said_aloud(table, vex, brakka):
    for tap, to in [(vex.tap, brakka.seat.id), (table.gm.tap, 999_999), (vex.tap, "ben")]:
        with pytest.raises(Refusal, match="between a player and the GM"):
            story.say(tap, text="Psst", to=to)


def test_a_message_that_is_taken_back_leaves_no_words(table, vex, brakka):
    vex.undoes(story.say(vex.tap, text="Wrong window"))
    assert who_sees("Wrong window", brakka) == [False]


def test_a_line_outlasts_a_change_of_result_and_has_its_own_undo(table, vex, brakka):
    roll = vex.makes("read_a_person", 4, 4)
    line = story.add_line(brakka.tap, roll=roll.roll.slug, text="She glances at the door")
    corrections.rule_tier(table.gm.tap, roll=roll.roll.slug, tier="strong")
    assert who_sees("She glances at the door", vex) == [True]
    brakka.undoes(line)
    assert who_sees("She glances at the door", vex) == [False]


def test_nobody_writes_on_a_card_that_they_cannot_see(table, vex):
    secret = free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6", secret=True)
    with pytest.raises(NotYours):
        story.add_line(vex.tap, roll=secret.roll.slug, text="Hello")


def test_a_veil_names_nobody(table, vex):
    noticeboard.agree(vex.tap, kind="veil", text="Surgery")
    assert who_sees("Surgery", table.gm) == [True]
    assert table.campaign.events.latest("number").seat_id is None


def test_the_recap_takes_in_the_evening_and_its_story_opens_the_next(table, vex):
    gm = table.gm.tap
    table.starts_a_session()
    ora = write_page(table.gm, "Ora", kind="person", revealed=True)
    attachments.add_bond(vex.tap, sheet_id=vex.id, page=ora, text="She saved me")
    clocks.add_clock(gm, name="Dawn", segments=4)
    clocks.tick_clock(gm, clock_id=table.gm.sheet.clocks[0].id, by=3)
    vex.gains("Grapnel")
    story.add_line(gm, roll=vex.makes("read_a_person", 4, 4).roll.slug, text="She is afraid")
    table.ends_the_session()
    page = story.begin_story(vex.tap, number=1).slug
    pages.save_text(vex.tap, page=page, part="text", text="We fled with [[Ora]].", base=0)
    recap = fetched(vex, "recap_markdown", 1).text
    for part in [
        "## The story\n\nWe fled with [[Ora]].",
        "## Revealed\n\n- [[Ora]]",
        "- Dawn: from 0 to 3 of 4",
        "- Vex Marlow: New bond with Ora: She saved me",
        "- Vex Marlow: Gained Grapnel",
        "GM: She is afraid",
    ]:
        assert part in recap
    table.starts_a_session()
    for seat in (vex.seat, table.gm.seat, Seat.for_display(table.campaign)):
        assert selectors.showing_to(seat).page.slug == page


def vault_of(reader):
    with ZipFile(BytesIO(fetched(reader, "notebook_zip").getvalue())) as vault:
        return {name: vault.read(name) for name in vault.namelist()}


def test_the_download_holds_what_its_reader_may_see(table, vex):
    write_page(table.gm, "Dock 9", "Near [[the vault]]", "A trap", revealed=True, kind="place", picture=sizes())
    write_page(table.gm, "The vault", picture=sizes())
    texts.save_text(table.gm.tap, sheet_id=table.gm.id, key="private_notes", text="Butler", base=0)
    mine, gms = vault_of(vex), vault_of(table.gm)
    assert mine["Places/Dock 9.md"] == b"---\ntags: [place]\n---\n![[Dock 9.webp]]\n\nNear the vault\n"
    assert mine["Pictures/Dock 9.webp"] == sizes().full
    assert gms["Places/Dock 9.md"].endswith(b"Near [[The vault|the vault]]\n\n## Only for the GM\n\nA trap\n")
    assert gms.keys() - mine.keys() == {"Notes/The vault.md", "Pictures/The vault.webp", "Notes/Private notes.md"}


def test_any_title_makes_a_file_of_its_own_that_links_still_reach(table):
    for title in ("../../up", "Who? Me: #1", "CON", "Twin", "twin"):
        write_page(table.gm, title, "[[who? me: #1]]")
    vault = vault_of(table.gm)
    assert {f"Notes/{name}.md" for name in ("up", "Who Me 1", "_CON", "Twin", "twin 2")} <= vault.keys()
    assert b"[[Who Me 1|who? me: #1]]" in vault["Notes/up.md"]
