"""A game from whatever a GM uploads or pastes: a game file of ours, or Datasworn's or Foundry's files."""

import re
from collections.abc import Mapping

from moves.gamefiles import gamefile
from moves.gamefiles.datasworn import game as datasworn
from moves.gamefiles.foundry import game as foundry
from sheets.domain.refusal import Refusal

_OURS = re.compile(r"^\s*(format\s*=|\[sheets[.\]]|sheets\.)", re.M)
_DATASWORN = '"datasworn_version"'


def game_in(files: Mapping[str, str], title: str = "") -> tuple[str, list[str]]:
    """The game file's text, and what was repaired, guessed or left out on the way."""
    files = {name: text for name, text in files.items() if text.strip()}
    if not files:
        raise Refusal("There is nothing in that. Choose a file, or paste its text.")
    if ours := [name for name, text in files.items() if _OURS.search(text)]:
        if len(files) > 1:
            raise Refusal(f"{ours[0]} is a whole game already, so give it alone.")
        gamefile.parse(files[ours[0]])
        return files[ours[0]], []
    if not (sworn := [name for name, text in files.items() if _DATASWORN in text]):
        return foundry.convert(files, title)
    if others := [name for name in files if name not in sworn]:
        raise Refusal(f"{sworn[0]} is a Datasworn file and {others[0]} is not, so they cannot make one game.")
    return datasworn.convert(files, title)
