"""For every action and audience, the old page plus what was pushed equals a fresh page."""

import pytest

from moves.rulesets import bundled_sources
from moves.services import free_dice
from sheets.models import Seat
from tablekit.table.regions.feed import PAGE, cards_for
from tests.support.cast import Table
from tests.support.notebook import write_page
from tests.support.notebook_plays import talking, writing
from tests.support.openness import replayed_openness, stored_openness
from tests.support.plays import arriving, editing, hosting, leaving, rolling, sharing_a_risk, swearing, taking_turns
from tests.support.random_play import GAMES, RandomEvening
from tests.support.sampling import slow_except
from tests.support.screens import Screens

PLAYS = [editing, rolling, arriving, hosting, leaving, talking]


def screens_of(table, vex, brakka):
    gm = table.gm.seat
    players = (vex.seat, vex.id), (brakka.seat, vex.id), (brakka.seat, brakka.id)
    return Screens(table, (gm,), (gm, vex.id), *players, (Seat.for_display(table.campaign),))


either_worker = pytest.mark.parametrize("handed_over", slow_except([True], [True, False]))


@either_worker
@pytest.mark.parametrize("play", slow_except([editing, rolling], PLAYS))
def test_every_screen_converges_after_every_action(table, vex, brakka, play, handed_over):
    screens_of(table, vex, brakka).follow(play(table, vex, brakka), handed_over)


@pytest.mark.slow
@either_worker
@pytest.mark.parametrize(
    ("game", "play"), [("24xx", sharing_a_risk), ("meta-tactics", taking_turns), ("medley", swearing)]
)
def test_every_screen_converges_in_the_other_games(db, game, play, handed_over):
    table = Table(game)
    cast = [table.seat(key, key) for key in list(table.game.ready_made)[:2]]
    screens_of(table, *cast).follow(play(table, *cast), handed_over)


@pytest.mark.slow
@either_worker
def test_every_screen_converges_with_a_page_of_the_notebook_open(table, vex, brakka, handed_over):
    page, display = write_page(table.gm, "The Syndicate"), Seat.for_display(table.campaign)
    readers = (table.gm.seat, None, page), (vex.seat, vex.id, page), (brakka.seat, brakka.id, page)
    Screens(table, *readers, (display,)).follow(writing(table, vex, brakka, page), handed_over)


def test_one_wake_makes_up_for_all_that_were_lost(table, vex, brakka):
    screens = screens_of(table, vex, brakka)
    for play in (rolling, editing, arriving):
        list(play(table, vex, brakka))
    screens.converge()


def test_a_roll_that_lands_while_a_snapshot_is_being_drawn_still_arrives(monkeypatch, table, vex):
    def draw_and_then_roll(*arguments, **options):
        monkeypatch.undo()
        drawn = cards_for(*arguments, **options)
        vex.makes("act_under_pressure", 4, 4)
        return drawn

    screens = Screens(table, (vex.seat, vex.id))
    screens.reconnect()
    monkeypatch.setattr("tablekit.table.regions.feed.cards_for", draw_and_then_roll)
    screens.push()
    screens.converge()


def test_a_new_character_who_rolls_while_a_snapshot_is_being_drawn_still_arrives(monkeypatch, table, vex):
    def roll_and_then_draw(*arguments, **options):
        monkeypatch.undo()
        table.seat("Cy", "oru").makes("act_under_pressure", 4, 4)
        return cards_for(*arguments, **options)

    screens = Screens(table, (vex.seat, vex.id))
    screens.reconnect()
    monkeypatch.setattr("tablekit.table.regions.feed.cards_for", roll_and_then_draw)
    screens.push()
    screens.converge()


def test_a_call_for_help_leaves_once_answered_even_by_a_move_that_adds_nothing(db):
    table = Table("", bundled_sources()["24xx"].replace('{ do = "amend", label = "Ally", lend = true }, ', ""))
    rook, sable = table.seat("Ana", "rook"), table.seat("Ben", "sable")
    roll = rook.makes("roll_a_stat", ask_for_help=True)
    screens = screens_of(table, rook, sable)
    sable.makes("join_in", on=roll)
    screens.converge()


def converges_in_random_play(game, seed, steps, monkeypatch):
    evening = RandomEvening(game, seed, monkeypatch)
    table, played = evening.table, [sheet for sheet in evening.sheets if sheet.seat_id]
    seats = [table.campaign.seats.get(pk=sheet.seat_id) for sheet in played]
    own = [(seat, sheet.id) for seat, sheet in zip(seats, played, strict=True)]
    screens = Screens(table, (table.gm.seat,), *own, (Seat.for_display(table.campaign),))
    # Deleting a sheet or changing the rules has pages load afresh, which no push is meant to spare them.
    upsets = [evening.kills, evening.hides, evening.ruins_gear, evening.drains, evening.drains, evening.ends_a_session]

    def play():
        for step in range(1, steps + 1):
            yield evening.plays_on(evening.buttons())
            if step % 3 == 0:
                yield evening.upsets(evening.chance.choice(evening.sheets[1:]).id, evening.chance.choice(upsets))
            assert stored_openness(table) == replayed_openness(table), evening.log

    screens.follow(play(), handed_over=seed % 2 == 0)


@pytest.mark.parametrize("game", slow_except(["medley"], GAMES))
def test_every_screen_converges_in_random_play(db, monkeypatch, game):
    converges_in_random_play(game, 0, 9, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_converges_in_longer_random_play(db, monkeypatch, game, seed):
    converges_in_random_play(game, seed, 30, monkeypatch)


def test_a_settled_card_still_follows_the_hiding_of_its_sheet(table):
    lurker = table.add("npc", "Lurker", hidden=True)
    roll = free_dice.roll_dice(table.gm.tap, sheet_id=lurker.id, text="d6")
    screens = Screens(table, (table.gm.seat,))
    table.gm.undoes(roll)
    screens.converge()
    lurker.is_revealed()
    screens.converge()


def test_an_older_card_that_the_page_fetched_itself_is_followed(table, vex, brakka):
    open_roll = vex.makes("act_under_pressure", 4, 4).roll
    for _ in range(PAGE):
        free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6")
    screens = Screens(table, (brakka.seat, brakka.id))
    brakka.becomes("dead")
    screens.push()
    assert f"buttons-{open_roll.slug}" in screens.pages[0].received[-1]
