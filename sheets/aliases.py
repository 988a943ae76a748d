"""Released modules that have moved. Each stays importable by its old path."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


def _moved(old_package: str, new_package: str, names: str) -> dict[str, str]:
    return {f"{old_package}.{name}": f"{new_package}.{name}" for name in names.split()}


# Each old path, with the module that replaces it. A module that was split lists each of its parts.
MOVED = {
    **_moved("moves", "moves.presenters", "cards menu recap"),
    **_moved("moves.engine", "moves.engine.dice", "notation odds outcome pool"),
    **_moved("moves.engine", "moves.gamefiles", "encoding foundry gamefile lines paths"),
    **_moved("moves.engine.foundry", "moves.gamefiles.foundry", "actors dice files game items sheets"),
    **_moved("sheets", "sheets.domain", "bookkeeping limits operations periods refusal safety"),
    **_moved("sheets", "sheets.domain", "schema state topics turns"),
    **_moved("sheets", "sheets.journal", "loading locks undo wake"),
    **_moved("tablekit", "tablekit.rendering", "assets templating"),
    **_moved("tablekit", "tablekit.serving", "handler process threads"),
    **_moved("tablekit", "tablekit.storage", "data_folder database"),
    **_moved("tablekit.table", "tablekit.table.regions", "display feed invitation noticeboard screens waiting"),
    **_moved("tablekit.table.live", "tablekit.live", "consumer presence room"),
    "moves.card_sight": "moves.presenters.permissions",
    "moves.engine.bringing": "moves.gamefiles.game_import",
    "moves.engine.crosscheck": "moves.gamefiles.checks.game moves.gamefiles.checks.ready_made",
    "moves.engine.differences": "moves.gamefiles.editing.compare",
    "moves.engine.editing": "moves.gamefiles.editing.house_rules",
    "moves.engine.foundry.words": "moves.gamefiles.foundry.values",
    "moves.engine.reach": "moves.engine.resolution",
    "moves.engine.reference": "moves.presenters.reference",
    "moves.engine.repertoire": "moves.engine.known_moves",
    "moves.engine.schema.amounts": "sheets.domain.spec",
    "moves.services.adopting": "moves.services.house_rules",
    "moves.services.arriving": "moves.services.foundry_import",
    "moves.services.calling": "moves.services.roll_calls",
    "moves.services.creating": "moves.services.creation",
    "moves.services.effects": "moves.engine.effects",
    "moves.services.judging": "moves.services.corrections",
    "moves.services.paying": "moves.engine.requirements",
    "moves.services.posting": "moves.services.free_dice moves.services.safety moves.services.plain_cards",
    "moves.services.throwing": "moves.services.prompts",
    "moves.services.results": "moves.engine.resolve",
    "moves.services.undoing": "moves.services.undo",
    "moves.views.creating": "moves.views.creation moves.views.choosing",
    "sheets.audience": "sheets.access.permissions",
    "sheets.parts": "sheets.domain.parts sheets.domain.gauges",
    "sheets.passes": "sheets.access.auth",
    "sheets.services.doors": "sheets.services.seat_admin",
    "sheets.services.keeping": "sheets.services.deletion",
    "sheets.views.doors": "sheets.views.seat_admin",
    "sheets.web": "sheets.views.base sheets.views.downloads sheets.fields",
    "sheets.wording": "sheets.domain.parsing sheets.domain.formatting sheets.domain.limits",
    "tablekit.archive.soundness": "tablekit.archive.consistency tablekit.archive.row_checks",
    "tablekit.table.live": "tablekit.live",
    "tablekit.table.live.hub": "tablekit.live.broadcast",
    "tablekit.table.live.page": "tablekit.live.screen",
    "tablekit.table.live.push": "tablekit.live.screen",
    "tablekit.table.live.relay": "tablekit.live.broadcast",
    "tablekit.table.snapshot": "tablekit.live.snapshot tablekit.live.regions",
    "tablekit.table.views.founding": "tablekit.table.views.new_campaign",
    "tablekit.table.views.moving": "tablekit.table.views.seat_transfer",
    "tablekit.table.views.reading": "tablekit.table.views.documents",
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
    # It goes before Python's own finders, which would load a module of a moved package again under its old name.
    sys.meta_path.insert(0, Aliases())
