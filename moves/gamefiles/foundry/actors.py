"""An actor's export, read against the game that it is joining."""

from dataclasses import dataclass, field

from moves.engine.schema.game import Game, Move
from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.items import gear_of, move_of
from moves.gamefiles.foundry.sheets import attributes_of, options_of
from moves.gamefiles.foundry.words import markdown, number, same, system_of, table, tables
from sheets.domain.limits import LINE, PAGE
from sheets.domain.schema import CHARACTER, ItemSpec, ModifierSpec


@dataclass
class Arrival:
    kind: str
    name: str
    playbooks: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    custom: list[Doc] = field(default_factory=list)
    gear: list[ItemSpec] = field(default_factory=list)
    modifiers: list[ModifierSpec] = field(default_factory=list)


class ActorReader:
    def __init__(self, actor: Doc, game: Game, report: Report) -> None:
        kind = "npc" if actor.get("type") == "npc" and "npc" in game.sheets else CHARACTER
        self.game, self.spec, self.report = game, game.sheets[kind], report
        self.arrival = Arrival(kind, report.name(actor.get("name"), "Someone"))
        self.homeless: list[str] = []
        system = system_of(actor)
        for key, stat in table(system.get("stats")).items():
            self._stat(key, table(stat))
        for key, fields, _ in attributes_of(system):
            self._attribute(key, fields)
        self._details(system)
        for item in tables(actor.get("items")):
            self._item(item)
        self._keep_the_rest()

    def _find(self, names: dict[str, str], *wanted: object) -> str | None:
        """By label first, since that is what the player knows it by."""
        by = {same(key): key for key in names} | {same(name): key for key, name in names.items()}
        return next((by[same(each)] for each in wanted if same(each) in by), None)

    def _number(self, key: str, label: str, value: int, low: int, high: int | None) -> None:
        self.arrival.numbers[key] = kept = max(low, value if high is None else min(value, high))
        if kept != value:
            self.report.add(f"{label} was {value}, which this game does not allow, and is {kept}.")

    def _stat(self, key: str, stat: Doc) -> None:
        label = str(stat.get("label") or key)
        if not (found := self._find(self.spec.stats, label, key)) or self.spec.ladder:
            self.homeless.append(f"{label}: {number(stat)}")
            return
        self._number(found, label, number(stat), *self.spec.stat_range)
        if stat.get("toggle"):
            self._tick(f"{found}_toggled" if f"{found}_toggled" in self.spec.flags else None, f"{label}: toggled")

    def _tick(self, flag: str | None, otherwise: str) -> None:
        (self.arrival.flags if flag else self.homeless).append(flag or otherwise)

    def _attribute(self, key: str, fields: Doc) -> None:
        label, kind, value = str(fields.get("label") or key), str(fields.get("type")).lower(), fields.get("value")
        flags = {name: flag.name for name, flag in self.spec.flags.items()}
        if kind.startswith("list"):
            for option in (option for option, ticked in options_of(fields) if ticked):
                self._tick(self._find(flags, option), f"{label}: {option}")
        elif kind == "checkbox":
            if value:
                self._tick(self._find({name: name for name in flags}, key), f"{label}: yes")
        elif kind in ("number", "resource", "clock", "xp", "track"):
            tracks = self.spec.tracks
            if found := self._find({name: track.name for name, track in tracks.items()}, label, key):
                self._number(found, label, number(value), tracks[found].min, tracks[found].fixed_max)
            else:
                self.homeless.append(f"{label}: {number(value)}")
        else:
            self._text(key, label, value)

    def _text(self, key: str, label: str, html: object) -> None:
        found = self._find({name: spec.name for name, spec in self.spec.texts.items()}, label, key)
        if not (text := markdown(html)):
            return
        if found and found not in self.arrival.texts and (self.spec.texts[found].long or len(text) <= LINE):
            self.arrival.texts[found] = text
        else:
            self.homeless.append(f"{label}: {text}")

    def _details(self, system: Doc) -> None:
        details = table(system.get("details"))
        for key, detail in details.items():
            if key != "playbook":
                label = "Notes" if key == "biography" else str(table(detail).get("label") or key)
                self._text(key, label, table(detail).get("value", detail))
        if book := table(system.get("playbook")).get("name") or details.get("playbook"):
            found = self._find({key: each.name for key, each in self.game.playbooks.items()}, book)
            (self.arrival.playbooks if found else self.homeless).append(found or f"Playbook: {book}")
        resources = table(system.get("resources"))
        for key, until in [("forward", "used"), ("ongoing", "")]:
            if bonus := number(resources.get(key)):
                self.arrival.modifiers.append(ModifierSpec(label=key.title(), bonus=bonus, until=until))
        counts = {"Hold": number(resources.get("hold")), "Advancements": number(system.get("advancements"))}
        self.homeless += [f"{label}: {count}" for label, count in counts.items() if count]

    def _item(self, item: Doc) -> None:
        moves = {key: move.name for key, move in self.game.moves.items() if self.arrival.kind in move.sheets}
        if item.get("type") == "equipment" and self.spec.gear:
            self.arrival.gear.append(ItemSpec.model_validate(gear_of(item, self.report)))
        elif item.get("type") not in ("move", "npcMove"):
            self.homeless.append(f"{item.get('type')}: {item.get('name')}")
        elif found := self._find(moves, item.get("name")):
            self.arrival.known += [found] if self.game.moves[found].playbook else []
        else:
            self.arrival.custom.append(self._custom(item))

    def _custom(self, item: Doc) -> Doc:
        usual, roll = next(iter(self.game.rolls.items()))
        rolls: Doc = {usual: {"dice": roll.first.dice, "tiers": roll.tiers}}
        tiers = [tier.key for tier in roll.reachable(advanced=False)]
        # Foundry's usual three results are this game's three, whatever it calls them.
        ours = dict(zip(("failure", "partial", "success"), tiers, strict=False)) if len(tiers) == 3 else {}
        system = system_of(item)
        results = {ours.get(key, key): result for key, result in table(system.get("moveResults")).items()}
        move = move_of(
            {**item, "system": system | {"moveResults": results}}, self.spec.stats, tiers, rolls, self.report
        )
        if move.get("roll", usual) != usual or ("roll" in move and not roll.adds):
            self.report.add(f"“{move['name']}” has dice of its own, which a move on one sheet cannot. Use free dice.")
            move = {"name": move["name"], "text": move["text"]}
        move |= {"sheets": [self.arrival.kind], "group": "Your own moves"}
        Move.model_validate(move)
        return move

    def _keep_the_rest(self) -> None:
        notes = next((key for key, spec in reversed(self.spec.texts.items()) if spec.long), None)
        for line in self.homeless:
            place = f"is in {self.spec.texts[notes].name}" if notes else "was left out"
            self.report.add(f"This game has no place for “{line[:LINE]}”, so it {place}.")
        if notes and self.homeless:
            self.arrival.texts[notes] = "\n".join([self.arrival.texts.get(notes, ""), *self.homeless]).strip()
        for key, text in self.arrival.texts.items():
            if len(text) > PAGE:
                self.arrival.texts[key] = text[:PAGE]
                self.report.add(f"{self.spec.texts[key].name} was cut to {PAGE:,} characters.")
