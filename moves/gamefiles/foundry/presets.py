"""Turns an actor in a pack, such as an NPC, into a preset: a sheet that is ready to add."""

from moves.engine.schema.game import Game
from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.actors import ActorReader
from moves.gamefiles.foundry.fields import Part
from moves.gamefiles.foundry.items import MOVES
from moves.gamefiles.foundry.prose import with_links_named
from moves.gamefiles.foundry.values import tables
from sheets.domain.schema import ModifierSpec


class _PresetReader(ActorReader):
    """A preset has no moves or modifiers, so an actor's own dice are written into its notes."""

    def add_roll(self, part: Part) -> None:
        before = len(self.own.moves)
        super().add_roll(part)
        # No move is added if the game already has the same roll.
        if len(self.own.moves) > before:
            self.unmatched.append(f"{part.spec['name']}: {part.value}")

    def modifiers_for(self, written: str) -> list[ModifierSpec] | None:
        return [] if super().modifiers_for(written) == [] else None

    def report_clamped(self, label: str, value: int, kept: int) -> None:
        # A pack can have hundreds of actors, so they share one line of the report.
        self.report.note("Brought the numbers of ready sheets into the game’s range", f"{label} from {value} to {kept}")


def preset_of(actor: Doc, game: Game, report: Report) -> Doc:
    """Return an actor as a preset. That holds only numbers and texts, so the rest is written into its notes."""
    reader = _PresetReader(_without_moves_and_gear(actor), game, Report())
    imported, spec = reader.imported, reader.spec
    starts = {key: track.start for key, track in spec.tracks.items()}
    numbers = {key: n for key, n in imported.numbers.items() if key not in imported.maximums and (n or starts.get(key))}
    rest = [
        *(f"{spec.tracks[key].name}: {imported.numbers[key]} of {most}" for key, most in imported.maximums.items()),
        *(": ".join(filter(None, [spec.flags[key].group, spec.flags[key].name])) for key in imported.flags),
        *(f"{modifier.label}: {modifier.bonus:+}" for modifier in imported.modifiers),
        *(str(item.get("name")) for item in tables(actor.get("items"))),
    ]
    if rest:
        report.note("These ready sheets have their boxes, moves and gear in their notes", imported.name)
    if notes := reader.notes:
        reader.set_text(notes, "\n".join([imported.texts.get(notes, ""), *rest]).strip())
    report.include(reader.report, imported.name, "Changed these on ready sheets")
    return {"name": imported.name, "numbers": numbers, "texts": imported.texts}


def _without_moves_and_gear(actor: Doc) -> Doc:
    """Return the actor without the items that have been converted, and reported, as the game's own."""
    items = tables(actor.get("items"))
    named: Doc = with_links_named(actor, {str(item.get("_id")): str(item.get("name")) for item in items})
    return named | {
        "items": [item for item in tables(named.get("items")) if item.get("type") not in (*MOVES, "equipment")]
    }
