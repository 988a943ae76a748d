"""What holds for any game's moves, shown on small ones written for the purpose."""

from copy import deepcopy

import pytest

from moves.engine.actions.making import MakeMove
from moves.engine.dice import RealDice
from moves.engine.resolve import resolve
from moves.engine.state import Author
from moves.gamefiles import gamefile
from sheets.domain.refusal import NotYours, Refusal
from tests.support.memory import Table


def table_with(moves="", game="space-opera"):
    return Table("", gamefile.read(gamefile.bundled()[game]) + moves)


@pytest.fixture
def table():
    return table_with()


def test_resolving_changes_nothing_that_it_is_given_and_gives_the_same_each_time(table, vex):
    before, move = deepcopy(table.state), MakeMove(vex.id, "check_out_the_scene")
    first, second = (resolve(table.game, table.state, move, RealDice([4, 4]), Author()) for _ in range(2))
    assert (table.state, first.state, first.records) == (before, second.state, second.records)
    assert [each.label for each in first.state.sheets[vex.id].modifiers] == ["Acting on answers"]
    assert [each.character_id for each in first.waits_on] == [vex.id]


@pytest.mark.parametrize("part", ["before", "steps"])
def test_a_step_sees_what_the_steps_before_it_did(part):
    table = table_with(f"""
        [moves.overdo]
        name = "Overdo It"
        {part} = [
          {{ do = "adjust", number = "wounds", by = 5 }},
          {{ when = "actor.wounds.full", say = "Down at {{actor.wounds}}." }},
          {{ when = "not actor.wounds.full", say = "Still up." }},
        ]""")
    text = table.seat("Ana", "vex").makes("overdo").text
    assert ("Down at 3." in text, "Still up." in text) == (True, False)


def test_a_question_sees_what_the_steps_before_it_did():
    table = table_with("""
        [moves.haggle]
        name = "Haggle"
        before = [
          { do = "adjust", number = "cred", by = 2 },
          { ask = "number", key = "bid", label = "Bid", default = "actor.cred" },
        ]""")
    assert table.seat("Ana", "vex").has(cred=1).previews("haggle").questions[0].value == "3"


@pytest.mark.parametrize(("braced", "marked"), [(0, 3), (1, 1)])
def test_establish_heeds_its_when(braced, marked):
    table = table_with("""
        [moves.fall]
        name = "Fall"
        before = [
          { ask = "toggle", key = "braced", label = "Braced" },
          { do = "establish", key = "hurt", rating = 4 },
          { when = "braced", do = "establish", key = "hurt", rating = 2 },
        ]
        steps = [{ do = "adjust", number = "vitality", by = "hurt" }]""")
    vex = table.seat("Ana", "vex")
    vex.makes("fall", braced=braced)
    assert vex["vitality"] == marked


def test_an_opposed_roll_counts_anything_else_in_its_odds_and_its_result():
    table = table_with(
        """
        [moves.wrestle]
        name = "Wrestle"
        roll = "counter"
        outcomes = { lost = "Pinned.", won = "Free." }""",
        "meta-tactics",
    )
    hale = table.seat("Ana", "bastion")
    assert [hale.drafts("wrestle", extra=extra).odds[-1].ways for extra in (0, 1)] == [15, 21]
    assert [hale.makes("wrestle", 3, 3, extra=extra).result for extra in (0, 1)] == [(3, "lost"), (4, "won")]


@pytest.mark.parametrize("typed", ["Buy a {table}", "{table.of.contents.pdf}", "{", "{actor.cool} {{x}}"])
def test_a_typed_answer_stays_text(vex, typed):
    vex.makes("suffer_a_debility", stat="cool", debility=typed)
    assert vex.sheet.debilities[0].name == typed


def test_a_debility_lowers_a_stats_whole_range(vex):
    vex.has(deep=-3).makes("suffer_a_debility", stat="deep", debility="Haunted")
    assert [vex.has(deep=value)["deep"] for value in (2, -4)] == [2, -4]
    for key, value in [("deep", 3), ("deep", -5), ("cool", -4)]:
        with pytest.raises(Refusal):
            vex.has(**{key: value})


def test_offers_cannot_pile_up(table, vex):
    for _ in range(150):
        table.gm.makes("inflict_harm", target=vex.ref)
    assert len(vex.waiting) == 12


def test_the_gm_moves_a_roll_down_and_up_and_the_results_follow(table, vex):
    roll = vex.makes("check_out_the_scene", 4, 4)
    vex.answers("lately")
    table.gm.rules(roll, "miss")
    assert (roll.result, vex["experience"], vex.modifiers, vex.waiting) == ((9, "miss"), 1, [], [])
    table.gm.rules(roll, "strong")
    assert (roll.result, vex["experience"], len(vex.modifiers), vex.question.most) == ((9, "strong"), 0, 1, 2)
    table.gm.rules(roll, "weak")
    assert roll.state.ruled_tier == ""


def test_a_ruling_is_the_gms_alone_and_is_the_last_word(table, vex, brakka):
    roll = vex.makes("act_under_pressure", 3, 3)
    with pytest.raises(NotYours):
        vex.rules(roll, "strong")
    with pytest.raises(Refusal, match="no such result"):
        table.gm.rules(roll, "advanced")
    table.gm.rules(roll, "strong")
    with pytest.raises(Refusal, match="closed"):
        brakka.makes("help_or_interfere", 6, 6, on=roll, way="interfere")


def test_a_ruling_on_help_reaches_the_roll_that_was_helped(table, vex, brakka):
    roll = vex.has(cool=0).makes("act_under_pressure", 3, 3)
    table.gm.rules(brakka.makes("help_or_interfere", 1, 1, on=roll, way="help"), "strong")
    assert (roll.result, vex["experience"], brakka["experience"]) == ((7, "weak"), 0, 0)


def test_a_ruling_waits_until_what_came_of_the_old_result_is_undone(table, vex):
    roll = vex.has(experience=4).makes("act_under_pressure", 1, 1)
    vex.makes("advance", advancement="cool")
    with pytest.raises(Refusal, match="Something later depends on this"):
        table.gm.rules(roll, "strong")


def test_a_text_quotes_the_written_option_that_was_picked():
    table = table_with("""
        [moves.order]
        name = "Order"
        card = "{dish}"
        before = [{ ask = "pick", key = "dish", label = "Dish", options = { soup = "Cold soup", pie = "Pie" } }]
        steps = [
          { ask = "pick", key = "drink", label = "What to drink?", options = { tea = "Green tea", ale = "Ale" } },
          { ask = "pick", key = "tip", label = "Tip for the {drink}", options = { yes = "Yes", no = "No" } },
          { say = "{dish} with {drink}." },
        ]
    """)
    vex = table.seat("Ana", "vex")
    made = vex.makes("order", dish="soup")
    assert (made.state.title, made.state.shown) == ("Cold soup", {})
    with pytest.raises(Refusal, match=r"What to drink\? Nothing is picked yet"):
        vex.answers()
    vex.answers("tea")
    assert vex.question.label == "Tip for the Green tea"
    vex.answers("yes")
    assert "Cold soup with Green tea." in made.text
