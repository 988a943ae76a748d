"""A kind of sheet, with its stats."""

from collections.abc import Collection
from typing import Any

from moves.gamefiles.checks.keys import ALWAYS_KNOWN
from moves.gamefiles.converting import Doc, key_of
from sheets.domain.schema import CHARACTER, TABLE, SheetSpec
from tablekit.builder.forms import spreads
from tablekit.builder.forms.base import Rows, Scope, TableForm, put
from tablekit.builder.forms.fields import Choice, Name, Number, Tick
from tablekit.builder.forms.part import PartForm, remove_at

RUN_BY = {"gm": "The GM", "party": "The whole party", "player": "A player"}
STAT_LOOKS = {"signed": "With a sign: +2", "plain": "Plainly: 2", "dots": "As dots"}
GEAR = {"fields": {"quantity": "Quantity", "notes": "Notes"}}


def keys_on(spec: SheetSpec | None) -> list[str]:
    """Return the keys of a sheet's numbers, boxes and records, which must all differ since formulas read them."""
    return [*spec.stats, *spec.tracks, *spec.flags, *spec.derived, *spec.records] if spec else []


def remove_number_mentions(document: Doc, kind: str, key: str) -> None:
    for path in [("presets", "*", "numbers"), ("stat_groups", "*"), ("harm", "tracks")]:
        remove_at(document["sheets"][kind], (*path, key))
    if kind == CHARACTER:
        remove_at(document, ("playbooks", "*", "numbers", key))


class StatForm(TableForm):
    shorthand = "name"
    sheet_keys: Collection[str] = ()  # A new stat cannot have one of these keys, which its sheet already uses.

    def prepare(self) -> None:
        self.add("name", Name("Stat", needed=True))

    def key_among(self, taken: Collection[str]) -> str:
        return self.key or key_of(self.name, [*taken, *self.sheet_keys])


class SheetForm(PartForm):
    noun, blank = "kind of sheet", {"run_by": "gm"}
    handled_keys = "tracks texts records flags gear harm"

    def prepare(self) -> None:
        self.spec = spec = self.scope.game.sheets.get(self.key)
        self.removable = self.key not in (CHARACTER, TABLE)
        self.add("name", Name("Name", needed=True))
        if self.removable:
            self.add("run_by", Choice("Who runs it", RUN_BY, default="player"))
        self.stats = Rows(
            self,
            "stats",
            "Stats",
            self._stat,
            {"Add a stat": self._stat},
            keyed=True,
            twice="Two stats cannot share a name.",
        )
        self.has_ladder = bool(spec and spec.ladder)
        if not self.has_ladder:
            self.add("stat_min", Number("Lowest stat", default=-3))
            self.add("stat_max", Number("Highest stat", default=3))
            self.add("stat_start", Number("Stats start at", default=0))
            self.add("show", Choice("Stats are shown", STAT_LOOKS, default="signed"))
        if self.key == CHARACTER and not self.has_ladder:
            spreads.add_fields(self, len(self.stats.forms))
        if spec and spec.tracks and len(harmed := spec.harm.tracks if spec.harm else [""]) == 1:
            filling = {key: t.name for key, t in spec.tracks.items() if t.start == t.min or key in harmed}
            hint = "A track that starts empty. For hit points that count down, a move changes the number."
            self.add("harmed", Choice("Harm fills", {"": "No track"} | filling, hint=hint), harmed[0])
        self.add("carries", Tick("It carries gear"), "gear" in self.written)
        self.add("bonds", Tick("It has bonds"))

    def _stat(self, scope: Scope, prefix: str, written: Any, key: str) -> TableForm:
        form = StatForm(scope, prefix, written, key)
        form.sheet_keys = keys_on(self.spec)
        return form

    @property
    def taken(self) -> Collection[str]:
        return [*self.scope.game.sheets, *ALWAYS_KNOWN]

    def clean(self) -> None:
        low, high, start = (self.cleaned_data.get(key) for key in ("stat_min", "stat_max", "stat_start"))
        if low is None or high is None or start is None:
            return
        if not low <= start <= high:
            self.add_error("stat_start", "This has to lie between the lowest stat and the highest.")
        spreads.check(self, len(self.stats.forms), low, high)

    def write(self, table: Doc) -> None:
        if "harmed" in self.changed_data:
            put(table, "harm", {"tracks": self.cleaned_data["harmed"]}, {"tracks": ""})
        if "carries" in self.changed_data:
            put(table, "gear", GEAR if self.cleaned_data["carries"] else None)

    def apply(self, document: Doc) -> None:
        super().apply(document)
        before, after = [*self.written.get("stats", {})], [*document["sheets"][self.path[-1]].get("stats", {})]
        for key in set(before) - set(after):
            remove_number_mentions(document, self.key, key)
        if self.key == CHARACTER:
            spreads.write(self, document, before, after)
