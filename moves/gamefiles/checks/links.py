"""Check that each link in a game's text leads somewhere."""

from collections.abc import Iterator
from typing import Any

from moves.engine.schema.game import Game
from moves.gamefiles.errors import unknown
from sheets.domain.links import LINK, slug_of


def broken_links(game: Game) -> Iterator[str]:
    groups = {slug_of(table.group) for table in game.named_tables.values()}
    targets = {
        "move": set(game.moves),
        "table": set(game.named_tables),
        "tables": {group[:end] for group in groups for end in range(1, len(group) + 1)},
        "record": {key for spec in game.sheets.values() for record in spec.records.values() for key in record.listed},
        "rule": {slug_of(rule.name) for rule in game.rules},
    }
    for path, text in _texts(game.model_dump(by_alias=True, exclude_unset=True), "") if game.format > 1 else ():
        for _, kind, key in LINK.findall(text):
            if key not in targets[kind]:
                yield unknown(path[1:], key, groups if kind == "tables" else targets[kind], f"a {kind} to link to")


def _texts(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _texts(each, f"{path}.{key}")
    elif isinstance(value, list):
        for n, each in enumerate(value):
            yield from _texts(each, f"{path}[{n}]")
