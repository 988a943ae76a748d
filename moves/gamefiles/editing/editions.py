"""Newer editions of the bundled games, and carrying a table's house rules over to one."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import AbstractTable

from moves.gamefiles import gamefile
from moves.gamefiles.editing.house_rules import inline_table
from moves.gamefiles.editing.statements import Path

EARLIER = gamefile.BUNDLED / "earlier"
_ABSENT: Any = object()


@dataclass(frozen=True)
class Upgrade:
    base: str  # This is the text of the edition that the table's rules were made from.
    newest: str
    changes: list[str]


class Merged(NamedTuple):
    source: str
    kept: list[str]  # These house rules survive. Each is described by its place in the file.
    conflicts: list[str]  # These house rules are lost, because the new edition changes the same thing.


@lru_cache(maxsize=64)
def upgrade_for(source: str) -> Upgrade | None:
    """Return the upgrade to a newer edition of the bundled game that this file came from, or None.

    A file does not name its edition and may have been edited, so it counts as the edition that it is closest to.
    """
    ours = tomllib.loads(source)
    for name, path in gamefile.bundled().items():
        editions = _editions(name, gamefile.read(path))
        newest = editions[-1].document
        if ours["title"] == newest["title"] or ours.get("credits", []) == newest.get("credits"):
            at = min(range(len(editions)), key=lambda n: sum(1 for _ in _differences(editions[n].document, ours)))
            changes = [line for edition in editions[at:] for line in edition.changed_since]
            # A GM's own game can have the same title, so the file must also have most of the bundled game's moves.
            related = 2 * len(set(ours.get("moves", {})) & set(newest["moves"])) > len(newest["moves"])
            return Upgrade(editions[at].source, editions[-1].source, changes) if changes and related else None
    return None


@lru_cache(maxsize=8)
def is_newer_edition(source: str, new: str) -> bool:
    """Whether changing from `source` to `new` takes the newest edition of a bundled game."""
    same_game = tomllib.loads(source)["title"] == tomllib.loads(new)["title"]
    return same_game and upgrade_for(source) is not None and upgrade_for(new) is None


def merge(source: str, upgrade: Upgrade) -> Merged:
    """Make the new edition's changes in the table's own file, which keeps its comments."""
    base, ours, newest = (tomllib.loads(each) for each in (upgrade.base, source, upgrade.newest))
    if source == upgrade.base:
        return Merged(upgrade.newest, [], [])
    house, document, written = list(_differences(base, ours)), tomlkit.parse(source), tomlkit.parse(upgrade.newest)
    conflicts: set[Path] = set()
    for changed in _differences(base, newest):
        touched = [path for path in house if path[: len(changed)] == changed[: len(path)]]
        # Where the table has replaced or removed something larger, all of that is taken from the new edition.
        whole = min([changed, *touched], key=len)
        if _at(ours, whole) != _at(newest, whole):
            conflicts.update(touched)
            _put(document, whole, _at(written, whole))
    kept = [path for path in house if path not in conflicts]
    return Merged(
        tomlkit.dumps(document), _described(kept, ours, base), _described(sorted(conflicts, key=str), ours, base)
    )


class _Edition(NamedTuple):
    source: str
    document: dict[str, Any]
    changed_since: list[str]  # These lines describe what the next edition changed.


@cache
def _editions(name: str, newest: str) -> list[_Edition]:
    """Return every edition of a bundled game, the oldest first."""
    changes: dict[str, list[str]] = tomllib.loads(gamefile.read(EARLIER / "changes.toml"))
    earlier = [
        (gamefile.read(EARLIER / f"{key}.toml"), lines) for key, lines in changes.items() if key.startswith(f"{name}.")
    ]
    return [_Edition(source, tomllib.loads(source), lines) for source, lines in [*earlier, (newest, [])]]


def _differences(old: Any, new: Any, path: Path = ()) -> Iterator[Path]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*path, index))
    elif old != new:
        yield path


def _at(document: Any, path: Path) -> Any:
    try:
        for key in path:
            document = document[key]
    except (LookupError, TypeError):
        return _ABSENT
    return document


def _put(document: Any, path: Path, value: Any) -> None:
    holder = _at(document, path[:-1])
    if value is _ABSENT:
        del holder[path[-1]]
    else:
        # An inline table is valid wherever it lands, which a table with a header of its own is not.
        holder[path[-1]] = inline_table(value.unwrap()) if isinstance(value, AbstractTable) else value


def _described(paths: list[Path], ours: Any, base: Any) -> list[str]:
    """Describe each path from the innermost thing on it that has a name, as in "Go In Blazing: steps".

    A new name or number is given with the one that it replaces.
    """
    lines = []
    for path in paths:
        named = [(n, name) for n in range(1, len(path) + 1) if (name := _name_at(path[:n], ours, base))]
        depth, name = named[-1] if named else (0, "")
        rest = " ".join(str(key).replace("_", " ") for key in path[depth:] if isinstance(key, str))
        place = f"{name}: {rest}" if name and rest else name or rest.capitalize()
        old, new = _at(base, path), _at(ours, path)
        if isinstance(old, str) and isinstance(new, str) and (path[-1] == "name" or path[-2:-1] == ("stats",)):
            lines.append(f"{old} is called {new}")
        elif type(old) is int and type(new) is int:
            lines.append(f"{place} is {new}, not {old}")
        else:
            lines.append(place)
    return list(dict.fromkeys(lines))


def _name_at(path: Path, *documents: Any) -> str:
    return next((name for each in documents if isinstance(name := _at(each, (*path, "name")), str)), "")
