"""The checks of a whole game file, put in the words of the forms."""

import re
import tomllib
from collections.abc import Sequence
from typing import NamedTuple

from moves.engine.schema.game import Game
from moves.gamefiles import gamefile
from moves.gamefiles.editing.rewriting import rewritten
from moves.gamefiles.lines import line_of
from tablekit.builder.forms.part import Path, remove_at

MOST_NAMED = 10


class Problem(NamedTuple):
    path: Path
    message: str
    line: int | None

    @classmethod
    def of(cls, text: str) -> "Problem":
        """Parse one of `gamefile`'s error messages, which has the form "path: message (line 3)"."""
        line = re.search(r"\((?:at )?line (\d+)[^()]*\)\.?$", text)
        where = re.match(r"(\S+): ", text)
        message = text[where.end() if where else 0 : line.start() if line else None].strip().rstrip(".")
        path = tuple(re.findall(r"[^.\[\]]+", where[1])) if where else ()
        sentence = message[:1].upper() + message[1:] + "." * (not message.endswith("?"))
        return cls(path, sentence, int(line[1]) if line else None)


class Checked(NamedTuple):
    source: str
    game: Game
    left_out: list[str]  # These are the names of the ready-made characters that can no longer be made.


def checked(source: str) -> Checked:
    """Check a file that a form has written, and mend the two things that no form asks about.

    A file that now needs format 2 is moved to it, and ready-made characters that no longer fit are removed.
    """
    try:
        return Checked(source, gamefile.parse(source), [])
    except gamefile.BadGame as bad:
        document, paths = tomllib.loads(source), [Problem.of(each).path for each in bad.problems]
        if document["format"] == 1 and "format = 2" in str(bad):
            return checked(rewritten(source, document | {"format": 2}))
        if any(path[:1] != ("ready_made",) for path in paths):
            raise
    names = [document["ready_made"][key]["name"] for key in dict.fromkeys(path[1] for path in paths)]
    for path in paths:
        remove_at(document, path[:2])
    mended = checked(rewritten(source, document))
    return mended._replace(left_out=[*names, *mended.left_out])


def roll_name(key: str) -> str:
    return f"The {key.replace('_', ' ')} roll"


def place_of(game: Game, source: str, path: Path) -> str:
    """Return the name of the part that a path leads into, with its line unless it is a roll or a move."""
    part, key = (*path, "", "")[:2]
    if part == "rolls":
        return roll_name(key)
    if part == "moves" and key in game.moves:
        return game.moves[key].name
    named = getattr(getattr(game, part).get(key), "name", "") if part in ("playbooks", "sheets", "tables") else ""
    words = {"creation": "Making a character", "rules": "The rules reference", "lists": "A list of options"}
    line = line_of(source, ".".join(each for each in path if not each.isdigit()))
    return f"{named or words.get(part, 'The game file')} (line {line} of the game file)"


def still_needed(names: Sequence[str]) -> str:
    names = [*dict.fromkeys(names)]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return f"Something else still needs this, and has to be changed first: {', '.join(names[:MOST_NAMED])}{more}."
