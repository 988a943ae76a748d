"""A table and the people at it, acting through the service layer, so that tests read like play."""

from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client

from moves.engine.cards import asked
from moves.engine.dice import RealDice
from moves.engine.state import Author
from moves.models import Prompt, Roll
from moves.presenters.cards import build_cards
from moves.rulesets import bundled_sources, game_of, pin
from moves.selectors import load_table
from moves.services import corrections, creation, making, move_list, prompts, roll_calls, sessions, undo
from sheets.access.auth import sit
from sheets.domain.schema import ModifierSpec
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Campaign
from sheets.services import characters, deletion, entries, gear, numbers, seats, texts
from tests.support.actors import BaseActor

FROZEN = Path(__file__).parents[1] / "formats" / "1"
# A game that uses every part of the language.
MEDLEY = Path(__file__).with_name("medley.toml").read_text("utf-8")
_SERVICES = pytest.param("services", marks=pytest.mark.django_db)
# For a test among the rules' that is about undo, permissions or what is stored.
through_services = pytest.mark.parametrize("new_table", [_SERVICES], indirect=True)


def source_of(game):
    return MEDLEY if game == "medley" else bundled_sources()[game]


def browser_of(seat):
    client = Client()
    session = client.session
    sit(session, seat)
    session.save()
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return client


class Table:
    def __init__(self, game, source=None):
        self._run_by(seats.open_campaign(name="The Long Haul", ruleset=pin(source or source_of(game))))

    @classmethod
    def of(cls, campaign):
        table = cls.__new__(cls)
        table._run_by(campaign.seats.filter(is_gm=True).first())
        return table

    def _run_by(self, gm):
        self.slug, self.id, self.game = gm.campaign.slug, gm.campaign_id, game_of(gm.campaign.ruleset_id)
        self.gm = Actor(self, gm, gm.campaign.characters.get(kind="table").id)

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.id)

    @property
    def sheets(self):
        return load_sheets(self.campaign)

    def state_about(self, cards):
        return load_table(self.id, self.sheets, cards)

    def seat(self, name, ready_made, seat=None):
        seat = seat or seats.join(campaign=self.campaign, name=name)
        return Actor(self, seat, characters.created_by(creation.take_ready_made(Tap(seat), key=ready_made)))

    def create(self, name, playbooks, **replies):
        seat = seats.join(campaign=self.campaign, name=name)
        event = creation.create_character(Tap(seat), name=name, playbooks=playbooks, replies=replies)
        return Actor(self, seat, characters.created_by(event))

    def starts_a_session(self):
        return sessions.start_session(self.gm.tap)

    def ends_the_session(self):
        return sessions.end_session(self.gm.tap)

    def ends_a_session(self):
        self.starts_a_session()
        return self.ends_the_session()

    def add(self, kind, name, hidden=False, **values):
        event = characters.add_sheet(self.gm.tap, kind=kind, name=name, hidden=hidden, numbers=values)
        return Actor(self, self.gm.seat, characters.created_by(event))


class Actor(BaseActor):
    """A seat, acting as one sheet."""

    def __init__(self, table, seat, sheet_id, override=False):
        self.table, self.seat, self.id = table, seat, sheet_id
        self.tap = Tap(seat, override=override)
        self.author = Author(seat.name, seat.is_gm, override)

    @property
    def by_gm(self):
        return Actor(self.table, self.table.gm.seat, self.id)

    @property
    def overruled(self):
        return Actor(self.table, self.table.gm.seat, self.id, override=True)

    def has(self, **values):
        for key, value in values.items():
            numbers.set_number(self.tap, sheet_id=self.id, key=key, value=value)
        return self

    def adjusts(self, key, by):
        return numbers.adjust_number(self.tap, sheet_id=self.id, key=key, by=by)

    def bonds_with(self, other, text):
        entries.add_bond(self.tap, sheet_id=self.id, other_id=other.id, text=text)
        return self.sheet.bonds[-1]

    def resolves(self, bond):
        entries.resolve_bond(self.tap, sheet_id=self.id, bond_id=bond.id, resolved=True)

    def takes_on(self, **modifier):
        entries.add_modifier(self.tap, sheet_id=self.id, modifier=ModifierSpec(**modifier))

    def ends(self, modifier):
        return entries.end_modifier(self.tap, sheet_id=self.id, modifier_id=modifier.id)

    def becomes(self, flag):
        numbers.set_flag(self.tap, sheet_id=self.id, key=flag, on=True)

    def is_deleted(self):
        deletion.delete_sheet(self.table.gm.tap, sheet_id=self.id)

    def is_hidden(self, renamed):
        characters.set_hidden(self.table.gm.tap, sheet_id=self.id, hidden=True)
        texts.save_text(self.table.gm.tap, sheet_id=self.id, key="name", text=renamed, base=0)

    def is_revealed(self):
        characters.set_hidden(self.table.gm.tap, sheet_id=self.id, hidden=False)

    def learns(self, move):
        return move_list.set_box(self.tap, sheet_id=self.id, move=move, box="move", on=True)

    def advances(self, move):
        return move_list.set_box(self.tap, sheet_id=self.id, move=move, box="advanced", on=True)

    def gains(self, name, **fields):
        gear.add_gear(self.tap, sheet_id=self.id, name=name)
        return self.changes(name, **fields)

    def changes(self, name, **fields):
        item = self.item(name)
        for field, value in fields.items():
            gear.change_gear(self.tap, sheet_id=self.id, gear_id=item.id, field=field, value=str(value or ""))
        return item

    @property
    def waiting(self):
        sheets = self.table.sheets
        waiting = Prompt.objects.filter(character_id__in=sheets, present=True)
        return [each for each in waiting if asked(each.as_entry(), sheets).id == self.id]

    @property
    def latest_card(self):
        return Made(self.table, Roll.objects.get(character_id=self.id, latest=True).id)

    def makes(self, move, *faces, on=None, offer=None, dice=None, ask_for_help=False, **plan):
        event = making.make_move(
            self.tap,
            sheet_id=self.id,
            move=move,
            plan=self._plan(move, offer=offer, on=on, **plan),
            dice=dice or RealDice(faces),
            offer=offer.slug if offer else "",
            ask_for_help=ask_for_help,
            reacts_to=on.roll.slug if on else "",
        )
        return Made(self.table, Roll.objects.get(event=event).id)

    def calls_on(self, other, move, **replies):
        roll_calls.call_for_roll(self.tap, sheet_id=other.id, move=move, replies=replies)

    def corrects(self, made, **replies):
        corrections.correct_roll(self.tap, roll=made.roll.slug, replies=replies)

    def rules(self, made, tier):
        corrections.rule_tier(self.tap, roll=made.roll.slug, tier=tier)

    def _answer(self, prompt, replies):
        return prompts.answer(self.tap, prompt=prompt.slug, replies=replies)

    def throws(self, *faces, prompt=None):
        waiting = prompt or next(prompt for prompt in self.waiting if prompt.for_dice)
        return prompts.throw_gathered(self.tap, prompt=waiting.slug, dice=RealDice(faces))

    def undoes(self, what):
        return undo.take_back(self.tap, event=(what.roll.event if isinstance(what, Made) else what).slug)


class Made:
    """A move's card, read afresh each time."""

    def __init__(self, table, roll_id):
        self.table, self.id = table, roll_id

    @property
    def roll(self):
        return Roll.objects.get(pk=self.id)

    @property
    def state(self):
        return self.roll.as_card(frozenset())

    @property
    def card(self):
        return build_cards([self.roll], self.table.sheets)[0]

    @property
    def result(self):
        return self.card.total, self.roll.tier

    @property
    def text(self):
        answers = [line for _, lines in self.roll.answers.values() for line in lines]
        return "\n".join([*answers, *(note.text for note in self.card.notes)])
