"""Check that each ready-made character can be created from the answers that the file gives."""

from moves.engine.actions.creation import CreateCharacter
from moves.engine.creation import preview_sheet
from moves.engine.dice import RealDice
from moves.engine.resolve import resolve
from moves.engine.schema.game import Game
from moves.engine.state import Author, TableState
from sheets.domain.schema import CHARACTER, TABLE


def check_ready_made(game: Game) -> list[str]:
    problems = []
    for key, ready in game.ready_made.items():
        playbooks = [book for book in ready.playbooks if book in game.playbooks]
        table = TableState(
            {1: preview_sheet(game, TABLE, 1), 2: preview_sheet(game, CHARACTER, 2, ready.name, playbooks)}
        )
        dice = RealDice(ready.dice) if ready.dice else None
        made = resolve(game, table, CreateCharacter(2, ready.playbooks, replies=ready.answers), dice, Author())
        # Report a missing answer, any refusal when the file gives the dice, and a refusal that came before any change
        # was made, which is about the choice of playbooks.
        wrong = [each.refusal for each in made.problems if each.unanswered or dice or not made.records[0].changes]
        problems += [f"ready_made.{key}: {refusal}" for refusal in wrong[:1]]
    return problems
