"""The odds of a roll that is being edited, for several values of the stat that it is made with."""

from moves.engine.dice.odds import Chance
from moves.engine.schema.game import Game, Move
from moves.gamefiles.trials.play import Trial
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER, SheetSpec

MOST_ROWS = 5


def odds_by_stat(game: Game, key: str) -> dict[int, list[Chance]]:
    """Return a roll's odds by value of the stat, from a trial game with one stat and one move that makes the roll."""
    low, high = game.sheets[CHARACTER].stat_range
    sheet = SheetSpec(name="Anyone", stats={"stat": "Stat"}, stat_min=low, stat_max=high, stat_start=low)
    roll = game.rolls[key].model_copy(update={"outcomes": {}})
    moves = {"roll": Move(name="Roll", stat="stat")}
    bare = Game(format=2, title=game.title, sheets={CHARACTER: sheet}, rolls={key: roll}, moves=moves)
    try:
        rows = {value: Trial.of(bare, "roll", {"stat": value}).draft("roll", {}).odds for value in _values_of(game)}
    except Refusal:
        # The pool has more dice than a roll allows.
        return {}
    return {value: odds for value, odds in rows.items() if len(odds) > 1}


def _values_of(game: Game) -> list[int]:
    """Return the values that a new character places, or else a few that are spread over the range of a stat."""
    if game.spread:
        return sorted({*game.spread.values})[-MOST_ROWS:]
    low, high = game.sheets[CHARACTER].stat_range
    low = max(low, -1)
    return sorted({low + (high - low) * n // (MOST_ROWS - 1) for n in range(MOST_ROWS)})
