"""The same play, with and without secret events, gives players the same bytes, ids and times aside."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse
from lxml import html

from moves.engine.dice import RealDice
from moves.rulesets import bundled_sources
from moves.services import corrections, free_dice, roll_calls, sessions, tables
from sheets.models import Event, Note, Seat
from sheets.services import clocks, deletion, noticeboard, texts
from tablekit.notebook.services import attachments, pages, pictures, showing, story
from tests.support.cast import MEDLEY, Table, browser_of
from tests.support.games import SEVEN
from tests.support.notebook import sizes, write_page
from tests.support.sampling import slow_except
from tests.support.screens import Screens

TOKENS = r"\b[0-9a-f]{12}\b|(?<=/display/)[\w-]+|\d{4}-\d\d-\d\dT[\d:+]+"
ROW_IDS = r"(?<=[a-z][-/:])\d+\b|(?<=[a-z])\d+(?=[\"-])|(?<=data-sheet=\")\d+|(?<=\"other\" value=\")\d+"


def keep_secrets(table, other, n):
    gm = table.gm.tap
    if "npc" in table.game.sheets:
        keep_a_lurker(table, n)
    texts.save_text(gm, sheet_id=table.gm.id, key="private_notes", text="It was the butler", base=n)
    texts.save_text(other.tap, sheet_id=other.id, key="notes", text="I am the butler", base=n)
    clocks.add_clock(gm, name="Doom", segments=4, hidden=True)
    clocks.tick_clock(gm, clock_id=table.gm.sheet.clocks[-1].id, by=1)
    tables.add_table(gm, name="Suspects", text="The butler\nThe cook")
    for key in (
        table.gm.sheet.roll_tables[-1].key,
        next(key for key, each in table.game.random_tables.items() if each.name),
    ):
        tables.roll_table(gm, table=key, secret=True)
    for actor in (table.gm, other):
        free_dice.roll_dice(actor.tap, sheet_id=actor.id, text="d20", secret=True)


def keep_a_lurker(table, n):
    gm = table.gm.tap
    lurker = table.add("npc", f"Lurker {n}", hidden=True)
    texts.save_text(gm, sheet_id=lurker.id, key="notes", text="Hungry", base=0)
    table.gm.undoes(free_dice.roll_dice(gm, sheet_id=lurker.id, text="d6"))
    pictures.set_portrait(gm, sheet_id=lurker.id, picture=sizes())
    lurker.is_hidden(f"Still lurking {n}")
    deletion.delete_sheet(gm, sheet_id=lurker.id)
    deletion.purge_sheet(gm, sheet_id=lurker.id)


def keep_secret_pages(table, other, public):
    gm = table.gm.tap
    base = table.campaign.pages.get(slug=public).secret_revision
    pages.save_text(gm, page=public, part="secret", text="The butler, see [[Cellar]] and [[Manor]]", base=base)
    page = write_page(table.gm, "Cellar", "Under the [[Manor]], the butler", "Wine", picture=sizes(), kind="person")
    attachments.add_clock(gm, page=page, name="Flood", segments=4)
    if "npc" in table.game.sheets:
        attachments.add_sheet(gm, page=page, kind="npc")
    pages.pin(gm, page=page, pinned=True)
    showing.show(gm, page=page, to=other.seat.id)
    showing.point(other.tap, page=page, x=1, y=1)
    pages.retitle(gm, page=page, title="The butler’s cellar", kind="person")
    pages.delete_page(gm, page=write_page(table.gm, "Manor", "An older draft"))
    write_page(other, "Cellar", "I saw the butler in the [[Manor]]")
    story.say(other.tap, text="It was the butler", to=story.GM)
    story.say(gm, text="It was", to=other.seat.id)


def evening(table, watcher, other):
    yield sessions.start_session(table.gm.tap)
    yield other.makes(table.game.stat_move, dice=Threes(), stat=other.sheet.shown_stats[0].key)
    yield other.adjusts(other.sheet.vitals[0].key, 1)
    yield "npc" in table.game.sheets and table.add("npc", "Guard")
    yield (leaving := table.seat("Cy", list(table.game.ready_made)[2]))
    yield roll_calls.call_for_roll(table.gm.tap, sheet_id=leaving.id, move=table.game.stat_move)
    yield deletion.delete_sheet(table.gm.tap, sheet_id=leaving.id)
    yield clocks.add_clock(table.gm.tap, name="Dawn", segments=4)
    yield free_dice.roll_dice(watcher.tap, sheet_id=watcher.id, text="d6", dice=RealDice([2]))
    yield sessions.end_session(table.gm.tap)


class Threes:
    real = False

    def throw(self, sides):
        return [3] * len(sides)


def seen_by_a_player(game, secrets):
    table = Table(game)
    watcher, other = (table.seat(key, key) for key in list(table.game.ready_made)[:2])
    public = write_page(table.gm, "Manor", "It has a [[Cellar]].", revealed=True)
    showing.show(table.gm.tap, page=public)
    watching = (watcher.seat, watcher.id, public), (watcher.seat, other.id), (Seat.for_display(table.campaign),)
    screens, client = Screens(table, *watching), browser_of(watcher.seat)
    for n, _ in enumerate(evening(table, watcher, other)):
        screens.push()
        if secrets:
            keep_secrets(table, other, n)
            screens.push()
        if secrets and n in (1, 8):
            keep_secret_pages(table, other, public)
            screens.push()
    seen = [message for page in screens.pages for message in page.received]
    seen += [html.tostring(page.fetch(), encoding="unicode") for page in screens.pages]
    for route, argument in [("recap", 1), ("recap_markdown", 1), ("history", other.id), ("paper", other.id)]:
        seen.append(client.get(reverse(route, args=[table.slug, argument])).text.split("<body")[-1])
    for query in ({"q": "butler"}, {"q": "cellar"}, {"every": 1}):
        seen.append(client.get(reverse("search_pages", args=[table.slug]), query).text)
    seen.append(client.get(reverse("sheet_dialog", args=[table.slug, watcher.id, "bond"])).text)
    with ZipFile(BytesIO(client.get(reverse("notebook_zip", args=[table.slug])).getvalue())) as vault:
        seen += [f"{name} {vault.read(name).decode()}" for name in vault.namelist()]
    return [re.sub(f"{TOKENS}|{ROW_IDS}", "ID", each) for each in seen]


@pytest.mark.parametrize("game", slow_except(["space-opera"], SEVEN))
def test_secrets_change_nothing_that_a_player_or_the_display_receives(db, game):
    assert seen_by_a_player(game, secrets=True) == seen_by_a_player(game, secrets=False)


BEFRIEND = """
[moves.befriend]
name = "Befriend"
before = [{ ask = "pick", key = "friend", label = "Friend", from = "sheets" }]
steps = [{ do = "bond", with = "friend", text = "We drank together" }]
"""


@pytest.mark.parametrize("route", ["play", "paper", "export_character"])
def test_a_bond_does_not_give_the_new_name_of_an_npc_who_has_been_hidden(db, route):
    table = Table("space-opera", bundled_sources()["space-opera"] + BEFRIEND)
    vex, thug = table.seat("Ana", "vex"), table.add("npc", "Thug")
    vex.makes("befriend", friend=thug.ref)
    thug.is_hidden("Traitor")
    seen = browser_of(vex.seat).get(reverse(route, args=[table.slug, vex.id])).text
    assert "We drank together" in seen
    assert "Traitor" not in seen


def test_a_hidden_npcs_roll_can_be_revealed_once_the_npc_has_been(table):
    lurker = table.add("npc", "Lurker", hidden=True)
    free_dice.roll_dice(table.gm.tap, sheet_id=lurker.id, text="d6")
    screens, reveal = Screens(table, (table.gm.seat,)), "//article//button[text()='Reveal']/@hx-post"
    [page] = screens.pages
    assert page.shown.xpath(reveal) == []
    assert "This stays secret while Lurker is hidden." in page.shown.text_content()
    lurker.is_revealed()
    screens.push()
    assert page.client.post(page.shown.xpath(reveal)[0]).status_code == 200


def test_a_voided_roll_is_not_announced_as_a_result_when_it_is_revealed(table):
    table.gm.undoes(free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6", secret=True))
    corrections.reveal_roll(table.gm.tap, roll=table.campaign.rolls.get().slug)
    [(_, said)] = table.campaign.rolls.get(title="Reveals a roll").answers.values()
    assert said == ["Voided"]


def test_dice_sent_to_the_gm_are_seen_by_their_roller_and_the_gm(table, vex, brakka):
    free_dice.roll_dice(vex.tap, sheet_id=vex.id, text="/gmroll d20 # picking a pocket")
    for actor, sees in [(vex, True), (table.gm, True), (brakka, False)]:
        assert (
            "picking a pocket" in browser_of(actor.seat).get(reverse("play", args=[table.slug, vex.id])).text
        ) == sees


def test_nothing_records_who_signalled_or_drew_a_line(table, vex, caplog):
    before = table.campaign.last_event
    client = browser_of(vex.seat)
    client.post(reverse("signal", args=[table.slug]), {"kind": "x"}, headers={"X-Request-Key": "mine"})
    noticeboard.agree(vex.tap, kind="line", text="Spiders")
    events = Event.objects.filter(number__gt=before)
    assert list(events.values_list("seat", "key", "title")) == [(None, "", "")] * 2
    assert not Note.objects.filter(event__in=events).exists()
    assert (table.campaign.rolls.get().character_id, table.campaign.signal, caplog.text) == (table.gm.id, "x", "")


def dialogs_against(guard):
    source = MEDLEY.replace("d(max(4, weapon.die))", "(target.guard)d6")
    source += """
    [rolls.against]
    dice = "(target.guard)d6"
    tiers = ["Low", { name = "High", from = 6 }]
    [moves.wrestle]
    name = "Wrestle"
    roll = "against"
    before = [{ ask = "pick", key = "target", label = "Whom", from = "sheets", only = "npc" }]
    """
    table = Table("", source)
    kit, thug = table.seat("Ana", "kit"), table.add("npc", "Thug", guard=guard)
    client, query = browser_of(kit.seat), {"real": 1, "a.target": thug.ref}
    seen = [
        client.get(reverse("move", args=[table.slug, kit.id, key]), query) for key in ("outwit", "strike", "wrestle")
    ]
    kit.makes("outwit", ask_for_help=True, target=thug.ref)
    seen.append(client.get(reverse("question", args=[table.slug, kit.waiting[0].slug])))
    assert [each.status_code for each in seen] == [200] * 4
    return [re.sub(f"{TOKENS}|{ROW_IDS}", "ID", each.text) for each in seen]


def test_no_dialog_gives_away_an_npcs_number_through_its_dice_or_its_odds(db):
    assert dialogs_against(guard=1) == dialogs_against(guard=3)
