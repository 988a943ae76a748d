"""The moves that were recorded with a release give the same tiers and the same sheets, apart from corrections."""

import pytest

from sheets.domain.refusal import Refusal
from tests.support import cast, memory, recordings
from tests.support.releases import GAMES, episodes, game_source

# By game, episode and step. A counter now returns the Entropy that the GM spent on the same roll.
CORRECTED = {("meta-tactics", 8, 12): {"GM/entropy": [1, None]}}
# The game's newest edition refuses these, and the recording goes on by the GM's override.
REFUSED = "is full already"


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


def refusals_in(game, new_table):
    return sum(replay(new_table(), game, number, episode) for number, episode in enumerate(episodes(game)))


@pytest.mark.parametrize("game", GAMES)
def test_with_the_released_game_file(game):
    assert refusals_in(game, lambda: memory.Table("", game_source(game))) == 0


@pytest.mark.parametrize("game", GAMES)
def test_with_the_newest_edition(game):
    assert refusals_in(game, lambda: memory.Table(game)) == (5 if game == "meta-tactics" else 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_through_the_services(db, game):
    assert refusals_in(game, lambda: cast.Table("", game_source(game))) == 0
