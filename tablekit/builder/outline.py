"""The parts of a game that the builder has a page for, and the lists that lead to them."""

from collections.abc import Mapping
from dataclasses import dataclass

from moves.engine.schema.game import Game
from moves.gamefiles.converting import names_of
from sheets.domain.formatting import name_from
from tablekit.builder.forms.base import Scope
from tablekit.builder.forms.game import FileForm, GameForm
from tablekit.builder.forms.moves import MoveForm
from tablekit.builder.forms.part import NEW, PartForm, Path, table_at
from tablekit.builder.forms.playbooks import PlaybookForm, ReadyMadeForm
from tablekit.builder.forms.rolls import RollForm
from tablekit.builder.forms.sheet_parts import FlagForm, RecordForm, TextForm, TrackForm
from tablekit.builder.forms.sheets import SheetForm
from tablekit.builder.forms.tables import NumberTableForm, RandomTableForm
from tablekit.builder.problems import roll_name

Kinds = Mapping[str, tuple[str, type[PartForm]]]
WHOLE: Mapping[str, type[PartForm]] = {"game": GameForm, "file": FileForm}
IN_A_GAME: Kinds = {
    "sheets": ("Sheets", SheetForm),
    "rolls": ("Rolls", RollForm),
    "moves": ("Moves", MoveForm),
    "playbooks": ("Playbooks", PlaybookForm),
    "tables": ("Tables", RandomTableForm),
    "ready_made": ("Ready-made characters", ReadyMadeForm),
}
ON_A_SHEET: Kinds = {
    "tracks": ("Tracks", TrackForm),
    "texts": ("Texts", TextForm),
    "flags": ("Boxes to tick", FlagForm),
    "records": ("Records, such as spells or vows", RecordForm),
}


@dataclass(frozen=True)
class Listing:
    heading: str
    path: Path
    entries: dict[str, tuple[str, str]]  # Each entry is a name and a short description, by key.
    adds: str


def form_at(scope: Scope, path: Path) -> PartForm | None:
    """Return the form for a path, or None for the outline page and for a part that does not exist."""
    match path:
        case (whole,) if whole in WHOLE:
            return WHOLE[whole](scope, path)
        case ("tables", key) if key in scope.game.number_tables:
            return NumberTableForm(scope, path)
        case (part, key) if part in IN_A_GAME:
            form = IN_A_GAME[part][1]
        case ("sheets", kind, part, key) if part in ON_A_SHEET and kind in scope.document["sheets"]:
            form = ON_A_SHEET[part][1]
        case _:
            return None
    return form(scope, path) if key == NEW or key in table_at(scope.document, path[:-1]) else None


def listings(scope: Scope, path: Path) -> list[Listing]:
    """Return the lists of parts that the page at this path links to."""
    kinds = IN_A_GAME if not path else ON_A_SHEET if len(path) == 2 and path[0] == "sheets" else {}
    found = []
    for part, (heading, form) in kinds.items():
        written = table_at(scope.document, (*path, part))
        names = names_of(getattr(scope.game.sheets[path[1]], part)) if path and written else {}
        entries = {key: (names[key], "") if path else _entry(scope.game, part, key) for key in written}
        # A ready-made character needs an answer to every step of creation, which no form asks for.
        adds = "" if form is ReadyMadeForm else f"Add a {form.noun}"
        if entries or adds:
            found.append(Listing(heading, (*path, part), entries, adds))
    return found


def _entry(game: Game, part: str, key: str) -> tuple[str, str]:
    match part:
        case "sheets":
            return game.sheets[key].name, ", ".join(game.sheets[key].stats.values())
        case "rolls":
            return roll_name(key), ", ".join(tier.name for tier in game.rolls[key].tiers)
        case "moves":
            move = game.moves[key]
            return move.name, game.playbooks[move.playbook].name if move.playbook else ""
    return getattr(getattr(game, part)[key], "name", "") or name_from(key), ""
