"""Maps Datasworn's ids to the game's keys, and rewrites the links in Datasworn's text to use those keys."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from moves.gamefiles.converting import Report, key_of
from moves.gamefiles.datasworn.package import Node

LINK = re.compile(r"\[([^\[\]]*)\]\((?!https?:)([^()\s]+)\)")
_EMBEDDED = re.compile(r"\{\{\w+[:>]([^{}]+)\}\}")
# This maps the word in an id that gives its type, in either version of the format, to our kind of link.
_KINDS = {
    **{"moves": "move", "move": "move", "oracles": "table", "oracle_rollable": "table", "oracle_collection": "tables"},
    **{"assets": "record", "asset": "record", "site_themes": "rule", "site_domains": "rule"},
    **{"delve_site_theme": "rule", "delve_site_domain": "rule"},
}


@dataclass(frozen=True)
class Target:
    kind: str
    key: str
    name: str
    id: str = ""


@dataclass
class Catalog:
    report: Report
    unlinked: set[str] = field(default_factory=set)  # These ids were linked to, but are not in the game.
    _by_ending: dict[tuple[str, str], list[Target]] = field(default_factory=lambda: defaultdict(list))

    def add(self, target: Target) -> None:
        self._by_ending[target.kind, _segments(target.id or target.key)[-1]].append(target)

    def key_for(self, kind: str, node: Node, words: str, taken: Container[str]) -> str:
        """Register a node and return its key. If it replaces a node of another package, it takes that one's key."""
        package = _segments(node.id)[0]
        replaced = (self.find(each) for each in node.replaces if _segments(each)[0] != package)
        key = next((each.key for each in replaced if each and each.kind == kind), "") or key_of(words, taken)
        self.add(Target(kind, key, node.name, node.id))
        return key

    def find(self, written: str) -> Target | None:
        """Return the target that an id most likely means, or None.

        Published files have ids with a segment missing or misspelt, so this takes the closest match among the ids of
        the same kind that have the same last segment.
        """
        wanted = _segments(written)

        def closeness(target: Target) -> tuple[bool, int]:
            own = _segments(target.id)
            return own == wanted, len(set(own) & set(wanted))

        return max(self._by_ending.get((_kind_of(written), wanted[-1]), []), key=closeness, default=None)

    def moves_matching(self, pattern: str) -> list[str]:
        """Return the keys of the moves that an id matches. The id can have wildcards."""
        if "*" not in pattern:
            return [found.key] if (found := self.find(pattern)) else []
        moves = (each for (kind, _), targets in self._by_ending.items() if kind == "move" for each in targets)
        return [each.key for each in moves if fnmatchcase(each.id, pattern)]

    def text(self, markdown: str) -> str:
        """Return Datasworn's Markdown as a game's text, with its links rewritten and embedded tables as links."""

        def embedded(found: re.Match[str]) -> str:
            target = self.find(found[1])
            return f"[{target.name if target else 'See the table'}]({found[1]})"

        # In a game's text, braces mark a placeholder, so any others become parentheses.
        plain = _EMBEDDED.sub(embedded, markdown).replace("{", "(").replace("}", ")")
        return LINK.sub(self._link, plain).strip()

    def _link(self, found: re.Match[str]) -> str:
        if (target := self.find(found[2])) and target.key:
            return f"[{found[1]}]({target.kind}:{target.key})"
        self.unlinked.add(found[2])
        return found[1]


def words_of(markdown: str) -> str:
    """Return the text without its link targets and bold marks."""
    return LINK.sub(r"\1", markdown).replace("__", "")


def _segments(written: str) -> list[str]:
    return re.split(r"[/.]", written.rpartition(":")[2])


def _kind_of(written: str) -> str:
    prefix = written.rpartition(":")[0].rpartition(":")[2]
    if prefix not in ("", "id"):
        return _KINDS.get(prefix.rpartition(".")[2], "")
    kinds = [_KINDS[each] for each in _segments(written)[1:-1] if each in _KINDS]
    if "collections" in _segments(written):
        return "tables" if kinds[:1] == ["table"] else ""
    # An asset's own move is under "assets" too, and a move's oracle under "oracles/moves".
    return "move" if kinds == ["record", "move"] else next(iter(kinds), "")
