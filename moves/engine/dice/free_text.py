"""The words that people type around dice. Each is turned into the notation, or refused with the spelling that works."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from sheets.domain.refusal import Refusal

_PREFIX = re.compile(r"\s*(?:(/gmroll)|/roll|/r|!r)(?![a-ce-vx-z])", re.I)
_BEFORE_A_HASH = re.compile(r"(?:\[[^\[\]]*\]|[^#])*")
_REPEATS = re.compile(r"\s*([0-9]{1,3})\s*[x×]\s*(?=[0-9d{(])", re.I)
_OTHER_LANGUAGES = re.compile(r"(?<![^\W\d])[wдк](?=[0-9%])", re.I)
_DICE = r"(?<![^\W\d])[0-9]*d(?:[0-9]|%|f\b)"
_EDGE_WORD = r"(?:with\s+)?(adv|dis)(?:antage|adv|advantage)?(?![\w'’-])"
_EDGE = re.compile(rf"(?<=[0-9%\]])\s+{_EDGE_WORD}|\s{_EDGE_WORD}\s*$", re.I)
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_SIZE = "|".join(["[0-9]+", *_NUMBERS])
_CUT = re.compile(
    rf"(?<=[0-9%!}})])\s+(keep|drop)\s+(?:the\s+)?(?:({_SIZE})\s+)?(highest|lowest|high|low)\b(?:\s+({_SIZE})(?!\w))?",
    re.I,
)
_WORDS = r"(?<=[0-9%!])\s+([^\W\d_]{2,}(?:\s[^\W\d_]+){0,3})"
_LABEL = re.compile(rf"{_WORDS}(?=\s*[+\-−–]\s*{_DICE}|(?:\s*\+|\s[\-−–])\s*[0-9])", re.I)
_LAST_LABEL = re.compile(rf"{_WORDS}\s*$")
_PART_OF_A_ROLL = re.compile(
    rf"{_DICE}|[+*×<>=]\s*[0-9]|\s[\-−–]\s*[0-9]|\b{_EDGE_WORD}|\b(keep|drop)\s+(the\s+)?([0-9]|high|low|best|worst)"
    r"|\b(re-?roll\w*|explod\w*|k[hl]?[0-9]+|k[hl]|d[hl][0-9]*|cs)\b|\b(plus|minus|times|x)\s*[0-9]|^[kd]\b",
    re.I,
)
# Spellings that tools read differently, or that Tablekit lacks, each with what to write.
_ADVICE = {
    r"[0-9]![!p]": "Tools differ on “!!” and “!p”. Write one “!”, as in 3d6!, for a die that adds another.",
    r"![<>=][0-9]|!<=": "Tools differ on a number after “!”. Write 5d10!cs>=8 to explode and count successes.",
    r"d[0-9]+\w*\s*[<>]\s*[0-9]": "Tools differ on whether “>” includes the number. Write 5d10>=8, or 5d10cs>7.",
    r"d[0-9]+\s*x": "Tools differ on “x” after dice. Write 2d6*10 to multiply, or 2d6! to explode.",
    r"d[0-9]+(r|ro|rr)[0-9<>=]": "Free dice do not reroll. Roll, and then roll those dice again.",
    r"[+\-−–]\s*[0-9]+\s*[<>]": "Tools differ on a comparison after a bonus. Put it after the dice, as in d20>=10.",
    r"[0-9)]\s*/\s*[0-9]": "Tools round a division differently, so free dice do not divide.",
    r"d[0-9]+\s+(k[hl]?|d[hl])[0-9]*\b": "Write what to keep or drop with no space, as in 4d6kh3.",
}


class Typed(NamedTuple):
    body: str
    comment: str
    secret: bool
    repeats: int
    edge: str  # "adv", "dis" or nothing


def take_apart(text: str, stats: Collection[str]) -> Typed:
    text = text.replace("\N{FULLWIDTH NUMBER SIGN}", "#")
    roll = _BEFORE_A_HASH.findall(text)[0]
    comment, body = " ".join(text[len(roll) + 1 :].split()), unicodedata.normalize("NFKC", roll)
    prefix = _PREFIX.match(body)
    body = _OTHER_LANGUAGES.sub("d", body[prefix.end() :] if prefix else body).replace("≥", ">=").replace("≤", "<=")
    repeats = _REPEATS.match(body)
    body = _CUT.sub(_as_suffix, body[repeats.end() :] if repeats else body)
    if edge := _EDGE.search(body):
        body = body[: edge.start()] + body[edge.end() :]
    for stat in (found[1] for found in _LABEL.finditer(body) if found[1].casefold() in stats):
        raise Refusal(f"Write “+ {stat}” to add that stat, or “[{stat}]” for a label.")
    labelled = _LABEL.sub(_as_label, body)
    body = _LAST_LABEL.sub(_as_label, labelled) if labelled != body else body
    way = (edge[1] or edge[2]).lower() if edge else ""
    return Typed(body, comment, bool(prefix and prefix[1]), int(repeats[1]) if repeats else 1, way)


def _as_suffix(words: re.Match[str]) -> str:
    if re.search(r"(?<![0-9])1?d[0-9%]+!?$", words.string[: words.start()], re.I):
        raise Refusal(f"“{words[0].strip()}” follows a single die. For dice of several sizes, write {{d8, d6}}kh1.")
    size = (words[2] or words[4] or "1").lower()
    return f"{words[1][0]}{words[3][0]}{_NUMBERS.index(size) + 1 if size in _NUMBERS else size}"


def _as_label(words: re.Match[str]) -> str:
    return words[0] if _PART_OF_A_ROLL.search(words[1]) else f" [{words[1]}]"


def advice_on(body: str) -> str:
    return next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, body, re.I)), "")


def only_a_comment(words: str, body: str) -> str:
    """Return words that follow the dice without a “#” as a comment. Refuse them if they look like part of the roll."""
    if found := _PART_OF_A_ROLL.search(words):
        how = "Write the roll first, as in 1d8 + 2d6 + 1 adv, and put “#” before a comment."
        raise Refusal(f"Cannot read “{words[found.start() :].strip()}”. {advice_on(body) or how}")
    return " ".join(words.split())
