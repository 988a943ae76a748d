import pytest

from moves.engine.cards import gathered_pool
from moves.engine.dice.odds import odds
from moves.engine.state import Play
from moves.presenters.recap import recap_of
from moves.selectors import rolls_visible_to
from moves.services import corrections, sessions
from sheets.domain.refusal import NotYours, Refusal
from sheets.services import gear
from tests.support.cast import through_services

ROLL = "roll_a_stat"


def sides(pool):
    return [die.sides for die in pool.dice]


def gathered(roll):
    table = roll.table
    return gathered_pool(Play(table.game, table.state_about([roll.id]), table.gm.author), roll.state)


def ways(chances):
    return [chance.ways for chance in chances]


def test_no_skill_rolls_a_d6(rook):
    roll = rook.makes(ROLL, 4)
    assert (roll.state.title, sides(roll.state), roll.result) == ("Skill Roll", [6], (4, "setback"))


def test_hindered_replaces_even_a_d12_and_does_not_stack(rook):
    rook.has(shooting=3).makes(ROLL, 4, death=1)
    rook.by_gm.takes("confirm_injury", injury="Burnt")
    assert sides(rook.drafts(ROLL, stat="shooting").pool) == [12]
    draft = rook.drafts(ROLL, stat="shooting", using=["Hindered", "Burnt"])
    assert (sides(draft.pool), draft.odds[-1].percent) == ([4], "0")


def test_help_does_not_cancel_a_hindrance_and_dice_are_never_added(rook):
    roll = rook.makes(ROLL, 2, 5, stat="running", using=["Hindered", "The situation helps"], extra=3)
    assert (sides(roll.state), roll.result) == ([4, 6], (5, "success"))


def test_an_ally_adds_their_own_die_and_the_card_names_both(rook, sable):
    roll = rook.makes(ROLL, stat="running", using=["The situation helps"], ask_for_help=True)
    sable.makes("join_in", on=roll, stat="deception")
    assert ways(odds(roll.state.roll, gathered(roll), False)) == [8, 56, 416]
    rook.throws(1, 3, 7)
    assert (roll.state.name, roll.result) == ("Rook Duarte", (7, "success"))
    assert [(die.sides, die.label) for die in roll.state.dice] == [
        (8, "Running"),
        (6, "The situation helps"),
        (10, "Sable Yun: Deception"),
    ]


def test_the_odds(rook):
    assert ways(rook.drafts(ROLL, stat="running").odds) == [2, 2, 4]
    assert ways(rook.drafts(ROLL, using=["Hindered", "The situation helps"]).odds) == [4, 12, 8]


def test_allies_bring_a_d6_unskilled_and_a_d4_hindered(table, rook, sable):
    roll = rook.makes(ROLL, ask_for_help=True)
    sable.makes("join_in", on=roll, stat="deception", using=["Hindered"])
    table.seat("Cy", "unit").makes("join_in", on=roll)
    assert sides(gathered(roll)) == [6, 4, 6]


@through_services
def test_an_ally_can_neither_join_nor_back_out_once_the_dice_have_fallen(table, rook, sable):
    roll = rook.makes(ROLL, ask_for_help=True)
    joining = sable.makes("join_in", on=roll)
    rook.throws(1, 1)
    with pytest.raises(Refusal, match="the dice have fallen"):
        table.seat("Cy", "unit").makes("join_in", on=roll)
    with pytest.raises(Refusal, match="the dice of Rook"):
        sable.undoes(joining)
    table.gm.undoes(roll)
    assert (joining.roll.void, table.gm.waiting) == (True, [])


def test_without_death_at_stake_nobody_is_hurt_and_the_gm_judges_a_disaster(table, rook):
    rook.makes(ROLL, 3)
    disaster = rook.makes(ROLL, 1, risk="The alarm")
    table.gm.answers("yes")
    assert rook.waiting == []
    assert "It succeeds" in disaster.text


def test_death_is_put_to_every_roller_and_only_the_gm_confirms_it(rook, sable):
    sable.makes("join_in", on=rook.makes(ROLL, death=1, ask_for_help=True))
    rook.throws(2, 1)
    assert rook.offered == sable.offered == ["defend", "take_the_hit", "confirm_death"]
    for escape in (lambda: sable.takes("confirm_death"), sable.passes):
        with pytest.raises(NotYours):
            escape()
    rook.takes("defend", item=rook.item("Comm").ref)
    sable.by_gm.takes("confirm_death")
    assert (rook.sheet.in_party, [flag.name for flag in sable.sheet.flags.values()], sable.sheet.to_replace) == (
        True,
        ["Dead"],
        True,
    )


def test_breaking_a_vest_turns_an_injury_into_a_brief_hindrance(rook):
    roll, vest = rook.makes(ROLL, 3, death=1), rook.item("Vest")
    rook.takes("defend", item=vest.ref, how="The plate cracks", hindrance="Winded")
    assert [(each.kind, each.label) for each in rook.sheet.modifiers] == [("hindrance", "Winded")]
    assert (roll.result[1], rook.waiting, rook.item("Vest").spent) == ("setback", [], True)
    with pytest.raises(Refusal, match="no longer there"):
        rook.makes("defend", item=vest.ref)


@through_services
def test_a_player_repairs_their_own_gear(rook):
    vest = rook.item("Vest")
    rook.makes("defend", item=vest.ref)
    gear.renew_gear(rook.tap, sheet_id=rook.id, gear_id=vest.id)
    assert rook.item("Vest").usable


def test_a_confirmed_injury_offers_the_d4_on_each_roll(rook):
    rook.makes(ROLL, 4, death=1)
    rook.by_gm.takes("confirm_injury", injury="Shot in the leg")
    for _ in range(2):
        assert sides(rook.makes(ROLL, 4, stat="running", using=["Shot in the leg"]).state) == [4]


@pytest.mark.parametrize("armor", ["Battle armor", "Hardsuit"])
def test_heavy_armor_works_until_its_third_break(rook, armor):
    item = rook.gains(armor)
    for usable in (True, True, False):
        rook.makes("defend", item=item.ref)
        assert rook.item(armor).usable == usable


def test_an_androids_case_and_a_ships_hull_break_harmlessly(table):
    unit, ship = table.seat("Cy", "unit"), table.add("ship", "Mayfly")
    unit.makes("defend", item=unit.item("Case").ref)
    ship.makes("break_the_hull")
    assert (unit.item("Case").spent, ship.item("Hull armor").spent, unit.modifiers) == (True, True, [])


def test_two_bulky_items_warn_and_offer_the_d4_even_when_broken(rook):
    rifle = rook.gains("Rifle")
    assert not rook.sheet.overload
    rook.gains("Survey pack")
    rook.makes("defend", item=rifle.ref)
    assert rook.sheet.overload
    assert sides(rook.drafts(ROLL, stat="running").pool) == [8]
    assert sides(rook.drafts(ROLL, stat="running", using=["Heavy load"]).pool) == [4]


def test_the_gm_can_correct_the_risk_until_someone_has_acted_on_it(table, rook):
    roll = rook.makes(ROLL, 3, risk="A fall")
    with pytest.raises(NotYours):
        rook.corrects(roll, death=1)
    table.gm.corrects(roll, death=1, risk="A long fall")
    assert ("A long fall" in roll.text, roll.state.faces) == (True, [3])
    rook.takes("defend", item=rook.item("Vest").ref)
    with pytest.raises(Refusal, match="Break An Item"):
        table.gm.corrects(roll, death=0)
    table.gm.corrects(roll, death=1, risk="A very long fall")
    assert "A very long fall" in roll.text


@through_services
def test_a_recap_names_injuries_and_deaths(table, rook, sable):
    sessions.start_session(table.gm.tap)
    for actor, face, move in [(rook, 3, "confirm_injury"), (sable, 1, "confirm_death")]:
        actor.makes(ROLL, face, death=1)
        actor.by_gm.takes(move)
    hurts = recap_of(table.campaign.sessions.get(), rook.seat).hurts
    assert [(sheet.name, hurt) for sheet, hurt in hurts] == [("Rook Duarte", "Wounded"), ("Sable Yun", "Dead")]


@pytest.mark.parametrize(("face", "tier"), [(2, "trouble"), (3, "signs"), (4, "signs"), (5, "clear")])
@through_services
def test_the_bad_luck_test_can_be_secret_until_it_is_revealed(table, rook, face, tier):
    luck = table.gm.makes("test_luck", face, secret=True)
    assert (luck.result[1], rolls_visible_to(rook.seat).count()) == (tier, 0)
    corrections.reveal_roll(table.gm.tap, roll=luck.roll.slug)
    assert [roll.title for roll in rolls_visible_to(rook.seat)] == ["Test For Bad Luck", "Reveals a roll"]


def test_a_move_that_changes_sheets_cannot_be_secret(table, rook):
    with pytest.raises(Refusal, match="in secret"):
        table.gm.makes("end_the_job", secret=True)


def test_a_roll_that_waited_for_help_does_not_overtake_a_later_one_and_nor_does_a_secret_one(table, rook):
    waited, later = rook.makes("roll_a_stat", ask_for_help=True), rook.makes("roll_a_stat", 5)
    rook.throws(6)
    known, secret = table.gm.makes("test_luck", 1), table.gm.makes("test_luck", 1, secret=True)
    latest = table.state_about([later.id]).latest.values()
    assert [made.id in latest for made in (waited, later, known, secret)] == [False, True, True, False]


def test_with_everything_broken_there_is_nothing_to_break(rook):
    for item in rook.sheet.gear:
        rook.changes(item.name, uses=0)
    rook.makes(ROLL, 3, death=1)
    obstacle = rook.previews("defend", offer=rook.waiting[0]).obstacle()
    assert (obstacle.overridable, "nothing to choose from" in str(obstacle)) == (False, True)
    rook.by_gm.takes("confirm_injury")
    assert rook.waiting == []


def test_only_the_gm_can_take_back_the_risk_of_death_that_they_called_for(table, rook, sable):
    for actor in (rook, sable):
        table.gm.calls_on(actor, ROLL, death=1)
    assert "death" not in [each.key for each in rook.previews(ROLL, offer=rook.waiting[0]).questions]
    rook.takes(ROLL, 1, death=0)
    sable.by_gm.takes(ROLL, 1, death=0)
    assert (rook.offered, sable.offered) == (["defend", "take_the_hit", "confirm_death"], [])


def test_the_dead_are_not_paid(table, rook):
    table.gm.makes("end_the_job")
    rook.becomes("dead")
    assert rook.waiting == []


@pytest.mark.parametrize(("face", "left"), [(1, "confirm_death"), (3, "confirm_injury")])
def test_a_player_who_takes_the_hit_leaves_only_the_gms_word(rook, face, left):
    rook.makes("roll_a_stat", face, death=1)
    rook.takes("take_the_hit")
    assert (rook.offered, rook.sheet.flags, rook.modifiers) == ([left], {}, [])
