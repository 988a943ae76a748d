import pytest
from django.urls import reverse
from lxml import html

from moves.presenters.recap import recap_of
from moves.services import corrections, free_dice, sessions
from sheets.domain.refusal import NotYours
from sheets.services import characters, noticeboard, numbers, texts
from tests.support.cast import Table, browser_of


def page(actor, route, *arguments):
    return browser_of(actor.seat).get(reverse(route, args=[actor.table.slug, *arguments]))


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


def test_the_display_shows_the_join_code_only_while_the_gm_has_it_on(client, table):
    for shown in ("1", ""):
        browser_of(table.gm.seat).post(reverse("show_join_code", args=[table.slug]), {"value": shown})
        display = client.get(reverse("display", args=[table.campaign.display_token])).text
        assert ("QR code" in display, "<button" in display, table.campaign.join_token in display) == (
            bool(shown),
            False,
            False,
        )


def on_the_display(client, table, region):
    page = client.get(reverse("display", args=[table.campaign.display_token]))
    return " ".join(html.document_fromstring(page.text).get_element_by_id(region).text_content().split())


def test_the_display_shows_a_secret_roll_that_is_revealed_after_later_ones(client, table, vex):
    secret = free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d20 # the ambush", secret=True)
    vex.makes("act_under_pressure", 4, 4)
    corrections.reveal_roll(table.gm.tap, roll=secret.roll.slug)
    assert "the ambush" in on_the_display(client, table, "latest")


def test_the_display_keeps_a_dead_character_until_their_player_has_another(client, table, vex):
    vex.becomes("dead")
    assert "Vex Marlow Dead" in on_the_display(client, table, "cast")
    table.seat("Ana", "oru", vex.seat)
    assert "Vex" not in on_the_display(client, table, "cast")


def test_a_line_that_was_struck_out_comes_back_with_its_undo(table, vex):
    noticeboard.agree(vex.tap, kind="line", text='Spiders & "webs"')
    gm = browser_of(table.gm.seat)
    receipt = gm.post(reverse("strike", args=[table.slug, table.campaign.agreements.get().id]))
    undo = html.fromstring(receipt.text).find(".//button")
    assert not table.campaign.agreements.exists()
    gm.post(undo.get("hx-post"), {undo.get("name"): undo.get("value")})
    assert list(table.campaign.agreements.values_list("kind", "text")) == [("line", 'Spiders & "webs"')]


def test_a_downloaded_recap_has_its_readers_date(table):
    table.starts_a_session()
    table.campaign.sessions.update(started="2026-03-02T03:00Z")
    path = reverse("recap_markdown", args=[table.slug, 1])
    assert "2026-03-01" in browser_of(table.gm.seat).get(path, {"utc_offset": -480}).text
