"""A roll: one of the common kinds, its tiers, and what every move that makes it has in common."""

from dataclasses import fields
from itertools import count
from typing import Any

from moves.engine.schema.rolls import with_keys_and_tones
from moves.gamefiles.converting import Doc, key_of
from sheets.domain.refusal import Refusal
from tablekit.builder.forms.base import Rows, Scope, TableForm, put
from tablekit.builder.forms.fields import Line, Name, Number, Radios
from tablekit.builder.forms.part import PartForm, remove_at
from tablekit.builder.forms.picks import Outcomes, outcome_labels
from tablekit.builder.problems import roll_name, still_needed
from tablekit.builder.roll_kinds import ABOUT_DICE, CommonRoll, are_plain_dice, common_roll, start_of, threshold

KINDS = {
    "sum": "Add up the dice and the stat",
    "highest": "Take the highest die of a pool",
    "successes": "Count the successes in a pool",
    "under": "Roll the stat or under",
}
OWN = "own"
# For each kind of roll, this has the label of a tier's start, where the second tier usually starts, and how far apart
# the next ones are.
STARTS = {
    "sum": ("From a total of", 7, 3),
    "highest": ("From a highest die of", 4, 2),
    "successes": ("From this many successes", 1, 1),
    "under": ("Under the stat by at least", 0, 5),
    OWN: ("From a score of", 1, 1),
}
MOST_TIERS = 10


class TierForm(TableForm):
    shorthand, handled_keys = "name", "key from tone"

    def __init__(self, roll: "RollForm", position: int, *arguments: Any) -> None:
        self.roll, self.position, self.removable = roll, position, position > 0
        super().__init__(*arguments)

    def prepare(self) -> None:
        self.add("name", Name("Result" if self.position else "The worst result", needed=True))
        kind = self.roll.kind
        label, first, apart = STARTS[kind]
        fresh = self.is_new or kind != self.roll.written_kind
        start = first + apart * (self.position - 1) if fresh else start_of(kind, self.written)
        # Each kind has a field of its own, so that a look at another kind does not disturb what was typed.
        self.start_field = f"start_{kind}"
        if self.position and start is not None:
            self.add(self.start_field, Number(label, needed=True), start)
            self.handled_keys += " when" * (fresh or kind == "under")

    @property
    def start(self) -> int | None:
        start: int | None = self.cleaned_data.get(self.start_field)
        return start

    def write(self, table: Doc) -> None:
        if self.roll.kind != self.roll.written_kind:
            table.pop("from", None)
            table.pop("when", None)
        if self.start is not None:
            table.update(threshold(self.roll.kind, self.start))


class Tiers(Rows):
    def check(self) -> None:
        super().check()
        tiers = [form for form in self.forms.values() if isinstance(form, TierForm)]
        starts = [tier.start for tier in tiers]
        for n, tier in enumerate(tiers):
            if tier.start is not None and tier.start in starts[:n]:
                tier.add_error(tier.start_field, "Another result starts here already.")
        if len(tiers) > MOST_TIERS:
            self.parent.add_error(None, f"A roll has {MOST_TIERS} results at most.")

    def write(self, table: Doc) -> None:
        first, *rest = [form for form in self.forms.values() if isinstance(form, TierForm)]
        if all(tier.start is not None for tier in rest):
            rest.sort(key=lambda tier: tier.start or 0)
        tiers = [first, *rest]
        values, keys = [tier.value() for tier in tiers], [tier.roll.key_of_tier(tier) for tier in tiers]
        taken = [tier.key for tier in first.roll.spec.tiers] if first.roll.spec else []
        # A tier's key follows its name or its place. Outcomes are written under it, so it is stated if it would change.
        for n, (tier, implied) in enumerate(zip(tiers, with_keys_and_tones(values), strict=True)):
            taken.append(key := keys[n] or key_of(implied["key"], taken))
            if key != implied["key"]:
                values[n] = {"key": key} | tier.table_of(values[n])
        self.put(table, values)


class RollForm(PartForm):
    noun, template, handled_keys = "roll", "builder/roll.html", " ".join(ABOUT_DICE)
    blank = {"dice": "2d6", "tiers": ["Failure", {"name": "Success", "from": 7}]}

    def prepare(self) -> None:
        self.spec, common = self.scope.game.rolls.get(self.key), common_roll(self.written)
        self.removable = len(self.scope.game.rolls) > 1
        if self.is_new:
            self.add("name", Name("Name", needed=True, hint="Such as Save or Damage."), "")
        self.written_kind = common.kind if common else OWN
        kinds = KINDS | ({} if common else {OWN: "As the game file has it"})
        self.kind: str = self.add("kind", Radios("Kind of roll", kinds), self.written_kind) or self.written_kind
        self._add_dice(common if common and common.kind == self.kind else None)
        self.positions = count()
        twice = "Two results cannot share a name."
        self.tiers = Tiers(self, "tiers", "Results", self._tier, {"Add a result": self._tier}, twice=twice)
        if self.spec:
            kept = {self.key_of_tier(form) for form in self.tiers.forms.values()}
            self.gone = [tier.key for tier in self.spec.tiers if tier.key not in kept]
            labels = {key: label for key, label in outcome_labels(self.spec).items() if key not in self.gone}
            labels |= {self.key_of_tier(form): form.name for form in self.tiers.forms.values() if not form.is_new}
            Outcomes(self, "For every move that makes this roll", labels)

    def _add_dice(self, common: CommonRoll | None) -> None:
        if self.kind in ("sum", "under"):
            usual = "2d6" if self.kind == "sum" else "d20"
            hint = "Such as 2d6, d20, 4dF or 4d6kh3."
            self.add(f"dice_{self.kind}", Line("Dice", needed=True, hint=hint), common.dice if common else usual)
        elif self.kind != OWN:
            pool = common or CommonRoll("highest")
            self.add("sides", Number("Sides of each die", 2, 100, needed=True), pool.sides)
            hint = "The pool has a die for each point of the stat, these, and always at least one."
            self.add("extra", Number("Further dice", 0, 20, default=0, hint=hint), pool.extra)
            if self.kind == "successes":
                self.add("target", Number("A success is at least", 1, 100, needed=True), pool.target)

    def _tier(self, scope: Scope, prefix: str, written: Any, key: str) -> TableForm:
        return TierForm(self, next(self.positions), scope, prefix, written, key)

    def key_of_tier(self, form: TableForm) -> str:
        """Return the key that a tier has in the file, or "" if the tier is new."""
        return self.spec.tiers[int(str(form.prefix).rpartition("-")[2])].key if self.spec and not form.is_new else ""

    @property
    def title(self) -> str:
        return roll_name(self.key) if self.key else super().title

    def clean(self) -> None:
        data, dice = self.cleaned_data, f"dice_{self.kind}"
        if dice in data:
            data["dice"] = data[dice].replace("D", "d") if dice in self.changed_data else data[dice]
            if not are_plain_dice(data["dice"]):
                self.add_error(dice, "Give dice of one kind and nothing else, such as 2d6, d20, 4dF or 4d6kh3.")
        if data.get("target", 0) > data.get("sides", 100):
            self.add_error("target", f"A die with {data['sides']} sides never shows that.")
        if not self.tiers.forms:
            self.add_error(None, "A roll needs a result.")

    def write(self, table: Doc) -> None:
        if self.kind != OWN:
            settings = {
                each.name: self.cleaned_data[each.name] for each in fields(CommonRoll) if each.name in self.cleaned_data
            }
            written = CommonRoll(**settings).written()
            for key in ABOUT_DICE:
                put(table, key, written.get(key))

    def apply(self, document: Doc) -> None:
        super().apply(document)
        for key in self._moves() if self.spec else []:
            for tier in self.gone:
                remove_at(document, ("moves", key, "outcomes", tier))

    def _moves(self) -> list[str]:
        game = self.scope.game
        return [key for key, move in game.moves.items() if game.roll_of(move) is self.spec]

    def remove_mentions(self, document: Doc) -> None:
        # A roll that moves use cannot be removed, or they would silently switch to the next roll.
        if moves := [self.scope.game.moves[key].name for key in self._moves()]:
            raise Refusal(still_needed(moves))
