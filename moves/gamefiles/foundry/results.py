"""A move's result texts as the outcomes of a game's tiers."""

import re
from collections.abc import Sequence

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.prose import markdown
from moves.gamefiles.foundry.values import key_named, normalized, table

# The keys that configs give their results, from the worst to the best.
_RANKS = (
    {"failure", "fail", "miss"},
    {"partial", "partialsuccess", "weak", "weakhit", "mixed", "mixedsuccess"},
    {"success", "fullsuccess", "full", "strong", "stronghit", "hit"},
    {"critical", "crit", "criticalsuccess", "advanced"},
)


def with_results(move: Doc, system: Doc, tiers: Sequence[Doc], report: Report) -> Doc:
    """Return the move with its results as outcomes. A result that fits no tier is added to its text.

    `tiers` is empty for a move that does not roll.
    """
    said: dict[str, str] = {}
    results = [(key, table(each)) for key, each in table(system.get("moveResults")).items()]
    text, choices = move["text"], markdown(system.get("choices"))
    # Results with a tier's own key go first, since a move can also have leftovers from an earlier config.
    for key, result in sorted(
        results, key=lambda pair: normalized(pair[0]) not in [normalized(each["key"]) for each in tiers]
    ):
        if not (words := markdown(result.get("value"))):
            continue
        if (tier := _tier_for(key, str(result.get("label") or ""), tiers)) and tier not in said:
            said[tier] = words
        elif words not in said.values():
            text += f"\n\n**{str(result.get('label') or key).strip()}** {words}"
            report.note("Put results that fit no tier into the description of", move["name"])
    text = "\n\n".join(filter(None, [text.strip(), choices]))
    if not said:
        # Many moves keep their outcomes in the description, and then that is what the card has to show.
        return move | {"text": text, "steps": [*move.get("steps", []), *([{"say": text}] if text else [])]}
    outcomes, below = {}, ""
    for n, key in enumerate(tier["key"] for tier in tiers):
        if n and key in said:
            below = "\n\n".join(filter(None, [said[key], choices]))
        outcomes[key] = (below if n else said.get(key)) or text
    return move | {"text": text, "outcomes": {key: words for key, words in outcomes.items() if words}}


def _tier_for(key: str, label: str, tiers: Sequence[Doc]) -> str | None:
    """Return the key of a result's tier, matched by key, by label, by range or by what it is usually called."""
    if found := key_named({tier["key"]: tier["name"] for tier in tiers}, key):
        return found
    if (rank := _rank(key)) is None and (rank := _rank(label)) is None:
        return key_named({tier["key"]: tier["name"] for tier in tiers}, label) or _at_range(f"{key} {label}", tiers)
    alike = [str(tier["key"]) for tier in tiers if rank in (_rank(tier["key"]), _rank(tier["name"]))]
    placed = [str(tier["key"]) for tier in tiers[rank : rank + 1] if len(tiers) in (3, 4)]
    return next(iter([*alike, *placed]), None)


def _rank(word: str) -> int | None:
    return next((rank for rank, words in enumerate(_RANKS) if normalized(word) in words), None)


def _at_range(words: str, tiers: Sequence[Doc]) -> str | None:
    if not (tiers and (found := re.search(r"(\d{1,3})\s*[-–−+]", words))):
        return None
    return str([tier["key"] for tier in tiers if tier.get("from") is None or tier["from"] <= int(found[1])][-1])
