"""The moves that were recorded with a release give the same tiers and the same sheets, apart from corrections."""

import tomllib

import pytest
import tomlkit

from sheets.domain.refusal import Refusal
from tests.support import cast, memory, recordings
from tests.support.releases import GAMES, episodes, game_source

# By game, episode and step. A counter now returns the Entropy that the GM spent on the same roll.
CORRECTED = {("meta-tactics", 8, 12): {"GM/entropy": [1, None]}}
# The game's newest edition refuses these, and the recording goes on by the GM's override.
REFUSED = "is full already"
# These mark the same harm at another step now. `tests/moves/games/space_opera/test_harm.py` holds them to that.
RETIMED = {"space-opera": ["defend", "go_in_blazing", "suffer_harm", "drive_thru_fire"]}


def newest_edition(game):
    newest, released = tomllib.loads(cast.source_of(game)), tomllib.loads(game_source(game))
    newest["moves"] |= {key: released["moves"][key] for key in RETIMED.get(game, [])}
    return tomlkit.dumps(newest)


def in_todays_words(episode):
    """24XX has renamed a modifier, and in Meta Tactics an attack from farther off cannot be a melee one."""
    for step in episode["steps"]:
        step["using"] = ["The situation helps" if each == "Helped" else each for each in step.get("using", [])]
        replies = step.get("replies", {})
        if (replies.get("attack", ["melee"]), replies.get("range")) == (["melee"], ["apart"]):
            replies["attack"] = ["ranged"]
    return episode


def replay(table, game, number, episode):
    """Returns how many steps were refused."""
    actors, cards, refused = recordings.set_up(table, episode["setup"]), [], 0
    before = recordings.summary(table.sheets)
    assert before == episode["start"]
    for n, step in enumerate(episode["steps"]):
        try:
            cards.append(recordings.play(table, actors, step, cards))
        except Refusal as refusal:
            if REFUSED not in str(refusal):
                raise
            cards.append(recordings.play(table, actors, step, cards, overruled=True))
            refused += 1
        after = recordings.summary(table.sheets)
        shown = [card for card in (cards[-1], cards[step["card"]] if "card" in step else None) if card]
        assert [list(card.result) for card in shown] == step["results"], step
        assert recordings.changes(before, after) == step["changes"] | CORRECTED.get((game, number, n), {}), step
        before = after
    return refused


def refusals_in(game, new_table, read=dict):
    return sum(replay(new_table(), game, number, read(episode)) for number, episode in enumerate(episodes(game)))


@pytest.mark.parametrize("game", GAMES)
def test_with_the_released_game_file(game):
    assert refusals_in(game, lambda: memory.Table("", game_source(game))) == 0


@pytest.mark.parametrize("game", GAMES)
def test_with_the_newest_edition(game):
    source = newest_edition(game)
    assert refusals_in(game, lambda: memory.Table("", source), in_todays_words) == (5 if game == "meta-tactics" else 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_through_the_services(db, game):
    assert refusals_in(game, lambda: cast.Table("", game_source(game))) == 0
