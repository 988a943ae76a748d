"""Dice as players type them in other tools, and as game files write them. Text is read whole or refused."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from math import prod

from lark import Lark, Token, Tree, UnexpectedInput

from moves.engine.dice import free_text
from moves.engine.dice.model import FATE, Cut, Die, Expression, Target, Term
from sheets.domain.limits import LARGEST
from sheets.domain.parts import StatState
from sheets.domain.refusal import Refusal

MOST_CHARACTERS, MOST_DICE, MOST_SIDES, MOST_REPEATS, MOST_LISTED = 200, 100, 1000, 20, 20

GRAMMAR = r"""
    start: sum COMMENT?
    sum: SIGN? term (SIGN term | beside)*
    term: factor (_TIMES factor)* LABEL*
    beside: DICE (_TIMES factor)* LABEL*
    ?factor: DICE | NUMBER | STAT | pool
    pool: "{" sum ("," sum)+ BRACE | "(" sum ("," sum)* BRACKET

    SUFFIXES: /((k[hl]?|d[hl]?)[0-9]*)*((\s*(cs)?(>=|<=)|cs[<>=])\s*-?[0-9]+)?(?![\w%!<>=])/i
    DICE.3: /[0-9]*d([0-9]+|%|f|\[[-0-9, ]+\])!?/i SUFFIXES
    BRACE: "}" SUFFIXES
    BRACKET: ")" SUFFIXES
    NUMBER.2: /([+\-−–]\s*)?[0-9]+(?![\w.])/
    STAT: /@\{[^{}]+\}|@?[^\W\d]\w*/
    SIGN.4: /[+\-−–]/
    _TIMES: "*" | "×"
    LABEL: /\[[^\[\]]*\]/
    COMMENT: /(?<=\s)[^\W\d_]+(?![\w%]).*/s
    %ignore /\s+/
"""
_GROUP = re.compile(r"([0-9]*)d([0-9]+|%|f|\[.*\])(!?)(.*)", re.S)
_CUT = re.compile(r"([kd])([hl]?)([0-9]*)")
_TARGET = re.compile(r"([<>=]+)\s*(-?[0-9]+)")
# Two d6, read as tens and units.
_D66 = Term(members=((Term(times=10, count=1, die=Die(6)), Term(count=1, die=Die(6))),), spelling="d66")
Stats = Mapping[str, StatState]


def read(text: str, stats: Stats | None = None) -> Expression:
    """Parse the free dice that a player has typed."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A roll can be {MOST_CHARACTERS} characters long at most.")
    typed = free_text.take_apart(
        text, {name for key, stat in (stats or {}).items() for name in (key, stat.name.casefold())}
    )
    first, *words = _parse(typed.body)
    comments = [*(free_text.only_a_comment(str(each), typed.body) for each in words), typed.comment]
    terms = _sum(first, stats or {})
    _check_sizes(terms)
    if not 0 < typed.repeats <= MOST_REPEATS:
        raise Refusal(f"A roll can be repeated from 1 to {MOST_REPEATS} times.")
    terms = _with_edge(terms, typed.edge) if typed.edge else terms
    expression = Expression(terms, typed.repeats, " ".join(filter(None, comments)), typed.secret)
    if not 0 < len(expression.dice) <= MOST_DICE:
        raise Refusal(f"A roll needs from 1 to {MOST_DICE} dice.")
    return expression


@lru_cache(maxsize=1000)
def read_bare(text: str) -> Expression:
    """Parse a game's dice once their formulas are filled in.

    There may be no dice, or fewer than are kept, since help can add more.
    """
    first, *words = _parse(text)
    if words:
        raise Refusal(f"Cannot read “{words[0]}”.")
    if len((expression := Expression(_sum(first, {}))).dice) > MOST_DICE:
        raise Refusal(f"A roll can have {MOST_DICE} dice at most.")
    return expression


def _parse(body: str) -> list[Tree[Token] | Token]:
    try:
        return _parser().parse(body).children
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        rest = "" if ended else body[error.pos_in_stream or 0 :].strip()
        problem = f"Cannot read “{rest}”." if rest else "That is not a whole roll. Try 2d6+1."
        raise Refusal(free_text.advice_on(body) or problem) from None


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


def _sum(tree: Tree[Token] | Token, stats: Stats) -> tuple[Term, ...]:
    assert isinstance(tree, Tree)
    terms, sign = list[Term](), 1
    for child in tree.children:
        if isinstance(child, Token):
            sign = 1 if child == "+" else -1
            continue
        if child.data == "beside" and sign < 0:
            raise Refusal("After a minus, put “+” or “-” before each group of dice.")
        if child.data == "beside" and not terms[-1].dice():
            raise Refusal("Write the number of dice with no space, as in 2d6, or put “+” after a bonus.")
        if child.data == "beside" and str(child.children[0]).lower() == "d1":
            raise Refusal("Write what to keep or drop with no space, as in 4d6d1.")
        labels = [each for each in child.children if isinstance(each, Token) and each.type == "LABEL"]
        term = _product([_term(each, stats) for each in child.children if each not in labels])
        label = ", ".join(filter(None, [term.label, *(" ".join(each[1:-1].split()) for each in labels)]))
        terms.append(replace(term, times=sign * term.times, label=label))
    return tuple(terms)


def _product(factors: list[Term]) -> Term:
    first, *others = sorted(factors, key=lambda term: not (term.die or term.members))
    if any(term.die or term.members for term in others):
        raise Refusal("Dice can be multiplied only by a number, as in 2d6*10.")
    if abs(times := prod(term.number for term in others)) > MOST_SIDES:
        raise Refusal(f"Dice can be multiplied by {MOST_SIDES:,} at most.")
    return replace(first, times=times)


def _term(node: Tree[Token] | Token, stats: Stats) -> Term:
    if isinstance(node, Tree):
        *sums, closer = node.children
        if len(sums) == 1 and closer != ")":
            raise Refusal("Tools differ on keeping from brackets. Write 4d6kh3, or {d8, d6}kh1 with commas.")
        return _with_suffixes(Term(members=tuple(_sum(each, stats) for each in sums)), str(closer)[1:].lower())
    if node.type == "NUMBER":
        digits = re.sub(r"\D", "", node)
        if int(digits) > LARGEST:
            raise Refusal(f"{digits} is too large a number to add.")
        return Term(number=int(digits) * (1 if node[0] in "+0123456789" else -1))
    if node.type == "STAT":
        return _stat(node.strip("@{} "), stats)
    written, sides, explodes, suffixes = _GROUP.findall(node.lower())[0]
    if (count := int(written or 1)) > MOST_DICE:
        raise Refusal(f"A roll needs from 1 to {MOST_DICE} dice.")
    if sides != "66":
        return _with_suffixes(Term(count=count, die=_die(sides, bool(explodes))), suffixes)
    if explodes:
        raise Refusal("A d66 is two dice, read as tens and units, and cannot explode.")
    return _with_suffixes(Term(members=((_D66,),) * count, spelling=f"{count}d66"), suffixes)


def _die(sides: str, explodes: bool) -> Die:
    if sides[0] == "[" and not re.fullmatch(rf"\[ *-?\d{{1,3}}( *, *-?\d{{1,3}}){{1,{MOST_LISTED - 1}}} *\]", sides):
        raise Refusal(f"List from 2 to {MOST_LISTED} faces, as in 2d[0, 0, 1, 2].")
    listed = FATE if sides == "f" else tuple(map(int, sides[1:-1].split(","))) if sides[0] == "[" else ()
    die = Die(len(listed) or (100 if sides == "%" else int(sides)), listed=listed, explodes=explodes)
    if not 0 < die.sides <= MOST_SIDES:
        raise Refusal(f"A die needs from 1 to {MOST_SIDES:,} sides.")
    if explodes and len(set(die.faces)) == 1:
        raise Refusal("A die that always shows the same cannot explode.")
    return die


def _stat(name: str, stats: Stats) -> Term:
    for stat in stats.values():
        if name.casefold() in (stat.key, stat.name.casefold()):
            if stat.ladder:
                return Term(count=1, die=Die(stat.ladder[stat.value]), label=stat.name)
            return Term(number=stat.value, label=stat.name)
    known = ", ".join(stat.name for stat in stats.values())
    problem = f"There is no stat called “{name}”." + (f" The stats are {known}." if known else "")
    raise Refusal(free_text.advice_on(name) or problem)


def _with_suffixes(term: Term, suffixes: str) -> Term:
    cuts = [
        Cut(kind == "k", end == "h" if end else kind == "k", int(size or 1))
        for kind, end, size in _CUT.findall(suffixes)
    ]
    if len(cuts) > 1 and any(cut.keeps for cut in cuts):
        raise Refusal("Tools differ on keeping twice. Say what to drop, as in 5d6dl1dh1.")
    target = _TARGET.search(suffixes)
    return replace(term, cuts=tuple(cuts), target=Target(target[1], int(target[2])) if target else None)


def _check_sizes(terms: tuple[Term, ...], times: int = 1) -> None:
    for term in terms:
        left = len(term.members) or term.count
        if not left and (term.die or term.spelling):
            raise Refusal(f"A roll needs from 1 to {MOST_DICE} dice.")
        if abs(times * term.times) > 10 * MOST_SIDES or abs(times * term.times * term.number) > LARGEST:
            raise Refusal("That multiplies to too large a number.")
        for cut in term.cuts:
            if not (0 < cut.size <= left if cut.keeps else cut.size < left):
                raise Refusal(f"Cannot {'keep' if cut.keeps else 'drop'} {cut.size} of {left}.")
            left -= cut.removes(left)[0]
        for member in term.members:
            _check_sizes(member, times * term.times)


def _with_edge(terms: tuple[Term, ...], edge: str) -> tuple[Term, ...]:
    first, *others = [term for term in terms if term.dice()] or [Term()]
    if others or not first.die or first.cuts or first.die.explodes:
        raise Refusal(f"“{edge}” needs a roll with one plain group of dice. Write the rest as in 2d20kh1 + d4.")
    edged = replace(first, count=first.count + 1, cuts=(Cut(False, edge == "dis", 1),))
    return tuple(edged if term is first else term for term in terms)
