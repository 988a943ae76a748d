"""Reading rolls, and loading the table's state for the engine."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from moves.engine.state import TableState
from moves.models import Amendment, Prompt, Roll
from sheets.domain.state import Sheet
from sheets.journal.undo import ledger_history
from sheets.models import Change, Event, Seat

PAST_MOVES_READ = 20


class PastMove(NamedTuple):
    key: str
    answers: dict[str, Any]
    faces: list[int]
    real: bool


def rolls_visible_to(seat: Seat) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(campaign_id=seat.campaign_id).select_related("event")
    return rolls if seat.is_gm else rolls.filter(Q(secret=False) | Q(event__seat_id=seat.id) | Q(addressee_id=seat.id))


def can_see(seat: Seat, roll: Roll) -> bool:
    """Apply the rule of `rolls_visible_to` to a roll that is already in memory."""
    return seat.is_gm or not roll.secret or seat.id in (roll.event.seat_id, roll.addressee_id)


def past_moves(seat: Seat, sheet_id: int) -> list[PastMove]:
    """Return the moves that this seat has made lately with one sheet, newest first."""
    own = Roll.objects.filter(character_id=sheet_id, event__seat_id=seat.id).order_by("-id")
    return [PastMove(*row) for row in own.values_list("move", "facts", "faces", "real")[:PAST_MOVES_READ]]


def rolls_real_dice(seat: Seat, sheet_id: int) -> bool:
    return next((each.real for each in past_moves(seat, sheet_id) if each.faces or each.real), False)


def load_table(campaign_id: int, sheets: Mapping[int, Sheet], about: Collection[int] = ()) -> TableState:
    """Load the state that the engine needs for an action: the cards with waiting prompts, and those in `about`.

    If `about` names any, it also loads the cards related to them, the id of each sheet's latest roll, and the history
    that changing their results would replay.
    """
    named = list(Roll.objects.filter(_related_cards(about)).select_related("event")) if about else []
    asking = rolls_by_id(list(waiting_prompts(campaign_id).values_list("roll_id", flat=True)))
    table = state_of_cards(sorted({*asking, *named}, key=lambda roll: roll.id), sheets)
    if not about:
        return table
    return _with_history(
        replace(table, latest=dict(latest_rolls(campaign_id).values_list("character_id", "id"))), about
    )


def _related_cards(ids: Collection[int]) -> Q:
    """Match these cards, the cards that they react to, and the cards that were made from their offers."""
    return Q(id__in=ids) | Q(id__in=Roll.objects.filter(id__in=ids).values("reacts_to")) | Q(follows_id__in=ids)


def _with_history(table: TableState, about: Collection[int]) -> TableState:
    cards, events = dict(table.cards), [card.event for card in table.cards.values() if card.follows in about]
    for pk in {*about, *(cards[pk].reacts_to for pk in about)}:
        if pk and (result := cards[pk].result):
            answers = Event.objects.filter(thread_id=cards[pk].event, kind=Event.Kind.ANSWER, cancelled_by=None)
            result = replace(result, answers=tuple(answers.values_list("id", flat=True)))
            cards[pk] = replace(cards[pk], result=result)
            events += [result.event, *result.answers]
    # Taking those events back also brings back the prompts that lapsed with them, which may be on any card.
    changed = Change.objects.filter(event__in=events, model=Prompt._meta.label_lower).values("row")
    others = set(Prompt.objects.filter(pk__in=changed).values_list("roll_id", flat=True)) - cards.keys()
    more = state_of_cards(rolls_by_id(others), table.sheets)
    return replace(
        table,
        cards=dict(sorted({**more.cards, **cards}.items())),
        prompts=dict(sorted({**more.prompts, **table.prompts}.items())),
        amendments={**more.amendments, **table.amendments},
        history=ledger_history(events),
    )


def state_of_cards(rolls: Sequence[Roll], sheets: Mapping[int, Sheet]) -> TableState:
    """Load these cards' prompts and amendments, which is enough to show the cards and preview their buttons."""
    if not rolls:
        return TableState(sheets)
    ids, stepped_in = [roll.id for roll in rolls], defaultdict(set)
    reactions = Roll.objects.filter(reacts_to_id__in=ids, event__cancelled_by=None).order_by()
    for roll_id, sheet_id in reactions.values_list("reacts_to", "character"):
        stepped_in[roll_id].add(sheet_id)
    amendable = [roll.id for roll in rolls if roll.id in stepped_in or roll.follows_id]
    amendments = Amendment.objects.filter(roll_id__in=amendable, present=True).order_by("id") if amendable else []
    return TableState(
        sheets,
        cards={roll.id: roll.as_card(frozenset(stepped_in[roll.id])) for roll in rolls},
        prompts={each.id: each.as_entry() for each in Prompt.objects.filter(roll_id__in=ids)},
        amendments={each.id: each.as_entry() for each in amendments},
        latest={roll.character_id: roll.id for roll in rolls if roll.latest},
    )


def rolls_by_id(ids: Collection[int]) -> list[Roll]:
    """Return the rolls with their events, in no particular order."""
    return list(Roll.objects.filter(id__in=ids).select_related("event").order_by()) if ids else []


def latest_rolls(campaign_id: int) -> QuerySet[Roll]:
    """Return each sheet's latest roll of dice, unordered. Filtering by sheet avoids a scan of the whole feed."""
    return Roll.objects.filter(character__campaign_id=campaign_id, latest=True).order_by()


def waiting_prompts(campaign_id: int) -> QuerySet[Prompt]:
    return Prompt.objects.filter(character__campaign_id=campaign_id, present=True).order_by()
