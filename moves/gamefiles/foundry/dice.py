"""A config's dice and results as a kind of roll."""

import re

from moves.engine.dice import notation
from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.foundry.words import number, table
from sheets.domain.refusal import Refusal

USUAL_RESULTS = {
    "failure": {"label": "Miss", "range": "6-"},
    "partial": {"label": "Partial success", "range": "7-9"},
    "success": {"label": "Success", "range": "10+"},
}
_FIRST_TERM = re.compile(r"\s*([^\s+\-*/]*)(.*)", re.S)


def formula(text: object) -> tuple[Doc, str] | None:
    """The dice of a formula, and whatever follows them."""
    first, rest = _FIRST_TERM.findall(str(text))[0]
    try:
        # Foundry's dice explode on an "x".
        dice = notation.read(written := re.sub(r"(?<=\d)x(?![\do<>=])", "!", first.lower()))
    except Refusal:
        return None
    term = dice.terms[0]
    if term.die is None or len(dice.terms) > 1 or dice.repeats > 1 or dice.comment or not 2 <= term.die.sides <= 100:
        return None
    return {"dice": re.sub(r"^\d*", str(term.count), written, count=1)}, rest.strip()


def usual_roll(config: Doc, report: Report) -> Doc:
    if not config.get("rollFormula"):
        report.add("No dice were given, so the game rolls 2d6.")
    if not (read := formula(config.get("rollFormula") or "2d6")):
        raise Refusal(f"Cannot read the rollFormula “{config['rollFormula']}”. Write dice such as 2d6.")
    roll, rest = read
    if rest:
        report.add(f"Left “{rest}” out of the rollFormula.")
    limits = {
        ours: number(config[theirs]) for theirs, ours in [("minMod", "least"), ("maxMod", "most")] if theirs in config
    }
    return roll | limits | {"tiers": _tiers(table(config.get("rollResults")), report)}


def _tiers(results: Doc, report: Report) -> list[Doc]:
    ranges = []
    for key, result in results.items():
        written = table(result).get("range")
        text = re.sub(r"\s", "", re.sub("[−–—]", "-", str(written)))
        if found := re.fullmatch(r"(-?\d{1,4})(\+|-(-?\d{1,4})?)?", text):
            low = -10_000 if found[2] == "-" else int(found[1])
            high = None if found[2] == "+" else int(found[3] or found[1])
            ranges.append((low, high, key, report.name(result.get("label"), str(key).title())))
        elif written is not False:
            report.add(f"Left out the result “{key}”, whose range “{written}” cannot be read.")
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
