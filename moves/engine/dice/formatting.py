"""A roll's score as its players think of it, such as "7 against STR 11" or "2 successes"."""

import re

from moves.engine.dice.outcome import Reading
from moves.engine.schema.rolls import PLACEHOLDER, RollSpec
from sheets.domain.formatting import plain, shown


def say(roll: RollSpec, reading: Reading, stat: str) -> str:
    """Return the score in the game's words, or "" if the game shows it as a bare number."""

    def words(found: re.Match[str]) -> str:
        if found[1] == "stat":
            return stat
        number = reading.values.number(found[1])
        text = shown(number, roll.show) if found[1] == "score" else plain(number)
        return text if found[2] is None else f"{text} {found[2 if number == 1 else 3]}"

    return PLACEHOLDER.sub(words, roll.shown or ("" if roll.show == "plain" else "{score}"))
