"""Reading rolls, and loading the table's state for the engine."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from django.db.models import Q, QuerySet

from moves.engine.state import TableState
from moves.models import Amendment, Prompt, Roll
from sheets.compiled import compiled
from sheets.domain.state import Sheet
from sheets.journal.undo import ledger_history
from sheets.models import Event, Seat


def rolls_visible_to(seat: Seat) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(campaign_id=seat.campaign_id).select_related("event")
    return rolls if seat.is_gm else rolls.filter(Q(secret=False) | Q(event__seat_id=seat.id))


def can_see(seat: Seat, roll: Roll) -> bool:
    """The rule of `rolls_visible_to`, for a roll that has been read already."""
    return seat.is_gm or not roll.secret or roll.event.seat_id == seat.id


def load_table(sheets: Mapping[int, Sheet], about: Collection[int] = ()) -> TableState:
    """What the engine needs for any action: every card on which something waits, and the cards that it is `about`.

    Those come with the cards that they are tied to, and with the history that changing their results would replay.
    """
    named = list(Roll.objects.filter(_family_of(about)).select_related("event")) if about else []
    rolls = {roll.id: roll for roll in [*(prompt.roll for prompt in waiting_prompts(sheets)), *named]}
    table = state_of_cards(list(rolls.values()), sheets)
    table = replace(table, latest={sheet_id: pk for pk, sheet_id, _ in latest_rolls(sheets)})
    return _with_history(table, about) if about else table


def _family_of(ids: Collection[int]) -> Q:
    """These cards, those that they step in on, and those made from their offers."""
    return Q(id__in=ids) | Q(id__in=Roll.objects.filter(id__in=ids).values("reacts_to")) | Q(follows_id__in=ids)


def _with_history(table: TableState, about: Collection[int]) -> TableState:
    cards, events = dict(table.cards), [card.event for card in table.cards.values() if card.follows in about]
    for pk in {*about, *(cards[pk].reacts_to for pk in about)}:
        if pk and (result := cards[pk].result):
            answers = Event.objects.filter(thread_id=cards[pk].event, kind=Event.Kind.ANSWER, cancelled_by=None)
            result = replace(result, answers=tuple(answers.values_list("id", flat=True)))
            cards[pk] = replace(cards[pk], result=result)
            events += [result.event, *result.answers]
    return replace(table, cards=cards, history=ledger_history(events))


def state_of_cards(rolls: Sequence[Roll], sheets: Mapping[int, Sheet]) -> TableState:
    """These cards with their prompts and amendments, which is enough to show them and to preview their buttons."""
    ids, stepped_in = [roll.id for roll in rolls], defaultdict(set)
    for roll_id, sheet_id in _reactions(ids):
        stepped_in[roll_id].add(sheet_id)
    amendable = [roll.id for roll in rolls if roll.id in stepped_in or roll.follows_id]
    return TableState(
        sheets,
        cards={roll.id: roll.as_card(frozenset(stepped_in[roll.id])) for roll in rolls},
        prompts={each.id: each.as_entry() for each in _prompts(ids)},
        amendments={each.id: each.as_entry() for each in _amendments(amendable)},
        latest={roll.character_id: roll.id for roll in rolls if roll.latest},
    )


@compiled
def rolls_by_id(ids: Collection[int]) -> QuerySet[Roll]:
    return Roll.objects.filter(id__in=ids).select_related("event")


@compiled
def latest_rolls(sheet_ids: Collection[int]) -> QuerySet[Roll, tuple[int, int, bool]]:
    """The id of each sheet's latest roll, that sheet, and whether its move takes help."""
    latest = Roll.objects.filter(character_id__in=sheet_ids, latest=True)
    return latest.order_by().values_list("id", "character", "amendable")


@compiled
def waiting_prompts(sheet_ids: Collection[int]) -> QuerySet[Prompt]:
    """The newest comes first."""
    return Prompt.objects.filter(character_id__in=sheet_ids, present=True).select_related("roll__event").order_by("-id")


@compiled
def _prompts(roll_ids: Collection[int]) -> QuerySet[Prompt]:
    return Prompt.objects.filter(roll_id__in=roll_ids)


@compiled
def _amendments(roll_ids: Collection[int]) -> QuerySet[Amendment]:
    return Amendment.objects.filter(roll_id__in=roll_ids, present=True).order_by("id")


@compiled
def _reactions(roll_ids: Collection[int]) -> QuerySet[Roll, tuple[int | None, int]]:
    reactions = Roll.objects.filter(reacts_to_id__in=roll_ids, event__cancelled_by=None)
    return reactions.order_by().values_list("reacts_to", "character")
