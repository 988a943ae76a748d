"""Making a move, and the steps that every action shares: load the table, resolve once, and save the result."""

from collections.abc import Collection

from moves import selectors
from moves.engine.actions.making import MakeMove
from moves.engine.actions.prompts import LapsePrompts
from moves.engine.cards import asked
from moves.engine.dice import Dice, RandomDice
from moves.engine.draft import Plan
from moves.engine.resolve import Action, resolve
from moves.engine.state import Author
from moves.models import Prompt, Roll
from moves.rulesets import game_of
from moves.services.dependants import naming_the_blocking_card
from moves.services.saving import save_resolution
from sheets.access.permissions import permissions
from sheets.domain.refusal import NotYours
from sheets.domain.topics import ROSTER, WAITING, parts_in
from sheets.journal import Journal, journaled


@journaled
def make_move(
    journal: Journal,
    *,
    sheet_id: int,
    move: str,
    plan: Plan | None = None,
    dice: Dice | None = None,
    offer: str = "",
    reacts_to: str = "",
    ask_for_help: bool = False,
) -> None:
    """`offer` is the prompt that offered this move, and `reacts_to` the roll that it helps or hinders."""
    journal.own_sheet(sheet_id)
    offered = own_prompt(journal, offer) if offer else None
    amended = selectors.rolls_visible_to(journal.seat).filter(slug=reacts_to).first() if reacts_to else None
    action = MakeMove(sheet_id, move, plan or Plan(), id_of(offered), id_of(amended), ask_for_help)
    named = [offered.roll_id if offered else None, id_of(amended)]
    carry_out(journal, action, dice, about=[pk for pk in named if pk])


def id_of(row: Prompt | Roll | None) -> int | None:
    return row.id if row else None


def own_prompt(journal: Journal, slug: str) -> Prompt:
    prompt = Prompt.objects.filter(slug=slug, roll__in=selectors.rolls_visible_to(journal.seat)).first()
    if prompt is None or not permissions(journal.seat, asked(prompt.as_entry(), journal.sheets)).edits:
        raise NotYours("That choice is not yours to make.")
    return prompt


def carry_out(journal: Journal, action: Action, dice: Dice | None = None, about: Collection[int] = ()) -> None:
    """Resolve an action and save the result, or raise its refusal. `about` has the ids of the cards that it names."""
    table = selectors.load_table(journal.campaign.id, journal.sheets, about)
    author = Author(journal.seat.name, journal.seat.is_gm, journal.overrides)
    resolution = resolve(game_of(journal.campaign.ruleset_id), table, action, dice or RandomDice(), author)
    if resolution.refusal:
        raise naming_the_blocking_card(resolution.refusal, journal.seat, journal.sheets)
    save_resolution(journal, table, resolution)
    # The engine ends every action by lapsing prompts, so `lapse_stranded_prompts` need not run as well.
    journal.after_changes = [each for each in journal.after_changes if each is not lapse_stranded_prompts]


def lapse_stranded_prompts(journal: Journal) -> None:
    """Lapse the prompts that nobody can settle after a change that bypassed the engine, such as a deletion."""
    matters = journal.topics & {ROSTER, WAITING} or parts_in(journal.topics)
    if matters and selectors.waiting_prompts(journal.campaign.id).exists():
        journal.reread()
        carry_out(journal, LapsePrompts())
