"""Reads a Foundry actor into the values of a sheet, in the game that it is joining."""

from dataclasses import dataclass, field

from moves.engine.schema.game import Game
from moves.gamefiles.converting import Doc, Report, names_of
from moves.gamefiles.foundry.fields import CUT, Part, attributes_of, label_of
from moves.gamefiles.foundry.implied import type_of_actor
from moves.gamefiles.foundry.items import MOVES, gear_of
from moves.gamefiles.foundry.lists import MODIFIER, parts_of
from moves.gamefiles.foundry.own_moves import OwnMoves
from moves.gamefiles.foundry.prose import flat, plain, with_links_named
from moves.gamefiles.foundry.values import key_named, normalized, number, short_type, system_of, table, tables
from sheets.domain.limits import ENTRIES, LINE, PAGE
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER, TABLE, ItemSpec, ModifierSpec

BLANK_PLAYBOOK = "No playbook"


@dataclass
class ImportedSheet:
    kind: str
    name: str
    playbooks: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    maximums: dict[str, int] = field(default_factory=dict)  # This has only the tracks whose maximum is not the game's.
    flags: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    counters: dict[str, int] = field(default_factory=dict)
    custom: list[Doc] = field(default_factory=list)
    gear: list[ItemSpec] = field(default_factory=list)
    modifiers: list[ModifierSpec] = field(default_factory=list)


def without_art(doc: Doc) -> Doc:
    """Return an actor or an item with only the keys that are read. Its token and pictures can take megabytes."""
    kept = {key: doc[key] for key in ("_id", "name", "type", "system", "data") if key in doc}
    return kept | {"items": [without_art(item) for item in tables(doc.get("items"))]}


class ActorReader:
    def __init__(self, actor: Doc, game: Game, report: Report) -> None:
        items = tables(actor.get("items"))
        actor = with_links_named(actor, {str(item.get("_id")): str(item.get("name")) for item in items})
        self.game, self.report, system = game, report, system_of(actor)
        self.unmatched: list[str] = []
        self.biography = ""  # This is set only if the game has no field for a biography.
        self.matched: set[tuple[str, str]] = set()
        self.imported = ImportedSheet(self._kind(actor), report.name(actor.get("name"), "Someone"))
        self._playbook(actor)
        self.spec = game.sheets[self.imported.kind].for_playbooks(self.imported.playbooks)
        self.own = OwnMoves(game, self.imported.kind, self.spec, report)
        for key, stat in table(system.get("stats")).items():
            self._stat(key, stat if isinstance(stat, dict) else {"value": stat})
        for key, fields in attributes_of(system).items():
            self._attribute(key, fields)
        self._resources(system)
        for item in tables(actor.get("items")):
            self._item(item)
        self._own_dice(system)
        self.imported.custom = self.own.moves
        if max(len(self.imported.gear), len(self.imported.custom), len(self.imported.modifiers)) > ENTRIES:
            raise Refusal(f"This actor has more than {ENTRIES} items or moves of its own, which is the limit.")
        self._write_notes()

    def _kind(self, actor: Doc) -> str:
        kinds = {key: spec.name for key, spec in self.game.sheets.items() if key != TABLE}
        named = type_of_actor(actor)
        if not (kind := key_named(kinds, short_type(named))):
            kind = key_named(kinds, system_of(actor).get("baseType")) or CHARACTER
            self.report.add(f"This game has no sheet for “{named}”, so it gets that of: {kinds[kind]}.")
        return kind

    def _playbook(self, actor: Doc) -> None:
        system, books = system_of(actor), names_of(self.game.playbooks)
        carried = [item.get("name") for item in tables(actor.get("items")) if item.get("type") == "playbook"]
        names = [table(system.get("playbook")).get("name"), table(system.get("details")).get("playbook"), *carried]
        name = next((each for each in names if each and isinstance(each, str)), "")
        found = key_named(books, name, table(system.get("playbook")).get("slug"))
        if name and not (found and self.imported.kind == CHARACTER):
            self.unmatched.append(f"Playbook: {name}")
        if self.imported.kind == CHARACTER and (key := found or key_named(books, BLANK_PLAYBOOK)):
            self.imported.playbooks.append(key)

    def _number(self, key: str, label: str, value: int, low: int, high: int | None) -> None:
        self.imported.numbers[key] = kept = max(low, value if high is None else min(value, high))
        if kept != value:
            self.report_clamped(label, value, kept)

    def report_clamped(self, label: str, value: int, kept: int) -> None:
        self.report.add(f"{label} was {value}, which this game does not allow, and is {kept}.")

    def _stat(self, key: str, stat: Doc) -> None:
        label = str(stat.get("label") or key)
        if not (found := key_named(self.spec.stats, label, key)) or self.spec.ladder:
            self.unmatched.append(f"{label}: {number(stat)}")
            return
        self._number(found, label, number(stat), *self.spec.stat_range)
        if stat.get("toggle"):
            self._put(Part("flags", f"{found}_toggled", {"name": f"{label} toggled"}, True))
        if steps := number(stat.get("steps")):
            self._put(Part("tracks", f"{found}_clock", {"name": f"{label} clock"}, steps))

    def _attribute(self, key: str, fields: Doc) -> None:
        # Problems with the attribute's definition were reported when the game was converted. Its value is new.
        attribute_report = Report()
        parts = parts_of(key, fields, attribute_report)
        for name in attribute_report.groups.get(CUT, []):
            self.report.note(CUT, name)
        for part in parts:
            if key == "biography" and part.place == "texts" and not key_named(names_of(self.spec.texts), key):
                self.biography = part.value
            else:
                self._put(part)
        if (own := flat(fields.get("userLabel"))) and own != label_of(key, fields):
            self.unmatched.append(f"{label_of(key, fields)} is called {own}")
        for option in tables(list(table(fields.get("options")).values())) if fields.get("condition") else []:
            written = self.report.name(flat(option.get("userLabel")), "", LINE)
            if option.get("value") and (signed := MODIFIER.search(written)):
                self.imported.modifiers.append(ModifierSpec(label=written, bonus=number(signed[0]), offered=True))

    def _match(self, part: Part) -> str | None:
        """Return the key of the unused field of the sheet that an attribute's part belongs in, or None.

        It matches by name within the same checklist, then by key, then by name alone. Fields that share a name are
        taken in order.
        """
        name, group = normalized(part.spec["name"]), normalized(part.spec.get("group", ""))
        free = {
            key: each for key, each in getattr(self.spec, part.place).items() if (part.place, key) not in self.matched
        }
        named = [key for key, each in free.items() if normalized(each.name) == name]
        keyed = [key for key in free if normalized(key) == normalized(part.key)]
        found = next(iter([*(key for key in named if normalized(free[key].group) == group), *keyed, *named]), None)
        if found:
            self.matched.add((part.place, found))
        return found

    def _put(self, part: Part) -> None:
        name, group = part.spec["name"], part.spec.get("group")
        label = f"{group}: {name}" if group and group != name else name
        if part.place == "dice":
            self.add_roll(part)
        elif not (key := self._match(part)) or (part.place == "texts" and not self.spec.texts[key].holds(part.value)):
            said = label if part.place == "flags" else f"{label}: {part.value}"
            self.unmatched += [said] if part.value else []
        elif part.place == "tracks":
            track, most = self.spec.tracks[key], part.spec.get("max")
            if most and most != track.fixed_max and not (track.cap or track.boxes or most < track.min):
                self.imported.maximums[key] = most
            self._number(key, label, part.value, track.min, self.imported.maximums.get(key, track.fixed_max))
        elif part.place == "texts":
            self.imported.texts[key] = part.value
        elif part.value:
            self.imported.flags.append(key)

    def add_roll(self, part: Part) -> None:
        self.own.add_roll(part)

    def _resources(self, system: Doc) -> None:
        resources = table(system.get("resources"))
        for key, until in [("forward", "used"), ("ongoing", "")]:
            if bonus := number(resources.get(key)):
                self.imported.modifiers.append(ModifierSpec(label=key.title(), bonus=bonus, until=until))
        counts = {"Hold": number(resources.get("hold")), "Advancements": number(system.get("advancements"))}
        self.unmatched += [f"{label}: {count}" for label, count in counts.items() if count]

    def _own_dice(self, system: Doc) -> None:
        if written := str(table(system.get("resources")).get("rollFormula") or system.get("rollFormula") or "").strip():
            modifiers = self.modifiers_for(written)
            self.imported.modifiers += modifiers or []
            self.unmatched += [f"Rolls {written}"] if modifiers is None else []

    def modifiers_for(self, written: str) -> list[ModifierSpec] | None:
        return self.own.modifiers_for(written)

    def _item(self, item: Doc) -> None:
        if item.get("type") == "equipment" and self.spec.gear:
            self.imported.gear.append(ItemSpec.model_validate(gear_of(item, self.report)))
        elif item.get("type") not in (*MOVES, "playbook"):
            self.unmatched.append(
                ": ".join(filter(None, [str(item.get("name")), plain(system_of(item).get("description"))]))
            )
        elif item.get("type") in MOVES and (key := self.own.find_or_add(item, self.imported.playbooks)):
            self.imported.known += [key] if self.game.moves[key].is_learnable else []
            if self.game.moves[key].counter and "uses" in system_of(item):
                self.imported.counters[key] = max(number(system_of(item)["uses"]), 0)

    @property
    def notes(self) -> str | None:
        long = {key: spec.name for key, spec in self.spec.texts.items() if spec.long}
        return key_named(long, "notes") or next(reversed(long), None)

    def _write_notes(self) -> None:
        notes = self.notes
        place = f"went into {self.spec.texts[notes].name}" if notes else "were left out"
        for line in self.unmatched:
            self.report.note(f"This game has no place for these, so they {place}", line)
        if notes:
            lines = [self.imported.texts.get(notes, ""), self.biography, *self.unmatched]
            self.imported.texts[notes] = "\n".join(filter(None, lines))
        elif self.biography:
            self.report.add("This game has no place for a biography, so that was left out.")
        for key, text in self.imported.texts.items():
            self.set_text(key, text)

    def set_text(self, key: str, text: str) -> None:
        self.imported.texts[key] = text[:PAGE]
        if len(text) > PAGE:
            self.report.add(f"{self.spec.texts[key].name} was cut to {PAGE:,} characters.")
