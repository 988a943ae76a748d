"""Which moves a sheet can make."""

from moves.engine.schema.game import Game, Move
from sheets.domain.state import Sheet

STAT_ROLL = "roll_a_stat"


def moves_of(game: Game, sheet: Sheet) -> dict[str, Move]:
    """Every move open to a sheet, listed or not."""
    moves = {key: move for key, move in game.moves.items() if knows(sheet, key, move)}
    moves |= {custom.key: Move.model_validate(custom.source) for custom in sheet.custom_moves}
    if sheet.stats:
        moves.setdefault(STAT_ROLL, _STAT_ROLL)
    return moves


def knows(sheet: Sheet, key: str, move: Move) -> bool:
    return sheet.kind in move.sheets and (move.playbook is None or bool(sheet.mark("move", key)))


def triggered_moves(game: Game, sheet: Sheet) -> dict[str, Move]:
    """The moves that full tracks offer. Derived on every read, so it cannot matter how a track became full."""
    keys = [t.spec.when_full for t in sheet.tracks.values() if t.spec.when_full and t.full and not t.faced]
    return {} if sheet.out_of_play else {key: game.moves[key] for key in keys if key in game.moves}


def is_bare(key: str, game: Game) -> bool:
    """A bare stat roll is no move of the game's, so it brings none of a roll's shared outcomes."""
    return key == STAT_ROLL and key not in game.moves


_STAT_ROLL = Move.model_validate(
    {
        "name": "Roll a stat",
        "listed": False,
        "stat": "stat",
        "before": [{"ask": "pick", "key": "stat", "label": "Stat", "from": "stats"}],
    }
)
