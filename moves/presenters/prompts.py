"""A prompt that is waiting, as its card shows it."""

from dataclasses import dataclass

from moves.engine import cards
from moves.engine.actions.prompts import AnswerPrompt
from moves.engine.choices import is_written
from moves.engine.questions import Question
from moves.engine.resolve import resolve
from moves.engine.schema.steps import Pick
from moves.engine.state import Author, Play, PromptState
from sheets.domain.schema import TABLE
from sheets.domain.state import Sheet


@dataclass(frozen=True)
class Waiting:
    prompt: PromptState
    sheet: Sheet  # the sheet whose player has to answer
    # Only a question that does not depend on the sheets is drawn on the card; others open in a dialog.
    question: Question | None = None
    decline: str = ""  # the label of the button that passes on the prompt
    for_the_gm: bool = False  # whether it offers only moves that are the GM's to choose

    @property
    def for_a_player(self) -> bool:
        """Whether it waits for a seat's own character. It is then answered on its card, even if that seat is a GM."""
        return not self.for_the_gm and self.sheet.in_party and self.sheet.seat_id is not None

    @property
    def who(self) -> str:
        return "the GM" if self.for_the_gm or self.sheet.kind == TABLE else self.prompt.name


def build_waiting(play: Play, prompt: PromptState) -> Waiting:
    offered = [play.game.moves[key] for key in prompt.moves if key in play.game.moves]
    usual = "Skip the question" if not prompt.moves else "No thanks" if prompt.passable else "Let it go"
    decline = next((move.decline for move in offered if move.decline), usual)
    for_the_gm = len(offered) == len(prompt.moves) > 0 and all(move.gm for move in offered)
    return Waiting(prompt, cards.asked(prompt, play.sheets), _question(play, prompt), decline, for_the_gm)


def _question(play: Play, prompt: PromptState) -> Question | None:
    question = None if prompt.moves or prompt.for_dice else cards.question_of(play, prompt, {})
    if question is None or (isinstance(question.step, Pick) and (not is_written(question.step) or question.step.once)):
        return None
    if question.has_consequences:
        return resolve(play.game, play.state, AnswerPrompt(prompt.id), None, Author()).marked_questions()[0]
    return question
