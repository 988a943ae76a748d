"""Finding the line of a key in TOML text, which the parser does not keep."""

import re

_KEY = r"[\w\"'. -]+"


def line_of(source: str, path: str) -> int | None:
    """Return the number of the line that matches the most of a path such as "moves.defend.steps[0].to"."""
    wanted = re.sub(r"\[\d+\]", "", path).split(".")
    best, depth = None, 0
    table: list[str] = []
    for number, line in enumerate(source.split("\n"), 1):
        if header := re.match(rf"\s*\[\[?({_KEY})\]", line):
            here = table = _parts(header[1])
        elif key := re.match(rf"\s*({_KEY})=", line):
            here = table + _parts(key[1])
        else:
            continue
        shared = min(len(here), len(wanted))
        if here[:shared] == wanted[:shared] and shared > depth:
            best, depth = number, shared
    return best


def _parts(dotted: str) -> list[str]:
    return [part.strip(" \"'") for part in dotted.split(".")]
