"""Which moves a sheet can make, and its boxes and counters for them."""

from typing import Literal

from moves.engine.schema.game import Game, Move
from sheets.domain import bookkeeping
from sheets.domain.formatting import signed
from sheets.domain.ledger import Ledger
from sheets.domain.limits import LARGEST
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet

# Who wrote a move: the game, a player, or nobody ("bare") for the built-in stat roll, which has no outcomes.
Origin = Literal["game", "bare", "player"]
MoveBox = Literal["move", "advanced"]


def moves_of(game: Game, sheet: Sheet) -> dict[str, Move]:
    """Every move open to a sheet, listed or not."""
    moves = {key: move for key, move in game.moves.items() if knows(sheet, key, move)}
    moves |= custom_moves_of(sheet)
    if sheet.stats:
        moves.setdefault(game.stat_move, _STAT_ROLL)
    return moves


def custom_moves_of(sheet: Sheet) -> dict[str, Move]:
    return {custom.key: Move.model_validate(custom.source) for custom in sheet.custom_moves}


def move_of(game: Game, sheet: Sheet, key: str) -> Move | None:
    """Return `moves_of(game, sheet).get(key)`, quickly in the usual case."""
    move = game.moves.get(key)
    return move if move and knows(sheet, key, move) else moves_of(game, sheet).get(key)


def knows(sheet: Sheet, key: str, move: Move) -> bool:
    return sheet.kind in move.sheets and (not move.is_learnable or bool(sheet.mark("move", key)))


def triggered_moves(game: Game, sheet: Sheet) -> dict[str, Move]:
    """Return the moves that full or empty tracks offer. They are never stored, so any change to a track counts."""
    keys = [track.offers for track in sheet.tracks.values() if track.offers and not track.faced]
    return {} if sheet.out_of_play else {key: game.moves[key] for key in keys if key in game.moves}


def needs_no_offer(game: Game, sheet: Sheet, key: str, move: Move) -> bool:
    """Whether it can be made with no offer: from the list, from a stat, from a record or from a roll's card."""
    return move.listed or bool(move.reacts) or key == game.stat_move or key in sheet.record_moves


def origin(key: str, game: Game) -> Origin:
    if key in game.moves or not key:
        return "game"
    return "bare" if key == game.stat_move else "player"


def tick_move(ledger: Ledger, game: Game, sheet: Sheet, key: str, box: MoveBox, on: bool = True) -> None:
    move = game.moves.get(key)
    if move is None or not (move.is_learnable if box == "move" else game.has_box(move)):
        raise Refusal("That move has no such box.")
    bookkeeping.tick(ledger, sheet, box, key, on)
    verbs = ("Learned", "Gave up") if box == "move" else ("Advanced", "No longer advanced:")
    ledger.note(sheet, f"{verbs[not on]} {move.name}")


def count_of(sheet: Sheet, key: str, move: Move) -> int:
    """Return a move's counter. Its starting value is not stored until its first change, so it is added here."""
    unstored = move.counter.start if move.counter and not sheet.mark("begun", key) else 0
    return sheet.mark("counter", key) + unstored


def change_counter(ledger: Ledger, game: Game, sheet: Sheet, key: str, by: int) -> None:
    move = move_of(game, sheet, key)
    if move is None or move.counter is None:
        raise Refusal("That move has no counter.")
    if unstored := count_of(sheet, key, move) - sheet.mark("counter", key):
        bookkeeping.tick(ledger, sheet, "begun", key)
        bookkeeping.count(ledger, sheet, "counter", key, unstored)
    bookkeeping.count(ledger, sheet, "counter", key, by, move.counter.boxes or LARGEST)
    ledger.note(sheet, f"{move.name}: {move.counter.name.lower()} {signed(by)}")


_STAT_ROLL = Move.model_validate(
    {
        "name": "Roll a stat",
        "listed": False,
        "stat": "stat",
        "before": [{"ask": "pick", "key": "stat", "label": "Stat", "from": "stats"}],
    }
)
