"""What a character from a converted game starts with, chooses and sees, and adding to a game that exists."""

import json

import pytest
from django.urls import reverse

from moves.engine.known_moves import moves_of
from moves.gamefiles import gamefile
from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.add_to_game import added_to
from moves.gamefiles.foundry.files import read_files
from moves.gamefiles.foundry.game import convert
from moves.rulesets import bundled_sources
from moves.services.house_rules import adopt_rules
from sheets.domain.refusal import Refusal
from sheets.services import characters
from tests.support.cast import Actor, Table, browser_of
from tests.support.foundry import choice_set, files, item, playbook, results

pytestmark = pytest.mark.django_db

CONFIG = """[character.moveTypes]
deck = { label = "On deck", creation = true }
curse = "Curses"
[character.attributes]
tar = { type = "Clock", max = 3, position = "top", playbook = "The Cook" }
past = { type = "LongText", playbook = true }
knots = { type = "ListMany", playbook = "the-pilot", description = "Choose one." }
"""
KNOTS = {"type": "ListMany", "choices": [{"options": {"0": {"label": "Bowline"}, "1": {"label": "Hitch"}}}]}
PILOT = playbook(
    "The Pilot",
    choice_set("Sound", "Lead line", grant_on=0),
    choice_set("Steer", "Stars", "Tides", desc="<p>Choose <b>two</b>:</p>"),
    choice_set("Knife", "Club", desc="One weapon"),
    choice_set("Mastery", advancement=1, grant_on=0),
    slug="the-pilot",
    statsDetail="Then add 1 anywhere.",
    attributes={"knots": KNOTS, "past": {"type": "LongText", "choices": [{"value": "<p>Who <b>taught</b> you?</p>"}]}},
)
DECK = [
    item("Haul", moveType="deck", rollType="salt", moveResults=results(failure="No.", partial="So.", success="Yes.")),
    item("Gills", moveType="curse"),
    item("Sound", description="<p>When you <strong>swing the lead</strong>, ask.</p>", moveType="playbook"),
    item("Steer", description="<p>Keep <em>her</em> steady.</p>", moveType="playbook"),
    *(item(name, moveType="playbook") for name in ("Stars", "Tides", "Mastery")),
    *(item(name, "equipment") for name in ("Lead line", "Knife", "Club")),
    PILOT,
    playbook("The Cook"),
]


def table_of(*items, config=""):
    return Table("", convert(files(*items, config=config))[0])


def known(actor):
    return [move.name for move in moves_of(actor.table.game, actor.sheet).values() if move.listed]


def page(actor, route, *arguments, query=""):
    return browser_of(actor.seat).get(reverse(route, args=[actor.table.slug, *arguments]) + query).text


def added(source, *items):
    report = Report()
    return added_to(source, read_files({"more.json": json.dumps(items)}, report), report), report


@pytest.fixture
def table():
    return table_of(*DECK, config=CONFIG)


def test_a_character_starts_with_the_basic_moves_and_what_its_playbook_grants(table):
    ana = table.create("Ana", ["the_pilot"])
    assert known(ana) == ["Haul", "Sound"]
    assert [each.name for each in ana.sheet.gear] == ["Lead line"]
    assert (ana["salt"], ana["luck"]) == (1, -1)
    assert table.game.moves["haul"].group == "On deck"


def test_it_picks_as_many_as_the_advice_says(table):
    picks = {"chosen_1_moves": ["steer", "stars"], "chosen_3_gear": ["club"], "ticked_0": ["hitch"], "stats": [1, 0]}
    ana = table.create("Ana", ["the_pilot"], **picks)
    assert known(ana) == ["Haul", "Sound", "Steer", "Stars"]
    assert [each.name for each in ana.sheet.gear] == ["Lead line", "Club"]
    assert (ana["luck"], ana.sheet.mark("flag", "hitch")) == (0, 1)
    with pytest.raises(Refusal, match="you have picked 3"):
        table.create("Ben", ["the_pilot"], chosen_1_moves=["steer", "stars", "tides"])


def test_a_move_that_no_playbook_names_can_be_learned(table):
    ana = table.create("Ana", ["the_cook"])
    ana.learns("gills")
    assert known(ana) == ["Haul", "Gills"]
    assert table.game.moves["gills"].group == "Curses"


def test_with_no_type_called_basic_the_first_is_known_and_the_others_are_offered_at_creation():
    moves = [item("Haul", moveType="alle"), item("Gills", moveType="fluch")]
    table = table_of(*moves, config='[character.moveTypes]\nalle = "Für alle"\nfluch = "Flüche"')
    assert known(table.create("Ana", [])) == ["Haul"]
    assert known(table.create("Ben", [], chosen_1=["gills"])) == ["Haul", "Gills"]


def test_creation_and_print_show_advice_and_formatted_text(table):
    form = page(table.gm, "creation", query="?playbook=the_pilot")
    for part in ("Then add 1 anywhere.", "Choose <strong>two</strong>", "<strong>swing the lead", "<em>her</em>"):
        assert part in form
    assert "Mastery" not in form
    ana = table.create("Ana", ["the_pilot"])
    assert "<strong>swing the lead</strong>" in page(ana, "paper", ana.id)


def test_a_sheet_has_only_its_own_playbooks_fields(table):
    pilot, cook = (table.create(name, [f"the_{name}"]) for name in ("pilot", "cook"))
    assert (list(pilot.sheet.tracks), list(pilot.sheet.spec.flags)) == ([], ["bowline", "hitch"])
    assert (list(cook.sheet.tracks), list(cook.sheet.spec.flags)) == (["tar"], [])
    assert [each.sheet.texts["past"].text for each in (pilot, cook)] == ["Who taught you?", ""]
    assert "Bowline" in page(pilot, "play", pilot.id)
    assert "Bowline" not in page(cook, "play", cook.id)


def test_a_playbooks_own_track_keeps_its_value_under_a_new_key(table):
    table.create("Ana", ["the_pilot"])
    cook = table.create("Ben", ["the_cook"]).has(tar=2)
    source = table.campaign.ruleset.source.replace("tracks.tar]", "tracks.pitch]")
    adopt_rules(table.gm.tap, source=source, replacing=table.campaign.ruleset_id)
    assert cook["pitch"] == 2


def test_a_config_alone_makes_playbooks_of_those_that_its_fields_name():
    game = table_of(config=CONFIG).game
    assert [book.name for book in game.playbooks.values()] == ["The Cook", "The Pilot", "No playbook"]
    assert game.sheets["character"].tracks["tar"].playbooks == ["the_cook"]


def test_a_playbook_that_links_its_options_in_its_description_is_read_too():
    text = """<p>Up the mast.</p><p><b>Salt:</b> <input value="2"></p><p><b>Luck:</b> <input value="0"></p><p>Add 1.</p>
    <h3>Moves</h3><p>Drag-and-drop this one:</p><p>@UUID[Item.Climb]{Climb}</p>
    <h3>Drives</h3><p>Drag-and-drop one:</p><p>@UUID[Item.Gold]{Gold}</p><p>@UUID[Item.Fame]{Fame}</p>"""
    drives = [item(name, "sea.drive") for name in ("Gold", "Fame")]
    table = table_of(item("Topman", "playbook", text), item("Climb"), *drives)
    ana = table.create("Ana", ["topman"], chosen_1_traits=["fame"])
    assert (ana["salt"], known(ana)) == (2, ["Climb"])
    assert [ana.sheet.listing_of(each).about for each in ana.sheet.records] == ["About Fame."]
    assert table.game.playbooks["topman"].steps[0].about == "Add 1."


def test_a_modules_blank_character_says_which_basic_moves_are_known_and_what_the_stats_are():
    haul, more = (item(name, moveType="basic") for name in ("Haul", "Haul Harder"))
    blank = {"name": "Copy me", "type": "character", "system": {"stats": {"salt": {"value": 1}}}, "items": [haul]}
    ana = table_of(haul, more, blank).create("Ana", [])
    assert (known(ana), ana["salt"]) == (["Haul"], 1)


def test_the_moves_and_playbooks_of_another_actor_type_belong_to_its_sheet():
    sloop = item("Sloop", "playbook", actorType="ship", stats={"hull": {"label": "Hull", "value": 2}})
    table = table_of(sloop, item("Ram", actorType="ship", rollType="hull"), item("Haul"))
    event = characters.add_preset(table.gm.tap, kind="ship", key="sloop")
    assert Actor(table, table.gm.seat, characters.created_by(event)).makes("ram", 3, 3).card.total == 8
    assert known(table.create("Ana", [])) == ["Haul"]


def test_a_blank_with_boxes_is_one_line_with_its_boxes_beside_it():
    config = '[character.attributesLeft.debts]\ntype = "ListMany"\noptions = ["[Text]|2", "[Text]|3"]'
    sheet = table_of(config=config).create("Ana", []).sheet
    assert [(row.key, getattr(row, "boxes", None)) for row in sheet.rows_in("Debts")] == [
        ("debts", None),
        ("debts", 2),
        ("debts_2", None),
        ("debts_2", 3),
    ]


@pytest.mark.parametrize(("hull", "clocks"), [('"Hull"', [2, 2]), ('{ label = "Hull", steps = { max = 5 } }', [5])])
def test_every_stat_has_the_configs_clock_unless_some_have_their_own(hull, clocks):
    game = table_of(config=f'statClock = 2\n[ship.stats]\nhull = {hull}\nsail = "Sail"').game
    assert [track.max for track in game.sheets["ship"].tracks.values()] == clocks


def test_a_track_runs_between_the_maximums_of_its_sides():
    sides = "negative = { steps = 1, max = 2 }\npositive = { steps = 2, max = 6 }"
    fame = (
        table_of(config=f'[character.attributesTop.fame]\ntype = "Track"\n{sides}')
        .game.sheets["character"]
        .tracks["fame"]
    )
    assert (fame.min, fame.max) == (-2, 6)


@pytest.mark.parametrize("game", ["generic-2d6", "space-opera"])
def test_adding_to_a_bundled_game_keeps_all_that_it_has_and_adds_nothing_twice(game):
    before = bundled_sources()[game]
    source, _ = added(before, *DECK)
    old, new = gamefile.parse(before), gamefile.parse(source)
    assert {key: new.moves[key] for key in old.moves} == old.moves
    assert [line for line in before.splitlines() if line.startswith("#") and line not in source] == []
    again, report = added(source, *DECK)
    assert again == source
    assert report[-1] == "Nothing in these files is new to the game."
    ana = Table("", source).create("Ana", ["the_pilot"])
    assert "Sound" in known(ana)
    assert ana.item("Lead line").quantity == 1


def test_a_playbook_joins_a_running_campaign_with_moves_that_the_game_has_already(table):
    ana = table.create("Ana", ["the_pilot"])
    diver = playbook("The Diver", choice_set("Gills", "Dive", grant_on=0))
    source, report = added(table.campaign.ruleset.source, diver, item("Gills", moveType="curse"), item("Dive"))
    adopt_rules(table.gm.tap, source=source, replacing=table.campaign.ruleset_id)
    assert report.groups["The game has these already, and keeps its own"] == ["Gills"]
    assert known(Table.of(table.campaign).create("Ben", ["the_diver"])) == ["Haul", "Gills", "Dive"]
    assert known(ana) == ["Haul", "Sound"]


@pytest.mark.parametrize("game", ["24xx", "ironsworn"])
def test_a_game_that_rolls_otherwise_takes_no_moves_from_foundry(game):
    with pytest.raises(Refusal, match="rolls otherwise"):
        added(bundled_sources()[game], *DECK)
