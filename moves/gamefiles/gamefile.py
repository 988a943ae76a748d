"""Reading a game file, with errors that give the key's path and what was expected."""

import re
import tomllib
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from moves.engine.schema.amounts import REFERENCE
from moves.engine.schema.game import Game
from moves.gamefiles.check import check_ready_made, crosscheck
from moves.gamefiles.encoding import decode
from moves.gamefiles.lines import line_of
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
    """A new file, with every check."""
    game = load(source)
    _refuse_any(source, check_ready_made(game))
    return game


@lru_cache(maxsize=16)
def load(source: str) -> Game:
    """A file that may have been stored by an earlier release. A check that gets stricter belongs in `parse`."""
    if len(source) > LARGEST_FILE:
        raise BadGame(f"A game file can be {LARGEST_FILE:,} characters at most.")
    try:
        game = Game.model_validate(tomllib.loads(source))
    except tomllib.TOMLDecodeError as error:
        raise BadGame(f"This is not valid TOML: {error}.") from None
    except RecursionError:
        raise BadGame("This file is nested too deeply.") from None
    except ValidationError as error:
        raise BadGame(
            *(_located(source, _explain(each, error.errors())) for each in error.errors()[:MOST_PROBLEMS])
        ) from None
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


def path_of(error: ErrorDetails) -> str:
    parts = [part for part in error["loc"] if not re.fullmatch(r"<.*>|\[key\]", str(part))]
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts).lstrip(".")


def _explain(error: ErrorDetails, errors: list[ErrorDetails]) -> str:
    path = path_of(error)
    given = error["input"]
    # Python refuses to write out a number of thousands of digits.
    shown = isinstance(given, str | float) or (isinstance(given, int) and abs(given) < 10**20)
    found = f", found {given!r}" if shown else ""
    match error["type"]:
        case "missing":
            return f"{path}: expected this key, but it is missing"
        case "extra_forbidden":
            missing = [
                str(e["loc"][-1]) for e in errors if e["type"] == "missing" and e["loc"][:-1] == error["loc"][:-1]
            ]
            typo = str(error["loc"][-1])
            close = get_close_matches(typo, missing, 1) or get_close_matches(typo, _every_key() - {typo}, 1)
            return f"{path}: unknown key" + (f"; did you mean '{close[0]}'?" if close else "")
        case "union_tag_invalid" | "union_tag_not_found":
            known = re.sub("[<>']", "", str(error.get("ctx", {}).get("expected_tags", "")))
            return f"{path}: expected a step with 'say', 'ask' or 'do'" + (f", one of: {known}" if known else "")
        case "string_pattern_mismatch":
            return f"{path}: expected {_shape(str(error['ctx']['pattern']))}{found}"
    message = re.sub(r"^Value error, ", "", error["msg"])
    return f"{path}: {re.sub(r'^(Input|String|List|Dictionary) should (be|have)', 'expected', message)}{found}"


@cache
def _every_key() -> set[str]:
    schema = Game.model_json_schema()
    return {key for each in (schema, *schema["$defs"].values()) for key in each.get("properties", {})}


def _shape(pattern: str) -> str:
    shapes = {
        REFERENCE: "a number or a reference such as 'target.armor'",
        "^#": "a colour such as '#6d5bd0'",
        ")?d(": "dice such as '2d6', up to 10d100",
        "http": "a web address",
    }
    return next((shape for part, shape in shapes.items() if part in pattern), "a key of a-z, 0-9 and _")
