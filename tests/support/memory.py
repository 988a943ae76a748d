"""A table that is only the engine's state, with no database. It has the same words as the one in `cast`."""

from dataclasses import replace

from moves.engine import cards
from moves.engine.actions import corrections, creation, prompts, roll_calls, sessions
from moves.engine.actions.making import MakeMove
from moves.engine.creation import preview_sheet
from moves.engine.dice import RandomDice, RealDice
from moves.engine.known_moves import tick_move
from moves.engine.resolve import resolve
from moves.engine.state import Author, Play, TableState
from moves.gamefiles import gamefile
from sheets.domain import bookkeeping
from sheets.domain.history import RowId
from sheets.domain.schema import CHARACTER, TABLE, ItemSpec, ModifierSpec
from sheets.domain.turns import with_derived_tracks
from tests.support.actors import BaseActor
from tests.support.cast import source_of

GM = Author("GM", gm=True)


class Table:
    def __init__(self, game, source=None):
        self.game = gamefile.load(source or source_of(game))
        self.state, self.records, self._first_card = TableState({}), [], 0
        self.gm = self._blank(TABLE, "GM", GM)
        for kind in (kind for kind, spec in self.game.sheets.items() if spec.always):
            self.add(kind, self.game.sheets[kind].name)

    @property
    def sheets(self):
        return self.state.sheets

    def state_about(self, cards):
        return self.state

    def resolves(self, action, author=GM, dice=None):
        resolution = resolve(self.game, self.state, action, dice or RealDice([]), author)
        if resolution.refusal:
            raise resolution.refusal
        self.state, self.records = resolution.state, [*self.records, *resolution.records]
        return resolution

    def edits(self, change):
        """A change by hand, given as a function of a ledger."""
        play = Play(self.game, self.state, GM)
        change(play)
        self.state = play.state
        self.resolves(prompts.LapsePrompts())

    def seat(self, name, ready_made, seat=None):
        ready = self.game.ready_made[ready_made]
        return self._create(ready.name, ready.playbooks, ready.answers, seat, ready.dice)

    def create(self, name, playbooks, **replies):
        return self._create(name, playbooks, replies, None)

    def add(self, kind, name, hidden=False, **values):
        actor = self._blank(kind, name, GM, hidden=hidden)
        self.edits(lambda ledger: bookkeeping.add_starting_gear(ledger, actor.sheet))
        return actor.has(**values)

    def starts_a_session(self):
        self._first_card = self.state.next_id
        self.resolves(sessions.StartSession())

    def ends_the_session(self):
        self.resolves(sessions.EndSession(self._first_card))

    def ends_a_session(self):
        self.starts_a_session()
        self.ends_the_session()

    def _create(self, name, playbooks, replies, seat, faces=()):
        before, seat = self.state, seat or len(self.sheets)
        actor = self._blank(CHARACTER, name, Author(name), seat_id=seat, playbooks=list(playbooks))
        try:
            self.resolves(
                creation.CreateCharacter(actor.id, playbooks, replies=replies),
                dice=RealDice(faces) if faces else RandomDice(),
            )
        except Exception:
            self.state = before
            raise
        return actor

    def _blank(self, kind, name, author, **fields):
        sheet = replace(preview_sheet(self.game, kind, len(self.sheets) + 1, name), **fields)
        self.state = replace(self.state, sheets=self.sheets | {sheet.id: sheet})
        self.put(with_derived_tracks(sheet, Play(self.game, self.state, GM).turn))
        return Actor(self, sheet.id, author)

    def put(self, sheet):
        self.state = replace(self.state, sheets=self.sheets | {sheet.id: sheet})


class Actor(BaseActor):
    def __init__(self, table, sheet_id, author):
        self.table, self.id, self.author = table, sheet_id, author

    @property
    def seat(self):
        return self.sheet.seat_id

    @property
    def by_gm(self):
        return Actor(self.table, self.id, GM)

    @property
    def overruled(self):
        return Actor(self.table, self.id, replace(GM, overrides=True))

    @property
    def waiting(self):
        state = self.table.state
        waiting = [each for each in state.prompts.values() if each.present]
        return sorted((each for each in waiting if cards.asked(each, state.sheets).id == self.id), key=lambda p: p.id)

    def has(self, **values):
        for key, value in values.items():
            self._edit(bookkeeping.set_number, key, value)
        return self

    def bonds_with(self, other, text):
        self._edit(bookkeeping.add_bond, other.sheet, text)
        return self.sheet.bonds[-1]

    def resolves(self, bond):
        self._edit(bookkeeping.resolve_bond, bond.id)

    def takes_on(self, **modifier):
        self._edit(bookkeeping.add_modifier, ModifierSpec(**modifier))

    def ends(self, modifier):
        self._edit(bookkeeping.end_modifier, modifier.id)

    def becomes(self, flag):
        self._edit(bookkeeping.set_flag, flag, True)

    def is_deleted(self):
        self.table.put(replace(self.sheet, deleted=True))
        self.table.resolves(prompts.LapsePrompts())

    def is_hidden(self, renamed):
        self.table.put(replace(self.sheet, hidden=True, name=renamed))
        self.table.resolves(prompts.LapsePrompts())

    def is_revealed(self):
        self.table.put(replace(self.sheet, hidden=False))

    def learns(self, move):
        self.table.edits(lambda ledger: tick_move(ledger, self.table.game, self.sheet, move, "move", True))

    def advances(self, move):
        self.table.edits(lambda ledger: tick_move(ledger, self.table.game, self.sheet, move, "advanced", True))

    def gains(self, name, **fields):
        listed = [item for item in self.sheet.spec.gear.items.values() if item.name == name]
        self._edit(bookkeeping.add_gear, listed[0] if listed else ItemSpec(name=name))
        return self.changes(name, **fields)

    def changes(self, name, **fields):
        item = self.item(name)
        extras = {key: fields.pop(key) for key in list(fields) if key in self.sheet.spec.gear.extras}
        if "tags" in fields:
            fields["tags"] = fields["tags"].split(", ")
        row = RowId("gear", self.id, item.id)
        self.table.edits(lambda ledger: ledger.set(row, **fields, extras=item.extras | extras))
        return item

    def makes(self, move, *faces, on=None, offer=None, dice=None, ask_for_help=False, **plan):
        plan = self._plan(move, offer=offer, on=on, **plan)
        action = MakeMove(self.id, move, plan, offer and offer.id, on and on.id, ask_for_help)
        return Made(self.table, self.table.resolves(action, self.author, dice or RealDice(faces)).card.id)

    def throws(self, *faces, prompt=None):
        waiting = prompt or next(prompt for prompt in self.waiting if prompt.for_dice)
        self.table.resolves(prompts.ThrowGathered(waiting.id), self.author, RealDice(faces))

    def calls_on(self, other, move, **replies):
        self.table.resolves(roll_calls.CallForRoll(other.id, move, replies=replies), self.author)

    def corrects(self, made, **replies):
        self.table.resolves(corrections.CorrectStakes(made.id, replies=replies), self.author)

    def rules(self, made, tier):
        self.table.resolves(corrections.RuleTier(made.id, tier), self.author)

    def _answer(self, prompt, replies):
        action = prompts.AnswerPrompt(prompt.id, replies is None, replies=replies or {})
        self.table.resolves(action, self.author, RandomDice())

    def _edit(self, change, *arguments):
        self.table.edits(lambda ledger: change(ledger, self.sheet, *arguments))


class Made:
    """A move's card, read afresh each time."""

    def __init__(self, table, card_id):
        self.table, self.id = table, card_id

    @property
    def state(self):
        return self.table.state.cards[self.id]

    @property
    def result(self):
        """The total as the card shows it, which in an opposed roll is the roller's own, and the tier."""
        card, result = self.state, self.state.result
        if not (result and card.faces):
            return 0, ""
        against = cards.reader_of(card).read(card.dice, card.faces).values.number("opposing")
        against += sum(each.amount for each in card.bonuses if each.opposing)
        return result.total + against, result.tier

    @property
    def lines(self):
        records, event = self.table.records, self.state.event
        cancelled = {each for record in records for each in record.cancels}
        standing = [each for each in records if event in (each.event, each.thread) and each.event not in cancelled]
        return [line for record in standing for line in record.lines]

    @property
    def text(self):
        answers = [line for _, lines in self.state.shown.values() for line in lines]
        return "\n".join([*answers, *(line.text for line in self.lines)])
