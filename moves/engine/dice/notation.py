"""Dice as players type them in other tools. Text is read whole or refused, never half-read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from sheets.domain.formatting import plain
from sheets.domain.parts import StatState
from sheets.domain.refusal import Refusal

MOST_CHARACTERS, MOST_DICE, MOST_SIDES = 200, 100, 1000

GRAMMAR = r"""
    start: sum EDGE? COMMENT?
    sum: SIGN? term (SIGN term)*
    term: (DICE | NUMBER | STAT | pool) LABEL*
    pool: "{" sum ("," sum)+ BRACE | "(" sum ("," sum)+ BRACKET

    SUFFIXES: /((k[hl]?|d[hl]?)[0-9]*)*(?![\w%])/i
    DICE.3: /[0-9]*d([0-9]+|%)/i SUFFIXES
    BRACE: "}" SUFFIXES
    BRACKET: ")" SUFFIXES
    NUMBER.2: /([+\-−–]\s*)?[0-9]+(?![\w.])/
    STAT: /@\{[^{}]+\}|@?[^\W\d]\w*/
    SIGN.4: /[+\-−–]/
    LABEL: /\[[^\[\]]*\]/
    EDGE.2: /(?<=[\s\]])(adv|dis)(?![^\s#])/i
    // A word, but not one that is a suffix or an edge set in the wrong place.
    COMMENT: /#.*|(?<=\s)(?!(k[hl]?|d[hl]?|adv|dis)(?![^\s#+\-−–]))[^\W\d_]+(?![\w%]).*/is
    %ignore /\s+/
"""
PREFIX = re.compile(r"\s*(?:(/gmroll)|/roll|/r|!r)(?![a-ce-z])", re.I)
SUFFIX = re.compile(r"(k[hl]?|d[hl]?)([0-9]*)")

# How many to take off, and whether from the top.
Cut = tuple[int, bool]


@dataclass(frozen=True)
class Term:
    """A number, a group of like dice, or a pool of sums."""

    sign: int = 1
    number: int = 0
    count: int = 0
    sides: int = 0
    members: tuple[tuple["Term", ...], ...] = ()
    cuts: tuple[Cut, ...] = ()
    label: str = ""

    def dice(self) -> list[int]:
        return [self.sides] * self.count + [s for member in self.members for term in member for s in term.dice()]

    def __str__(self) -> str:
        if self.members:
            body = "{" + ", ".join(map(_spell, self.members)) + "}"
        else:
            body = f"{self.count}d{self.sides}" if self.count else plain(self.number)
        cuts = [f"drop {'highest' if top else 'lowest'} {n}" for n, top in self.cuts if n]
        return " ".join(filter(None, [body, f"({', '.join(cuts)})" if cuts else "", self.label and f"[{self.label}]"]))


@dataclass(frozen=True)
class Expression:
    terms: tuple[Term, ...]
    comment: str = ""
    secret: bool = False

    @property
    def dice(self) -> list[int]:
        """The sides of each die, in the order written."""
        return [sides for term in self.terms for sides in term.dice()]

    def total(self, faces: Sequence[int]) -> tuple[int, list[int]]:
        """The total, and the positions of the dice that count."""
        return _add(self.terms, iter(enumerate(faces)))

    def __str__(self) -> str:
        return _spell(self.terms)


def read(text: str, stats: Mapping[str, StatState] | None = None) -> Expression:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A roll can be {MOST_CHARACTERS} characters long at most.")
    prefix = PREFIX.match(text)
    body = text[prefix.end() :] if prefix else text
    try:
        first, *tail = _parser().parse(body).children
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        rest = "" if ended else body[error.pos_in_stream or 0 :].strip()
        raise Refusal(f"Cannot read “{rest}”." if rest else "That is not a whole roll. Try 2d6+1.") from None
    terms, comment = _sum(first, stats or {}), ""
    for token in (each for each in tail if isinstance(each, Token)):
        if token.type == "EDGE":
            terms = _with_edge(terms, token.lower())
        else:
            comment = " ".join(token.removeprefix("#").split())
    expression = Expression(terms, comment, secret=bool(prefix and prefix[1]))
    if not 0 < len(expression.dice) <= MOST_DICE:
        raise Refusal(f"A roll needs from 1 to {MOST_DICE} dice.")
    return expression


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


def _sum(tree: Tree[Token] | Token, stats: Mapping[str, StatState]) -> tuple[Term, ...]:
    assert isinstance(tree, Tree)
    terms, sign = [], 1
    for child in tree.children:
        if isinstance(child, Token):
            sign = 1 if child == "+" else -1
            continue
        head, *labels = child.children
        term = _term(head, stats)
        label = ", ".join(filter(None, [term.label, *(" ".join(str(each)[1:-1].split()) for each in labels)]))
        terms.append(replace(term, sign=sign, label=label))
    return tuple(terms)


def _term(node: Tree[Token] | Token, stats: Mapping[str, StatState]) -> Term:
    if isinstance(node, Tree):
        *sums, closer = node.children
        members = tuple(_sum(each, stats) for each in sums)
        return Term(members=members, cuts=_cuts(str(closer)[1:].lower(), len(members)))
    if node.type == "NUMBER":
        digits = re.sub(r"\D", "", node)
        if len(digits.lstrip("0")) > 6:
            raise Refusal(f"{digits} is too large a number to add.")
        return Term(number=int(digits) * (1 if node[0] in "+0123456789" else -1))
    if node.type == "STAT":
        return _stat(node.strip("@{} "), stats)
    written, sides, suffixes = re.split(r"d([0-9]+|%)", node.lower(), maxsplit=1)
    count, faces = int(written or 1), 100 if sides == "%" else int(sides)
    if not 0 < count <= MOST_DICE:
        raise Refusal(f"A roll needs from 1 to {MOST_DICE} dice.")
    if not 0 < faces <= MOST_SIDES:
        raise Refusal(f"A die needs from 1 to {MOST_SIDES:,} sides.")
    return Term(count=count, sides=faces, cuts=_cuts(suffixes, count))


def _stat(name: str, stats: Mapping[str, StatState]) -> Term:
    for stat in stats.values():
        if name.casefold() in (stat.key, stat.name.casefold()):
            if stat.ladder:
                return Term(count=1, sides=stat.ladder[stat.value], label=stat.name)
            return Term(number=stat.value, label=stat.name)
    known = ", ".join(stat.name for stat in stats.values())
    raise Refusal(f"There is no stat called “{name}”." + (f" The stats are {known}." if known else ""))


def _cuts(suffixes: str, count: int) -> tuple[Cut, ...]:
    cuts = []
    for kind, written in SUFFIX.findall(suffixes):
        n = int(written or 1)
        off = count - n if kind[0] == "k" else n
        if not 0 <= off < count:
            raise Refusal(f"Cannot {'keep' if kind[0] == 'k' else 'drop'} {n} of {count}.")
        cuts.append((off, kind in ("kl", "dh")))
        count -= off
    return tuple(cuts)


def _with_edge(terms: tuple[Term, ...], edge: str) -> tuple[Term, ...]:
    groups = [term for term in terms if term.dice()]
    if len(groups) != 1 or groups[0].members or groups[0].cuts:
        raise Refusal(f"“{edge}” needs a roll with one plain group of dice.")
    edged = replace(groups[0], count=groups[0].count + 1, cuts=((1, edge == "dis"),))
    return tuple(edged if term is groups[0] else term for term in terms)


def _add(terms: Sequence[Term], faces: Iterator[tuple[int, int]]) -> tuple[int, list[int]]:
    total, kept = 0, []
    for term in terms:
        parts = [(face, [n]) for n, face in (next(faces) for _ in range(term.count))]
        parts += [_add(member, faces) for member in term.members]
        parts.sort(key=lambda part: part[0])
        for off, top in term.cuts:
            parts = parts[: len(parts) - off] if top else parts[off:]
        total += term.sign * (term.number + sum(value for value, _ in parts))
        kept += [n for _, positions in parts for n in positions]
    return total, sorted(kept)


def _spell(terms: Sequence[Term]) -> str:
    words = []
    for term in terms:
        minus = (term.sign < 0) != (term.number < 0)
        words += ["−" if minus else "+", str(replace(term, number=abs(term.number)))]
    return re.sub(r"^(\+ |(−) )", r"\2", " ".join(words))
