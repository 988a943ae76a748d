"""Playbooks, and the characters that are ready to take."""

from moves.gamefiles.converting import Doc
from sheets.domain.limits import LARGEST
from sheets.domain.schema import CHARACTER
from sheets.domain.spec import listed
from tablekit.builder.forms.base import put
from tablekit.builder.forms.fields import Choices, Line, Name, Number, Text
from tablekit.builder.forms.moves import remove_move_mentions
from tablekit.builder.forms.part import PartForm, remove_at

PICK = {"ask": "pick", "key": "own_moves", "label": "Choose your moves", "from": "playbook_moves"}


class PlaybookForm(PartForm):
    noun, handled_keys = "playbook", "numbers"

    def prepare(self) -> None:
        game, spec = self.scope.game, self.scope.game.sheets[CHARACTER]
        self.add("name", Name("Name", needed=True))
        self.add("text", Text("Shown when choosing"))
        hint = "A new character takes one from each group."
        self.add("group", Name("Group", default="Playbook", hint=hint))
        # If every new character places its stats, that replaces the playbook's, so they get no fields.
        placed = any(getattr(step, "ask", "") == "spread" for step in game.creation)
        self.numbers = {key: (name, *spec.stat_range) for key, name in spec.stats.items() if not placed}
        self.numbers |= {key: (t.name, t.min, t.fixed_max or LARGEST) for key, t in spec.tracks.items()}
        for key, (name, low, high) in self.numbers.items():
            self.add(f"number_{key}", Number(f"{name} starts at", low, high), self.written.get("numbers", {}).get(key))
        self.own_moves = {key: move.name for key, move in game.moves.items() if self.key and move.playbook == self.key}
        borrowed = {key: game.moves[key].name for key in listed(self.written.get("moves", []))}
        if self.own_moves or borrowed:
            self.add("moves", Choices("The moves that it starts with", self.own_moves | borrowed, default=[]))
        if self.own_moves:
            self._add_count()

    def _add_count(self) -> None:
        steps = self.written.get("steps", [])
        self.pick = next((step for step in steps if step.get("from") == "playbook_moves"), None)
        if isinstance(count := self.pick.get("count", 1) if self.pick else 0, int):
            self.add("count", Number("How many more a new character picks", 0, len(self.own_moves), default=0), count)

    def write(self, table: Doc) -> None:
        numbers = dict(table.get("numbers", {}))
        for key in self.numbers:
            put(numbers, key, self.cleaned_data[f"number_{key}"])
        put(table, "numbers", numbers, {})
        if "count" in self.changed_data:
            pick, count = self.pick or PICK, self.cleaned_data["count"]
            learn = {"do": "learn", "move": pick["key"]}
            others = [step for step in table.get("steps", []) if step not in (pick, learn)]
            put(table, "steps", others + [pick | {"count": count}, learn] * bool(count), [])

    def apply(self, document: Doc) -> None:
        super().apply(document)
        if self.is_new and self.cleaned_data["group"] not in self.scope.game.playbook_groups:
            # Every character needs a playbook from each group, so the ready-made ones take this new group's only one.
            for key, ready in self.scope.game.ready_made.items():
                document["ready_made"][key]["playbooks"] = [*ready.playbooks, self.path[-1]]

    def remove_mentions(self, document: Doc) -> None:
        remove_at(document, ("ready_made", "*", "playbooks", self.key))
        spec = self.scope.game.sheets[CHARACTER]
        for part in ("tracks", "texts", "flags"):
            for key, each in getattr(spec, part).items():
                # A field with an empty list of playbooks is everyone's, so one that only this playbook had is removed.
                path = ("sheets", CHARACTER, part, key)
                remove_at(document, path if each.playbooks == [self.key] else (*path, "playbooks", self.key))
        for key in self.own_moves:
            remove_move_mentions(document, key)
            remove_at(document, ("moves", key))


class ReadyMadeForm(PartForm):
    noun, handled_keys = "ready-made character", "playbooks answers texts dice"

    def prepare(self) -> None:
        self.add("name", Name("Name", needed=True))
        self.add("text", Line("Shown when choosing"))
