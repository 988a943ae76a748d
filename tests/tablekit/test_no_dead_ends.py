"""After any play, every enabled button succeeds, and every waiting prompt can be settled by someone who is shown it."""

import pytest

from tests.support.random_play import GAMES, RandomEvening
from tests.support.sampling import slow_except


def play(game, seed, steps, monkeypatch):
    evening = RandomEvening(game, seed, monkeypatch)
    for step in range(1, steps + 1):
        evening.plays_on(evening.buttons())
        evening.check_new_prompts()
        if step % 4 == 0:
            evening.is_upset()
            evening.check_buttons(sample=1000 if step == steps else 5)


@pytest.mark.parametrize("game", slow_except(["space-opera", "medley"], GAMES))
def test_a_short_evening(db, monkeypatch, game):
    play(game, 0, 12, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 5))
@pytest.mark.parametrize("game", GAMES)
def test_longer_evenings(db, monkeypatch, game, seed):
    play(game, seed, 24, monkeypatch)
