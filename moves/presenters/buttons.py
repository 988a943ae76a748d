"""Buttons that make a move. Each asks the engine whether it could succeed, and says why if not."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from moves.engine.actions.making import MakeMove
from moves.engine.dice.pool import stat_of
from moves.engine.draft import Plan
from moves.engine.known_moves import knows, move_of, moves_of
from moves.engine.resolution import MOST_TRIES
from moves.engine.resolve import resolve
from moves.engine.schema.effects import Flag
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Pick
from moves.engine.state import Author, PromptState, TableState
from moves.presenters.cards import Card
from sheets.domain.parts import BondState, RecordState
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet


@dataclass(frozen=True)
class Button:
    key: str
    name: str
    instant: bool = False  # Nothing is left to decide, so a tap makes the move without a dialog.
    query: str = ""
    why_not: str = ""
    # A button that has a `why_not` but is not disabled leads to asking the GM, or to the GM's override.
    disabled: bool = False
    changeable: bool = False  # It is instant, but its dialog has answers that someone may want to change.
    for_the_gm: bool = False  # a move that only the GM can choose


def obstacle(game: Game, table: TableState, action: MakeMove, *, gm: bool) -> Refusal | None:
    return resolve(game, table, action, None, Author(gm=gm)).obstacle()


def move_button(game: Game, sheets: Mapping[int, Sheet], sheet: Sheet, key: str, move: Move, *, gm: bool) -> Button:
    """Build the button for a move in a list. A reaction is not checked, because its roll has not been chosen yet."""
    found = None if move.reacts else obstacle(game, TableState(sheets), MakeMove(sheet.id, key), gm=gm)
    return Button(key, move.name, is_quick(sheet, move), "", *_reason(found))


def is_quick(sheet: Sheet, move: Move) -> bool:
    return move.quick and not move.before and not _takes_out_of_play(sheet, move)


def trigger_button(game: Game, sheets: Mapping[int, Sheet], sheet: Sheet, key: str, move: Move, *, gm: bool) -> Button:
    """Build the button for the move that a full or empty track offers."""
    button = move_button(game, sheets, sheet, key, move, gm=gm)
    return replace(button, instant=not (button.why_not or move.before) and _needs_only_answers(game, sheet, move))


def _needs_only_answers(game: Game, sheet: Sheet, move: Move) -> bool:
    """Whether a move that has its answers can skip its dialog.

    It cannot if it has a roll that takes modifiers, which are shown first, or if it takes the sheet out of play.
    """
    return (move.sealed or not game.roll_of(move)) and not _takes_out_of_play(sheet, move)


def _takes_out_of_play(sheet: Sheet, move: Move) -> bool:
    return any(
        isinstance(step, Flag) and step.on and sheet.leaves_play_by(f"flag:{step.flag}")
        for step in (*move.before, *move.steps)
    )


def offer_buttons(game: Game, card: Card, offer: PromptState, *, gm: bool) -> tuple[Button, ...]:
    sheet = card.table.sheets[offer.character_id]
    if (offer.id, gm) not in card.buttons:
        known = {} if sheet.deleted else moves_of(game, sheet)
        keys = [key for key in offer.moves if key in known and (gm or not known[key].gm)]
        card.buttons[offer.id, gm] = tuple(
            replace(_offer_button(game, card, offer, key, known[key], gm), for_the_gm=known[key].gm) for key in keys
        )
    buttons: tuple[Button, ...] = card.buttons[offer.id, gm]
    return buttons


def _offer_button(game: Game, card: Card, offer: PromptState, key: str, move: Move, gm: bool) -> Button:
    preview = resolve(game, card.table, MakeMove(offer.character_id, key, offer=offer.id), None, Author(gm=gm))
    if found := preview.obstacle():
        # An offer that nobody has to take is just disabled. One that must be settled can still be put to the GM.
        at_will = offer.optional or (offer.passable and not offer.called and not gm)
        return Button(key, move.name, why_not=found.brief, disabled=at_will or not found.overridable)
    answered = not preview.problems and all(question.key in offer.given for question in preview.questions)
    if preview.draft and answered and _needs_only_answers(game, preview.draft.scene.actor, move):
        return Button(key, preview.draft.act, instant=True, changeable=bool(preview.questions))
    names_a_stat = key == game.stat_move and offer.given.get(move.stat or "")
    stat = stat_of(preview.draft.scene, move) if preview.draft and names_a_stat else None
    return Button(key, f"Roll {stat.name}" if stat else move.name)


def reaction_buttons(game: Game, card: Card, sheet: Sheet) -> tuple[Button, ...]:
    """Return a button for each reaction that this sheet can make, or for each option of a reaction's first pick."""
    if sheet.id not in card.buttons:
        card.buttons[sheet.id] = tuple(
            button
            for key, move in game.reactions.items()
            if move.timing == card.timing and (move.reacts == "own") == (sheet.id == card.roll.character_id)
            if knows(sheet, key, move)
            if not obstacle(
                game, card.table, MakeMove(sheet.id, key, Plan(_first_way(move)), reacts_to=card.roll.id), gm=False
            )
            for button in _ways(key, move)
        )
    buttons: tuple[Button, ...] = card.buttons[sheet.id]
    return buttons


def _first_way(move: Move) -> dict[str, str]:
    """Answer the first pick with its first option. That saves the engine a try, for every player on every roll."""
    return {pick.key: next(iter(pick.options))} if (pick := _pick_of_ways(move)) else {}


def _ways(key: str, move: Move) -> list[Button]:
    if pick := _pick_of_ways(move):
        return [Button(key, each.text, query=f"a.{pick.key}={way}") for way, each in pick.options.items()]
    return [Button(key, move.name)]


def _pick_of_ways(move: Move) -> Pick | None:
    first = move.before[0] if move.before else None
    return first if isinstance(first, Pick) and first.options else None


def bond_moves(game: Game, sheet: Sheet) -> dict[str, Pick]:
    """Return the key of each move that resolves a bond, with the step that picks the bond."""
    listed = ((key, step) for key, move in moves_of(game, sheet).items() if move.listed for step in move.before)
    return {key: step for key, step in listed if isinstance(step, Pick) and step.source == "bonds"}


def bond_button(game: Game, sheets: Mapping[int, Sheet], sheet: Sheet, bond: BondState) -> Button | None:
    for key, step in bond_moves(game, sheet).items():
        preview = resolve(game, TableState(sheets), MakeMove(sheet.id, key), None, Author())
        if any(bond.ref == choice.id for question in preview.questions for choice in question.choices):
            name = moves_of(game, sheet)[key].name
            return Button(key, name, False, f"a.{step.key}={bond.ref}", *_reason(preview.obstacle()))
    return None


def record_buttons(
    game: Game, sheets: Mapping[int, Sheet], sheet: Sheet, record: RecordState, *, gm: bool
) -> list[Button]:
    """Return a button for each move of this kind of record, with the record already picked."""
    buttons = []
    for key in sheet.spec_of(record).moves:
        if not (move := move_of(game, sheet, key)):
            continue
        picks = [step.key for step in move.before if isinstance(step, Pick) and step.records][:1]
        action = MakeMove(sheet.id, key, Plan(dict.fromkeys(picks, record.ref)))
        preview = resolve(game, TableState(sheets), action, None, Author(gm=gm))
        asked = [question for question in preview.questions if question.key in picks]
        if all(any(choice.id == record.ref for choice in question.choices) for question in asked):
            found = None if move.reacts else preview.obstacle_given(frozenset(picks), iter(range(MOST_TRIES)))
            query = "".join(f"a.{pick}={record.ref}" for pick in picks)
            instant = move.quick and not found and not game.throws(move) and preview.questions == asked
            buttons.append(Button(key, move.short or move.name, instant, query, *_reason(found)))
    return buttons


def _reason(found: Refusal | None) -> tuple[str, bool]:
    return (found.brief, not found.overridable) if found else ("", False)
