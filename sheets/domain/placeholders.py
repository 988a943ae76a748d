"""Text that takes a name or a number from the rules, such as "Raise {@cool} by 1", so that it follows a house rule."""

import re
from typing import Any

_PLACEHOLDER = re.compile(r"\{@([\w.-]*)\}")
_EXAMPLES = "such as {@cool}, {@experience.max} or {@usual.dice}"


class BadPlaceholder(ValueError):
    pass


def fill_placeholders(document: dict[str, Any]) -> dict[str, Any]:
    filled: dict[str, Any] = _filled(document, "", _placeholder_values(document))
    return filled


def fill_lost_placeholders(document: dict[str, Any], earlier: dict[str, Any]) -> dict[str, Any]:
    """Fill in, from the `earlier` rules, only those placeholders whose subject the new `document` lacks."""
    words = _placeholder_values(earlier) | {name: f"{{@{name}}}" for name in _placeholder_values(document)}
    filled: dict[str, Any] = _filled(document, "", words)
    return filled


def _filled(value: Any, path: str, words: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, f"{path}.{key}", words) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, f"{path}[{n}]", words) for n, each in enumerate(value)]
    if not isinstance(value, str):
        return value
    for name in _PLACEHOLDER.findall(value):
        if name not in words:
            raise BadPlaceholder(
                f"{path[1:]}: found '{{@{name}}}', expected a name or a number of these rules, {_EXAMPLES}"
            )
    return _PLACEHOLDER.sub(lambda quote: words[quote[1]], value)


def _placeholder_values(document: dict[str, Any]) -> dict[str, str]:
    """Return the text for each name that a placeholder can use.

    The file has not been checked yet, so values of the wrong type are skipped. Where a name occurs twice, the first
    wins.
    """
    found: list[tuple[str, Any]] = []
    for sheet in _table(document.get("sheets")).values():
        for part in ("stats", "tracks", "derived"):
            for key, each in _table(_table(sheet).get(part)).items():
                own = {"start": 0, "min": 0, "max": _table(each).get("boxes"), **_table(each)}
                found += [(key, own.get("name", each)), *((f"{key}.{name}", own[name]) for name in own)]
    found += [(key, _table(move).get("name")) for key, move in _table(document.get("moves")).items()]
    for key, roll in _table(document.get("rolls")).items():
        tiers = map(_table, tiers if isinstance(tiers := _table(roll).get("tiers"), list) else [])
        found += [(f"{key}.dice", _table(roll).get("dice")), *((f"{key}.{t.get('key')}", t.get("from")) for t in tiers)]
    for key, table in _table(document.get("tables")).items():
        found += [(f"{key}.{row}", value) for row, value in _table(table).items()]
    return {key: str(value) for key, value in reversed(found) if isinstance(value, int | str) and len(str(value)) < 100}


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
