"""What a sheet can be asked and told in a test, whether its table is in memory or in the database."""

from dataclasses import replace

from moves.engine.actions.making import MakeMove
from moves.engine.actions.prompts import AnswerPrompt
from moves.engine.draft import Plan
from moves.engine.known_moves import triggered_moves
from moves.engine.resolve import resolve


class BaseActor:
    """Its table has a `game`, `sheets` and `state_about`. Subclasses say what is `waiting`, and how things get done."""

    @property
    def ref(self):
        return f"sheet:{self.id}"

    @property
    def sheet(self):
        return self.table.sheets[self.id]

    def __getitem__(self, key):
        sheet = self.sheet
        return (sheet.stats.get(key) or sheet.tracks[key]).value

    def item(self, name):
        return next(item for item in self.sheet.gear if item.name == name)

    @property
    def modifiers(self):
        return [(each.label, each.bonus) for each in self.sheet.modifiers]

    @property
    def triggered_moves(self):
        return list(triggered_moves(self.table.game, self.sheet))

    @property
    def offered(self):
        return [move for prompt in self.waiting for move in prompt.moves]

    @property
    def question(self):
        return self._question(self._asked)

    def previews(self, move, using=(), extra=0, secret=False, turn="", offer=None, on=None, **replies):
        """What the move's dialog would show."""
        action = MakeMove(self.id, move, Plan(replies, {}, extra, secret, turn), offer and offer.id, on and on.id)
        preview = self._preview(action)
        if using:
            switched = {each.id: True for each in preview.draft.pool.switches if each.modifier.label in using}
            assert len(switched) == len(using), f"{using} was not offered"
            return self._preview(replace(action, plan=replace(action.plan, switched=switched)))
        return preview

    def drafts(self, move, **plan):
        return self.previews(move, **plan).draft

    def takes(self, move, *faces, **plan):
        """Make a move that was offered."""
        offer = next(prompt for prompt in reversed(self.waiting) if move in prompt.moves)
        return self.makes(move, *faces, offer=offer, **plan)

    def answers(self, *reply, prompt=None, **blanks):
        prompt = prompt or self._asked
        question = self._question(prompt)
        key = question.key if question else ""
        return self._answer(prompt, {key: reply} | {f"{key}.{option}": text for option, text in blanks.items()})

    def passes(self):
        return self._answer(self.waiting[-1], None)

    def _plan(self, move, using=(), extra=0, secret=False, turn="", offer=None, on=None, **replies):
        if using:
            return self.drafts(move, using=using, extra=extra, secret=secret, offer=offer, on=on, **replies).plan
        return Plan(replies, {}, extra, secret, turn)

    @property
    def _asked(self):
        return next(each for each in reversed(self.waiting) if not each.moves)

    def _question(self, prompt):
        return next(iter(self._preview(AnswerPrompt(prompt.id)).questions), None)

    def _preview(self, action):
        about = [pk for pk in [getattr(action, "reacts_to", None)] if pk]
        return resolve(self.table.game, self.table.state_about(about), action, None, self.author)
