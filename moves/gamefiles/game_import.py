"""A game from whatever a GM uploads or pastes: a game file of ours, or Foundry's files."""

import re
from collections.abc import Mapping

from moves.gamefiles import gamefile
from moves.gamefiles.foundry.game import convert
from sheets.domain.refusal import Refusal

_OURS = re.compile(r"^\s*(format\s*=|\[sheets[.\]]|sheets\.)", re.M)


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
    return convert(files, title)
