"""Released modules that have moved. Each stays importable by its old path."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


def _into(package: str, old_package: str, names: str) -> dict[str, str]:
    return {f"{old_package}.{name}": f"{package}.{name}" for name in names.split()}


# A module that was split lists each of its parts.
MOVED = {
    **_into("sheets.domain", "sheets", "bookkeeping limits operations parts periods refusal safety schema state"),
    **_into("sheets.domain", "sheets", "topics turns"),
    **_into("sheets.journal", "sheets", "loading locks undo wake"),
    "sheets.audience": "sheets.access.permissions",
    "sheets.passes": "sheets.access.auth",
    "sheets.services.doors": "sheets.services.seat_admin",
    "sheets.services.keeping": "sheets.services.deletion",
    "sheets.views.doors": "sheets.views.seat_admin",
    "sheets.web": "sheets.views.base sheets.fields",
    "sheets.wording": "sheets.domain.parsing sheets.domain.formatting sheets.domain.limits",
    **_into("moves.engine.dice", "moves.engine", "notation odds outcome pool"),
    **_into("moves.gamefiles", "moves.engine", "encoding foundry gamefile lines paths"),
    **_into("moves.gamefiles.foundry", "moves.engine.foundry", "actors dice files game items sheets words"),
    **_into("moves.presenters", "moves", "cards menu recap"),
    "moves.card_sight": "moves.presenters.permissions",
    "moves.engine.bringing": "moves.gamefiles.game_import",
    "moves.engine.crosscheck": "moves.gamefiles.check",
    "moves.engine.differences": "moves.gamefiles.compare",
    "moves.engine.editing": "moves.gamefiles.edit",
    "moves.engine.schema.amounts": "sheets.domain.spec",
    "moves.engine.reach": "moves.engine.resolution",
    "moves.engine.reference": "moves.presenters.reference",
    "moves.services.arriving": "moves.services.foundry_import",
    "moves.services.effects": "moves.engine.effects",
    "moves.services.judging": "moves.services.corrections",
    "moves.services.paying": "moves.engine.requirements",
    "moves.services.results": "moves.engine.resolve",
    **_into("tablekit.live", "tablekit.table.live", "consumer page presence room"),
    "tablekit.table.live": "tablekit.live",
    "tablekit.table.live.hub": "tablekit.live.broadcast",
    "tablekit.table.live.push": "tablekit.live.page",
    "tablekit.table.live.relay": "tablekit.live.broadcast",
    "tablekit.table.snapshot": "tablekit.live.snapshot tablekit.live.regions",
    "tablekit.table.views.moving": "tablekit.table.views.seat_transfer",
}


class Aliases(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        parts = [import_module(name) for name in MOVED[module.__name__].split()]
        if len(parts) == 1:
            # The import system returns what it finds here, so the old path gives the very same module.
            sys.modules[module.__name__] = parts[0]
        for part in parts:
            vars(module).update({name: value for name, value in vars(part).items() if not name.startswith("__")})


def install() -> None:
    # First, or a module inside a package that has moved would be loaded a second time under its old name.
    sys.meta_path.insert(0, Aliases())
