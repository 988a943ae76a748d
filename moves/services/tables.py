"""Random tables: the game's own, and those that have been pasted in."""

from moves.engine.dice import Dice, RandomDice
from moves.engine.dice.ranges import dice_for, range_of
from moves.engine.dice.sources import Cup
from moves.engine.schema.game import Game
from moves.engine.schema.steps import RandomTable
from moves.engine.tables import Drawing
from moves.gamefiles.pasted import read_table
from moves.rulesets import game_of
from moves.services.plain_cards import columns_for, post
from sheets.domain.limits import NAME
from sheets.domain.links import without_links
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import NotYours, Refusal
from sheets.domain.state import Sheet
from sheets.journal import Journal, journaled
from sheets.models import Event, RollTable, Seat


@journaled
def add_table(journal: Journal, *, text: str, name: str = "") -> None:
    journal.require_gm("add a table")
    heading, rows = read_table(text)
    name = clean_text(name.strip() or heading[:NAME], "The table’s name", NAME, required=True)
    journal.begin(Event.Kind.EDIT)
    journal.add(RollTable(character_id=journal.table.id, name=name, rows=rows))
    journal.note(journal.table, f"New table: {name}, rolled on {dice_for(list(map(range_of, rows)))}")


@journaled
def remove_table(journal: Journal, *, table_id: int) -> None:
    journal.require_gm("remove a table")
    table = journal.entry(RollTable, journal.table, table_id)
    journal.begin(Event.Kind.EDIT)
    journal.remove(table)
    journal.note(journal.table, f"Removed the table {table.name}")


@journaled
def roll_table(journal: Journal, *, table: str, secret: bool = False, dice: Dice | None = None) -> None:
    """Roll on one of the game's tables, by key, or on a pasted one, by id. A row's steps run only within a move."""
    game, dice = game_of(journal.campaign.ruleset_id), dice or RandomDice()
    require_may_roll(journal.seat, game, table)
    found, text, drawing = draw_from(game, journal.table, table, Cup(dice))
    drawing.cup.finish()
    journal.begin(Event.Kind.MOVE, f"the roll on {found.name}")
    shown = columns_for(*drawing.as_one())
    if table in game.random_tables and (words := without_links(text)) != text:
        text, shown["facts"]["linked"] = words, text
    own = (sheet for sheet in journal.sheets.values() if sheet.is_played_by(journal.seat.id))
    roller = next(own, journal.table)
    post(journal, roller, found.name, secret=secret, real=dice.real, answers={"drawn": ["", [text]]}, **shown)


def may_roll(seat: Seat, game: Game, table: str) -> bool:
    """The GM may roll on any table. In a game without a GM, players may roll on the game's, but not on pasted ones."""
    return seat.is_gm or (not game.needs_gm and table in game.named_tables)


def require_may_roll(seat: Seat, game: Game, table: str) -> None:
    if not may_roll(seat, game, table):
        raise NotYours("Only the GM can roll on a table.")


def draw_from(game: Game, sheet: Sheet, key: str, cup: Cup) -> tuple[RandomTable, str, Drawing]:
    """Return the table, the text that was drawn, and the drawing. Braces in a pasted table are not references."""
    if table := game.named_tables.get(key):
        drawing = Drawing(game.random_tables, cup)
    elif pasted := next((each for each in sheet.roll_tables if each.key == key), None):
        table, drawing = RandomTable.model_validate({"name": pasted.name, "rows": pasted.rows}), Drawing({}, cup)
    else:
        raise Refusal("That table is gone.")
    return table, drawing.text(table), drawing
