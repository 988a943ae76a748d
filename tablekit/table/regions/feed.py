"""The feed of cards. A card is a body that seats share, around each seat's buttons and any folded cards."""

from collections.abc import Iterable, Sequence

from moves.presenters.cards import Card
from moves.presenters.permissions import CardPermissions, LinePermissions, card_permissions, line_permissions
from moves.presenters.topics import card_topics
from moves.selectors import can_see, rolls_visible_to
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet
from sheets.domain.topics import FEED
from sheets.models import Seat
from tablekit.live.regions import Fragment, Region
from tablekit.live.snapshot import Snapshot

PAGE = 20
LONGEST = 200


def feed(snapshot: Snapshot, seat_id: int, back_to: str = "", before: int | None = None) -> Fragment:
    """Draw the newest cards, or those older than the roll with the id `before`.

    A page that reconnects sends the slug of its oldest card as `back_to`, and gets every card down to that one.
    """
    seat = snapshot.seats[seat_id]
    rolls = rolls_visible_to(seat).filter(folded_into=None).order_by("-id")
    if before:
        rolls = rolls.filter(id__lt=before)
    found = list(rolls.values_list("id", "slug")[: (LONGEST if back_to else PAGE) + 1])
    size = max([PAGE, *(n for n, (_, slug) in enumerate(found[:LONGEST], 1) if slug == back_to)])
    shown = cards_for(snapshot, seat, [pk for pk, _ in found[:size]])
    snapshot.cards([pk for card, _ in shown for pk in card.folded])  # The folded cards are read in one batch.
    cards = [region for _, region in shown]
    more_before = found[size - 1][1] if len(found) > size else ""
    # New cards are pushed one by one, so the feed as a whole is rarely drawn again.
    template = "table/feed_page.html" if before else "table/feed.html"
    return snapshot.render(template, [FEED], cards, cards=cards, more_before=more_before)


def cards_for(snapshot: Snapshot, seat: Seat, roll_ids: Sequence[int]) -> list[tuple[Card, Region]]:
    cards = [card for card in snapshot.cards(roll_ids) if can_see(seat, card.roll) and not seat.is_display]
    return [(card, Region(region_ids(card)[0], _card, (card.roll.id, seat.id))) for card in cards]


def unsettled_cards(snapshot: Snapshot, seat: Seat) -> list[Region]:
    """Return the regions of the open or waiting cards, whose buttons can change without a write to the card."""
    ids = {*snapshot.open_rolls, *(prompt.roll_id for prompt in snapshot.prompts)}
    return [region for _, region in cards_for(snapshot, seat, sorted(ids))]


def region_ids(card: Card) -> tuple[str, str]:
    return f"card-{card.roll.slug}", f"buttons-{card.roll.slug}"


def rolls_shown_by(regions: Iterable[Region]) -> list[int]:
    return [pk for region in regions if region.draw is _buttons and isinstance(pk := region.audience[0], int)]


def own_characters(snapshot: Snapshot, seat: Seat) -> list[Sheet]:
    """Return the sheets that a seat can react with. The GM's include the table's, if the game gives it a reaction."""
    own = [sheet for pk in snapshot.party if (sheet := snapshot.sheets[pk]).seat_id == seat.id]
    steps_in = seat.is_gm and any(TABLE in move.sheets for move in snapshot.game.reactions.values())
    return [*own, snapshot.table_sheet] if steps_in else own


def _card(snapshot: Snapshot, roll_id: int, seat_id: int) -> Fragment | None:
    [card] = snapshot.cards([roll_id])
    buttons = Region(region_ids(card)[1], _buttons, (roll_id, seat_id))
    body = snapshot.draw(Region(buttons.id, _body, (roll_id, line_permissions(snapshot.seats[seat_id], card))))
    folded = cards_for(snapshot, snapshot.seats[seat_id], card.folded)
    return body and Fragment(body.html, body.topics, (buttons, *(region for _, region in folded)))


def _body(snapshot: Snapshot, roll_id: int, rights: LinePermissions) -> Fragment:
    [card] = snapshot.cards([roll_id])
    buttons = Region(region_ids(card)[1], _buttons)
    folded = [Region(region_ids(each)[0], _card) for each in snapshot.cards(card.folded)]
    return snapshot.render(
        "moves/card.html", (card.roll.topic, FEED), card=card, permissions=rights, buttons=buttons, folded=folded
    )


def _buttons(snapshot: Snapshot, roll_id: int, seat_id: int) -> Fragment | None:
    [card], seat = snapshot.cards([roll_id]), snapshot.seats[seat_id]
    own = own_characters(snapshot, seat) if card.open else []
    row = snapshot.draw(Region("", _row_of_buttons, (roll_id, card_permissions(seat, card, own))))
    return row and Fragment(row.html, tuple(card_topics(snapshot.campaign.ruleset_id, card, own)))


def _row_of_buttons(snapshot: Snapshot, roll_id: int, rights: CardPermissions) -> Fragment:
    [card] = snapshot.cards([roll_id])
    return snapshot.render("moves/buttons.html", [], card=card, roll=card.roll, permissions=rights)
