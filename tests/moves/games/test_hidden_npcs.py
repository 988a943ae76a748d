"""Once an NPC is hidden, the cards that named it can neither change it, nor read it, nor give its name."""

import pytest

from moves.gamefiles import gamefile
from sheets.domain.refusal import Refusal

ATTACK, DEFEND = "offensive_action", "defensive_action"
LEAVES = [lambda npc: npc.is_hidden("Traitor"), lambda npc: npc.is_deleted(), lambda npc: npc.becomes("down")]
OWN_MOVES = """
[moves.shadow]
name = "Shadow"
before = [{ ask = "pick", key = "target", label = "Target", from = "sheets" }]
steps = [
  { ask = "text", key = "where", label = "Where to?" },
  { say = "You follow {target}, who deals {target.harm}." },
  { do = "harm", to = "target", amount = 1 },
]

[moves.threaten]
name = "Threaten"
sheets = ["npc"]
steps = [{ ask = "text", key = "how", label = "How?" }, { say = "{actor} means it." }]
"""


@pytest.fixture
def fight(new_table):
    table = new_table("meta-tactics")
    table.gm.makes("set_mode", mode="situation")
    return table, table.seat("Ana", "bastion"), table.add("npc", "Raider")


@pytest.fixture
def own_game(new_table):
    table = new_table("space-opera", gamefile.read(gamefile.bundled()["space-opera"]) + OWN_MOVES)
    return table, table.seat("Ana", "vex"), table.add("npc", "Thug", harm=5)


def lapses(table, made):
    return [each.lapsed for each in table.state_about([made.id]).prompts.values() if each.lapsed]


def test_the_steps_after_a_question_leave_it_alone(own_game):
    _, vex, thug = own_game
    made = vex.makes("shadow", target=thug.ref)
    thug.is_hidden("Traitor")
    before = thug.sheet
    vex.answers("The docks")
    assert "You follow someone, who deals 0." in made.text
    assert thug.sheet == before


def test_a_question_on_its_own_card_lapses(own_game):
    table, _, thug = own_game
    made = thug.makes("threaten")
    thug.is_hidden("Traitor")
    assert lapses(table, made) == ["Thug is out of the scene"]


def test_the_harm_that_it_returns_is_the_usual_amount_and_not_its_own(own_game):
    _, vex, thug = own_game
    vex.has(rugged=0).makes("go_in_blazing", 4, 4, target=thug.ref)
    thug.is_hidden("Traitor")
    vex.answers(vex.question.choices[-1].id)
    offer = next(each for each in vex.waiting if "suffer_harm" in each.moves)
    rating = next(each for each in vex.previews("suffer_harm", offer=offer).questions if each.key == "rating")
    assert rating.value == "2"


@pytest.mark.parametrize("leaves", LEAVES)
def test_an_attack_that_waits_for_help_lapses_with_its_target(fight, leaves):
    table, hale, raider = fight
    made = hale.makes(ATTACK, ask_for_help=True)
    leaves(raider)
    [reason] = lapses(table, made)
    assert hale.waiting == []
    assert "Traitor" not in reason


@pytest.mark.parametrize("leaves", LEAVES)
def test_a_defense_that_waits_for_help_lapses_with_its_attacker(fight, leaves):
    table, hale, raider = fight
    table.gm.makes("next_side")
    raider.makes("attack", target=hale.ref, attack="melee")
    hale.takes(DEFEND, method="block", ask_for_help=True)
    leaves(raider)
    assert hale.waiting == []


def test_its_own_offer_lapses_without_saying_that_it_is_out_of_the_story(fight):
    table, hale, raider = fight
    made = hale.makes(ATTACK, 3, 3)
    raider.is_hidden("Traitor")
    assert lapses(table, made) == ["Raider is out of the scene"]


def test_the_gm_reveals_it_before_changing_the_result_of_an_attack_on_it(fight):
    table, hale, raider = fight
    made = hale.makes(ATTACK, 1, 2)
    raider.is_hidden("Traitor")
    with pytest.raises(Refusal, match="Reveal Traitor first"):
        table.gm.rules(made, "success")
    raider.is_revealed()
    table.gm.rules(made, "success")
    assert raider["wounds"] == 3
