"""Foundry's roll formulas, and a config's dice and results as a kind of roll."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.engine.dice import notation
from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.foundry.prose import flat
from moves.gamefiles.foundry.values import key_named, number, table
from sheets.domain.refusal import Refusal

USUAL_RESULTS = {
    "failure": {"label": "Miss", "range": "6-"},
    "partial": {"label": "Partial success", "range": "7-9"},
    "success": {"label": "Success", "range": "10+"},
}
MOST_GROUPS = 6
_TERM = re.compile(r"([+-]*)((?:\([^()]*\)|\{[^{}]*\}|[^+-])+)")
_REFERENCE = re.compile(r"@(?:system\.)?(?:stats|attributes|attrTop|attrLeft)\.(\w+)(?:\.value)?")
# Forward and ongoing are modifiers in Tablekit, which apply to every roll, so a formula need not read them.
_RESOURCE = re.compile(r"@(?:system\.)?resources\.(?:forward|ongoing)(?:\.value)?")


@dataclass
class Formula:
    """A sum of dice, a number, and stats or tracks. Each term comes with what it is multiplied by."""

    dice: list[tuple[int, str]] = field(default_factory=list)
    bonus: int = 0
    numbers: list[tuple[int, str]] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def thrown(self) -> str:
        """Return the formula's dice alone, as a player would type them."""
        return _sum(self.dice)

    def as_roll(self, *, whole: bool = False) -> Doc:
        """Return a kind of roll with these dice. If `whole` is true, its score also has the bonus and the numbers."""
        groups = {f"dice_{n}" if n > 1 else "dice": dice for n, (_, dice) in enumerate(self.dice, 1)}
        terms = [(times, key) for (times, _), key in zip(self.dice, groups, strict=True)]
        rest = [(times, f"actor.{key}") for times, key in self.numbers] + _constant(self.bonus) if whole else []
        named = {key: {"dice": dice, "name": dice} for key, dice in groups.items()}
        roll: Doc = {"dice": named if len(groups) > 1 else groups["dice"]}
        if rest or any(times != 1 for times, _ in terms):
            roll["score"] = _sum([(1, "bonus"), *terms, *rest])
        return roll

    def bonuses(self, names: Mapping[str, str]) -> list[Doc]:
        read = [{"label": names[key], "amount": _sum([(times, f"actor.{key}")])} for times, key in self.numbers]
        return [*read, *([{"label": "Bonus", "amount": self.bonus}] if self.bonus else [])]

    def as_step(self, label: str) -> Doc:
        """Return a step that rolls the formula for its total, with no tiers."""
        numbers = [(times, f"(actor.{key})") for times, key in self.numbers]
        return {"do": "roll", "label": label, "dice": _sum([*self.dice, *numbers, *_constant(self.bonus)])}


def _constant(value: int) -> list[tuple[int, str]]:
    return [(1 if value > 0 else -1, str(abs(value)))] if value else []


def _sum(terms: list[tuple[int, str]]) -> str:
    written = (f"{'-' if times < 0 else '+'} {text}{f'*{abs(times)}' * (abs(times) != 1)}" for times, text in terms)
    return " ".join(written).removeprefix("+ ")


def formula(text: object, numbers: Mapping[str, str]) -> Formula:
    """Parse a roll formula. `numbers` has the names of the stats and tracks that it can refer to, by key."""
    read = Formula()
    bare = re.sub(r"\s|\[[^\[\]]*\]|#.*", "", re.sub("[−–—]", "-", str(text)[: notation.MOST_CHARACTERS]))
    for signs, written in _TERM.findall(bare):
        term, factor = re.findall(r"^(.*?)(?:\*(\d{1,3}))?$", written)[0]
        times = (-1) ** signs.count("-") * int(factor or 1)
        if re.fullmatch(r"\d{1,3}", term):
            read.bonus += times * int(term)
        elif (found := _REFERENCE.fullmatch(term)) and (key := key_named(numbers, found[1])):
            read.numbers.append((times, key))
        elif len(read.dice) < MOST_GROUPS and (dice := _dice(term)):
            read.dice.append((times, dice))
        elif not _RESOURCE.fullmatch(term):
            read.unread.append(signs + written)
    return read


def _dice(text: str) -> str | None:
    try:
        # Foundry's dice explode on an "x".
        dice = notation.read(written := re.sub(r"(?<=\d)x(?![\do<>=])", "!", text.lower()))
    except Refusal:
        return None
    term = dice.terms[0]
    if term.die is None or term.times != 1 or len(dice.terms) > 1 or dice.repeats > 1 or dice.comment:
        return None
    return re.sub(r"^\d*", str(term.count), written, count=1) if 2 <= term.die.sides <= 100 else None


def usual_roll(config: Doc, numbers: Mapping[str, str], report: Report) -> Doc:
    if not config.get("rollFormula"):
        report.add("No dice were given, so the game rolls 2d6.")
    read = formula(config.get("rollFormula") or "2d6", numbers)
    if not read.dice:
        raise Refusal(f"Cannot read the rollFormula “{config['rollFormula']}”. Write dice such as 2d6.")
    if read.unread:
        report.add(f"Left “{''.join(read.unread)}” out of the rollFormula.")
    sides = [("minMod", "least"), ("maxMod", "most")]
    limits = {ours: number(config[theirs]) for theirs, ours in sides if config.get(theirs) not in (None, "")}
    return read.as_roll(whole=True) | limits | {"tiers": _tiers(table(config.get("rollResults")), report)}


def _label(result: Doc) -> str:
    """Return a result's label without its full stop, because a tier's range is shown after its name."""
    return re.sub(r"(?<!\.)\.$", "", flat(result.get("label")))


def _tiers(results: Doc, report: Report) -> list[Doc]:
    ranges = []
    for key, result in results.items():
        written = table(result).get("range")
        text = re.sub(r"\s", "", re.sub("[−–—]", "-", str(written)))
        if found := re.fullmatch(r"(-?\d{1,4})(\+|-(-?\d{1,4})?)?", text):
            low = -10_000 if found[2] == "-" else int(found[1])
            high = None if found[2] == "+" else int(found[3] or found[1])
            ranges.append((low, high, key, report.name(_label(result), str(key).title())))
        elif written is not False:
            report.note("Left out results whose range cannot be read", f"{key}: {written}")
    if not ranges:
        report.add("No results were given, so 6− is a miss, 7–9 a partial success and 10+ a success.")
        return _tiers(USUAL_RESULTS, report)
    ranges = sorted({each[0]: each for each in ranges}.values(), key=lambda each: each[0])[:10]
    tiers: list[Doc] = []
    for n, (low, high, key, name) in enumerate(ranges):
        above = ranges[n + 1][0] if n + 1 < len(ranges) else None
        if high != (None if above is None else above - 1):
            report.add(f"“{name}” now runs {'upwards without end' if above is None else f'up to {above - 1}'}.")
        tones = ["bad", "mixed", "good", "great"] if len(ranges) > 2 else ["bad", "good"][-len(ranges) :]
        tier = {"key": key_of(key, {each["key"] for each in tiers}), "name": name, "tone": tones[min(n, 3)]}
        tiers.append(tier | ({"from": low} if n else {}))
    return tiers
