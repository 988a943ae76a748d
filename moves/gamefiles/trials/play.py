"""Playing one move from start to end on a table of blank sheets, for `trygame` and for a game's examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from moves.engine import cards
from moves.engine.actions.making import MakeMove
from moves.engine.actions.prompts import AnswerPrompt, ThrowGathered
from moves.engine.dice import Dice, RandomDice, RealDice
from moves.engine.dice.formatting import say
from moves.engine.draft import Draft
from moves.engine.known_moves import move_of, triggered_moves
from moves.engine.questions import Question
from moves.engine.resolution import Resolution
from moves.engine.resolve import Action, Run, resolve
from moves.engine.schema.game import Game
from moves.engine.schema.steps import AskText, AskToggle, Pick
from moves.engine.state import CardState, Play, PromptState
from moves.gamefiles.errors import unknown
from moves.gamefiles.trials.table import ALLY, GM, TrialTable
from sheets.domain.formatting import plain
from sheets.domain.ledger import EventRecord, Line
from sheets.domain.parts import letters
from sheets.domain.refusal import Refusal

Answers = Mapping[str, bool | int | str | Sequence[int | str]]


@dataclass(frozen=True)
class ForcedMove(MakeMove):
    """Makes the first move of a trial, even if it is one that would normally have to be offered."""

    def carry_out(self, run: Run) -> None:
        if move := move_of(run.game, run.sheets[self.sheet_id], self.key):
            run.begin("move", move.name)
            self.play(run, move, {})


@dataclass
class Trial:
    table: TrialTable
    card_id: int = 0  # This is the card of the first move.
    records: list[EventRecord] = field(default_factory=list)
    unanswered: Answers = field(default_factory=dict)  # These answers wait for the dice while help is gathered.

    @classmethod
    def of(cls, game: Game, move: str, given: Mapping[str, bool | int | str]) -> "Trial":
        if move not in (known := {*game.moves, game.stat_move}):
            raise Refusal(unknown("The move", move, known, "the key of a move"))
        table = TrialTable(game, move)
        for name, value in given.items():
            table.set(name, value)
        return cls(table)

    @property
    def play(self) -> Play:
        return Play(self.table.game, self.table.state, GM)

    @property
    def card(self) -> CardState:
        return self.table.state.cards[self.card_id]

    @property
    def lines(self) -> list[Line]:
        cancelled = {event for record in self.records for event in record.cancels}
        return [line for record in self.records if record.event not in cancelled for line in record.lines]

    def score_of(self, card: CardState) -> str:
        """Return a card's score in the words that the card shows."""
        assert card.roll
        reading = cards.reading_of(self.play, card)
        return say(card.roll, reading, cards.stat_name(card, self.play.sheets[card.actor_id])) or plain(reading.score)

    @property
    def waiting(self) -> list[str]:
        """Return a line for each waiting prompt and each move that a track has triggered, with the key to give."""
        play = self.play
        lines = [
            f"{each.name}: {each.label} ({self._key_of(each) or ', '.join(each.moves) or 'dice'})"
            for each in play.waiting()
        ]
        full = [(sheet, pair) for sheet in play.sheets.values() for pair in triggered_moves(play.game, sheet).items()]
        return lines + [f"{sheet.name}: {move.name} ({key})" for sheet, (key, move) in full]

    def draft(self, key: str, answers: Answers) -> Draft:
        """Preview a move up to its dice. An unmet need or cost is ignored, since it does not change the dice."""
        unused = set(answers)
        preview = self._resolve(self._answered(self._action(key), answers, unused), None)
        self._require_answers(preview)
        if preview.draft is None:
            raise preview.refusal or Refusal(f"Nobody can make “{key}”.")
        _require_used(unused, preview)
        return preview.draft

    def make(
        self, key: str, answers: Answers, faces: Sequence[int | str] | None, *, gathers: bool = False
    ) -> CardState:
        """Make a move, and go on through every prompt that has an answer. Without `faces`, the dice are random."""
        return self._play(replace(self._action(key), ask_for_help=gathers), answers, faces)

    def throw(self, faces: Sequence[int | str]) -> None:
        """Throw the dice of the first move, once it has gathered its help."""
        self._play(ThrowGathered(next(each.id for each in self.play.waiting() if each.gathers)), self.unanswered, faces)

    def _play(self, start: Action, answers: Answers, faces: Sequence[int | str] | None) -> CardState:
        unused, left, first = set(answers), list(faces or ()), None
        action: Action | None = start
        while action:
            dice = RandomDice() if faces is None else RealDice(left, spare=True)
            done = self._resolve(self._answered(action, answers, unused), dice)
            self._require_answers(done)
            if done.refusal or not done.card:
                raise done.refusal or Refusal("Nobody can make that move.")
            self.table.state, left, first = done.state, left[len(done.dice) :], first or done
            self.card_id, self.records = self.card_id or done.card.id, [*self.records, *done.records]
            action = next((AnswerPrompt(each.id) for each in done.waits_on if self._key_of(each) in unused), None)
        assert first
        assert first.card
        if first.card.gathering:
            self.unanswered = {key: answers[key] for key in unused}
        else:
            _require_used(unused, first)
        if faces and left:
            raise Refusal(f"{len(faces)} dice were given, and this takes {len(faces) - len(left)}.")
        return self.table.state.cards[first.card.id]

    def _action(self, key: str) -> MakeMove:
        table, move = self.table, self.table.game.moves.get(key)
        if offer := next((each for each in self.play.waiting() if key in each.moves), None):
            return MakeMove(offer.character_id, key, offer=offer.id)
        if move and move.reacts and not self.card_id:
            raise Refusal(f"{move.name} changes another roll. Try it under 'then' in an example of that roll's move.")
        if move and move.reacts:
            return MakeMove(table.actor_id if move.reacts == "own" else table.ids[ALLY], key, reacts_to=self.card_id)
        sheet = table.state.sheets[table.actor_id]
        maker = sheet.id if not move or sheet.kind in move.sheets else table.ids[move.sheets[0]]
        return MakeMove(maker, key) if self.card_id else ForcedMove(maker, key)

    def _resolve(self, action: Action, dice: Dice | None) -> Resolution:
        return resolve(self.table.game, self.table.state, action, dice, GM)

    def _key_of(self, prompt: PromptState) -> str:
        question = None if prompt.moves or prompt.for_dice else cards.question_of(self.play, prompt, {})
        return question.key if question else ""

    def _answered(self, action: Action, answers: Answers, unused: set[str]) -> Action:
        """Return the action with its questions answered. An answer can add questions, so this previews after each."""
        while question := next((q for q in self._resolve(action, None).questions if q.key in unused), None):
            unused.remove(question.key)
            action = action.with_replies({question.key: self._reply(question, answers[question.key])})
        return action

    def _reply(self, question: Question, answer: bool | int | str | Sequence[int | str]) -> list[str]:
        if isinstance(question.step, AskToggle):
            return ["0" if str(answer).lower() in ("", "0", "no", "false") else "1"]
        if isinstance(question.step, AskText):
            return [str(answer)]
        words = str(answer).split(",") if isinstance(answer, int | str) else map(str, answer)
        given = [word.strip() for word in words if word.strip()]
        return [self._choice(question, word) for word in given] if isinstance(question.step, Pick) else given

    def _choice(self, question: Question, word: str) -> str:
        """Return the id of the choice that a word names.

        The word can be a choice's key or text, the kind of a sheet or a record, or the key of an item.
        """
        table, own = self.table, self.table.state.sheets.values()
        names = {
            letters(word),
            *(letters(item.name) for ref, item in table.game.shop.items() if ref.endswith(f":{word}")),
        }
        refs = {word, f"sheet:{table.ids.get(word)}", *(each.ref for sheet in own for each in sheet.records_of(word))}
        for choice in sorted(question.choices, key=lambda each: each.id not in refs):
            if choice.id in refs or letters(choice.text) in names:
                return choice.id
        raise Refusal(f"{question.key}: “{word}” is not among its choices ({_choices(question)}).")

    def _require_answers(self, resolution: Resolution) -> None:
        for problem in (each for each in resolution.problems if each.unanswered):
            question = next((q for q in resolution.questions if problem.refusal.field == f"a.{q.key}"), None)
            among = f", from {_choices(question)}" if question and question.choices else ""
            raise Refusal(f"{problem.refusal} Answer '{question.key}'{among}." if question else str(problem.refusal))


def _choices(question: Question) -> str:
    return ", ".join(each.text if ":" in each.id else each.id for each in question.choices) or "there are none"


def _require_used(unused: set[str], resolution: Resolution) -> None:
    if unused:
        asked = [question.key for question in resolution.questions]
        raise Refusal(unknown("The answers", min(unused), asked, "the key of a question that was asked"))
