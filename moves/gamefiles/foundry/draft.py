"""A game file while it is being written, which may have begun as an existing one."""

from dataclasses import dataclass

from moves.engine.schema.game import Game
from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.foundry.values import key_named, table
from sheets.domain.schema import CHARACTER

_KEYED = ("stats", "tracks", "flags", "texts", "derived", "records")
# Formulas give these words a meaning on every sheet, so no field can have one as its key.
_RESERVED = {"name", "gear", "worn", "wields", "debilities", "bonds", "mode"}


@dataclass
class Draft:
    doc: Doc
    report: Report
    tiers: list[Doc]  # These are the tiers of the usual roll, each with its key, name and start.

    @classmethod
    def of(cls, doc: Doc, game: Game, report: Report) -> "Draft":
        tiers = game.usual_roll.reachable(advanced=False)
        return cls(
            doc,
            report,
            [
                each.model_dump(by_alias=True, exclude_none=True, include={"key", "name", "tone", "start"})
                for each in tiers
            ],
        )

    @property
    def usual(self) -> str:
        return str(next(iter(self.doc["rolls"])))

    def top(self, part: str) -> Doc:
        found: Doc = self.doc.setdefault(part, {})
        return found

    def on(self, kind: str, part: str) -> Doc:
        found: Doc = self.doc["sheets"][kind].setdefault(part, {})
        return found

    def names(self, kind: str, part: str) -> dict[str, str]:
        """Return the names of a sheet's stats, tracks or other parts by key, whether they are strings or tables."""
        listed = table(self.doc["sheets"][kind].get(part))
        return {key: str(table(each).get("name", each)) for key, each in listed.items()}

    def numbers(self, kind: str) -> dict[str, str]:
        return self.names(kind, "tracks") | self.names(kind, "stats")

    def new_key(self, kind: str, text: str) -> str:
        sheet = self.doc["sheets"][kind]
        return key_of(text, _RESERVED.union(*(table(sheet.get(part)) for part in _KEYED)))

    def kind_called(self, actor_type: object) -> str | None:
        sheets = {key: sheet["name"] for key, sheet in self.doc["sheets"].items() if key != "table"}
        return key_named(sheets, actor_type) if actor_type else CHARACTER

    def roll_like(self, roll: Doc, name: str) -> str:
        """Return the key of this kind of roll, and add it to the game unless an equal one is there."""
        rolls = self.top("rolls")
        key = next((key for key, each in rolls.items() if each == roll), key_of(name, rolls))
        rolls[key] = roll
        return key
