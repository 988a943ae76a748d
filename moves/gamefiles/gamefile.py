"""Reading a game file, with errors that give the key's path and what was expected."""

import tomllib
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from moves.engine.schema.game import Game
from moves.gamefiles.checks.game import crosscheck
from moves.gamefiles.checks.idle_steps import idle_steps
from moves.gamefiles.checks.links import broken_links
from moves.gamefiles.checks.ready_made import check_ready_made
from moves.gamefiles.checks.references import misread_references
from moves.gamefiles.checks.sheets import stats_of_one_name
from moves.gamefiles.encoding import decode
from moves.gamefiles.errors import explain
from moves.gamefiles.lines import line_of
from moves.gamefiles.trials.examples import example_problems
from sheets.domain.placeholders import BadPlaceholder
from sheets.domain.refusal import Refusal

BUNDLED = Path(__file__).parent.parent / "games"
LARGEST_FILE = 1_000_000
MOST_PROBLEMS = 20


class BadGame(Refusal):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED.glob("*.toml"))}


def read(path: Path, limit: int = LARGEST_FILE) -> str:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadGame(f"{path.name} can be {limit:,} bytes at most.")
    return decode(data)


def parse(source: str) -> Game:
    """Parse a new file, with every check."""
    game = load(source)
    checks = (stats_of_one_name, idle_steps, misread_references, broken_links, check_ready_made)
    _refuse_any(source, [problem for check in checks for problem in check(game)])
    return game


def play_examples(source: str) -> int:
    """Play the file's examples, refuse it if any fails, and return how many there are.

    This is not part of `parse`, because a house rule may well change how an example comes out.
    """
    game = load(source)
    _refuse_any(source, example_problems(game))
    return sum(len(move.examples) for move in game.moves.values())


@lru_cache(maxsize=16)
def load(source: str) -> Game:
    """Parse a file that an earlier release may have stored. A check that gets stricter belongs in `parse`."""
    if len(source) > LARGEST_FILE:
        raise BadGame(f"A game file can be {LARGEST_FILE:,} characters at most.")
    try:
        game = Game.read(tomllib.loads(source))
    except tomllib.TOMLDecodeError as error:
        reason = str(error).replace("Illegal character '\\n'", "A text has no closing quote")
        raise BadGame(f"This is not valid TOML: {reason}.") from None
    except RecursionError:
        raise BadGame("This file is nested too deeply.") from None
    except ValidationError as error:
        raise BadGame(*(_located(source, explain(each)) for each in error.errors()[:MOST_PROBLEMS])) from None
    except BadPlaceholder as error:
        raise BadGame(_located(source, str(error))) from None
    except ValueError:
        raise BadGame("This file has a number that is too long.") from None
    _refuse_any(source, crosscheck(game))
    return game


def _refuse_any(source: str, problems: list[str]) -> None:
    if problems:
        raise BadGame(*(_located(source, problem) for problem in problems[:MOST_PROBLEMS]))


def _located(source: str, problem: str) -> str:
    line = line_of(source, problem.partition(":")[0])
    return f"{problem} (line {line})" if line else problem
