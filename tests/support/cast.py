"""A table and the people at it, acting through the service layer, so that tests read like play."""

from pathlib import Path

from django.conf import settings
from django.test import Client

from moves.engine.dice import RealDice
from moves.engine.draft import Plan, draft_move
from moves.engine.repertoire import moves_of, triggered_moves
from moves.engine.scene import Scene
from moves.models import Prompt, Roll
from moves.presenters.cards import build_cards
from moves.rulesets import bundled_sources, game_of, pin
from moves.selectors import question_of, scene_of
from moves.services import creating, making, move_list, prompts, sessions, throwing, undoing
from sheets.access.auth import sit
from sheets.journal import Tap
from sheets.journal.loading import load_sheets
from sheets.models import Campaign
from sheets.services import characters, entries, gear, numbers, seats

FROZEN = Path(__file__).parents[1] / "formats" / "1"


def browser_of(seat):
    client = Client()
    session = client.session
    sit(session, seat)
    session.save()
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return client


class Table:
    def __init__(self, game, source=None):
        self._run_by(seats.open_campaign(name="The Long Haul", ruleset=pin(source or bundled_sources()[game])))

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

    def seat(self, name, ready_made, seat=None):
        seat = seat or seats.join(campaign=self.campaign, name=name)
        return Actor(self, seat, characters.created_by(creating.take_ready_made(Tap(seat), key=ready_made)))

    def create(self, name, playbooks, **replies):
        seat = seats.join(campaign=self.campaign, name=name)
        event = creating.create_character(Tap(seat), name=name, playbooks=playbooks, replies=replies)
        return Actor(self, seat, characters.created_by(event))

    def ends_a_session(self):
        sessions.start_session(self.gm.tap)
        return sessions.end_session(self.gm.tap)

    def add(self, kind, name, hidden=False, **values):
        event = characters.add_sheet(self.gm.tap, kind=kind, name=name, hidden=hidden, numbers=values)
        return Actor(self, self.gm.seat, characters.created_by(event))


class Actor:
    """A seat, acting as one sheet."""

    def __init__(self, table, seat, sheet_id, override=False):
        self.table, self.seat, self.id = table, seat, sheet_id
        self.tap = Tap(seat, override=override)
        self.ref = f"sheet:{sheet_id}"

    @property
    def by_gm(self):
        return Actor(self.table, self.table.gm.seat, self.id)

    @property
    def overruled(self):
        return Actor(self.table, self.table.gm.seat, self.id, override=True)

    @property
    def sheet(self):
        return self.table.sheets[self.id]

    def __getitem__(self, key):
        sheet = self.sheet
        return (sheet.stats.get(key) or sheet.tracks[key]).value

    def has(self, **values):
        for key, value in values.items():
            numbers.set_number(self.tap, sheet_id=self.id, key=key, value=value)
        return self

    def adjusts(self, key, by):
        return numbers.adjust_number(self.tap, sheet_id=self.id, key=key, by=by)

    def bonds_with(self, other, text):
        entries.add_bond(self.tap, sheet_id=self.id, other_id=other.id, text=text)
        return self.sheet.bonds[-1]

    def advances(self, move):
        return move_list.set_box(self.tap, sheet_id=self.id, move=move, box="advanced", on=True)

    def item(self, name):
        return next(item for item in self.sheet.gear if item.name == name)

    def gains(self, name, **fields):
        gear.add_gear(self.tap, sheet_id=self.id, name=name)
        return self.changes(name, **fields)

    def changes(self, name, **fields):
        item = self.item(name)
        for field, value in fields.items():
            gear.change_gear(self.tap, sheet_id=self.id, gear_id=item.id, field=field, value=str(value or ""))
        return item

    @property
    def modifiers(self):
        return [(each.label, each.bonus) for each in self.sheet.modifiers]

    @property
    def triggered_moves(self):
        return list(triggered_moves(self.table.game, self.sheet))

    @property
    def waiting(self):
        return list(Prompt.objects.filter(character_id=self.id, present=True))

    @property
    def latest_card(self):
        return Made(self.table, Roll.objects.get(character_id=self.id, latest=True).id)

    @property
    def offered(self):
        return [move for prompt in self.waiting for move in prompt.moves]

    @property
    def question(self):
        prompt = next(each for each in reversed(self.waiting) if not each.moves)
        return question_of(prompt, scene_of(prompt.roll, self.table.sheets, prompt.roll.prompts.all()), {})

    def drafts(self, move, using=(), extra=0, secret=False, **replies):
        scene = Scene(self.table.game, self.table.sheets, self.sheet)
        spec = moves_of(self.table.game, self.sheet)[move]
        switches = draft_move(scene.knowing(), move, spec, Plan(replies)).pool if using else None
        on = {s.id: True for s in switches.switches if s.modifier.label in using} if switches else {}
        assert len(on) == len(using), f"{using} was not offered"
        self._plan = Plan(replies, on, extra, secret)
        return draft_move(scene, move, spec, self._plan)

    def makes(self, move, *faces, on=None, offer="", dice=None, ask_for_help=False, **plan):
        self.drafts(move, **plan)
        event = making.make_move(
            self.tap,
            sheet_id=self.id,
            move=move,
            plan=self._plan,
            dice=dice or RealDice(faces),
            offer=offer,
            ask_for_help=ask_for_help,
            reacts_to=on.roll.slug if on else "",
        )
        return Made(self.table, Roll.objects.get(event=event).id)

    def takes(self, move, *faces, **plan):
        """Make a move that was offered."""
        offer = next(prompt for prompt in reversed(self.waiting) if move in prompt.moves)
        return self.makes(move, *faces, offer=offer.slug, **plan)

    def answers(self, *reply, prompt=None, **blanks):
        prompt = prompt or next(each for each in reversed(self.waiting) if not each.moves)
        key = question_of(prompt, scene_of(prompt.roll, self.table.sheets, prompt.roll.prompts.all()), {}).prompt.key
        replies = {key: reply} | {f"{key}.{option}": text for option, text in blanks.items()}
        return prompts.answer(self.tap, prompt=prompt.slug, replies=replies)

    def throws(self, *faces, prompt=None):
        waiting = prompt or next(prompt for prompt in self.waiting if prompt.for_dice)
        return throwing.throw_gathered(self.tap, prompt=waiting.slug, dice=RealDice(faces))

    def passes(self):
        return prompts.answer(self.tap, prompt=self.waiting[-1].slug, replies=None)

    def undoes(self, what):
        return undoing.take_back(self.tap, event=(what.roll.event if isinstance(what, Made) else what).slug)


class Made:
    """A move's card, read afresh each time."""

    def __init__(self, table, roll_id):
        self.table, self.id = table, roll_id

    @property
    def roll(self):
        return Roll.objects.get(pk=self.id)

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
