"""Turns an actor in a pack, such as an NPC, into a preset: a sheet that is ready to add."""

from moves.engine.schema.game import Game
from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.actors import ActorReader
from moves.gamefiles.foundry.values import tables
from sheets.domain.limits import PAGE


def preset_of(actor: Doc, game: Game, report: Report) -> Doc:
    """Return an actor as a preset. That holds only numbers and texts, so the rest is written into its notes."""
    reader = ActorReader(actor, game, Report())
    arrival, spec = reader.arrival, reader.spec
    numbers = {key: value for key, value in arrival.numbers.items() if key not in arrival.maximums and value}
    rest = [
        *(f"{spec.tracks[key].name}: {arrival.numbers[key]} of {most}" for key, most in arrival.maximums.items()),
        *(": ".join(filter(None, [spec.flags[key].group, spec.flags[key].name])) for key in arrival.flags),
        *(str(item.get("name")) for item in tables(actor.get("items"))),
    ]
    if rest:
        report.note("These ready sheets have their boxes, moves and gear in their notes", arrival.name)
    if notes := reader.notes:
        arrival.texts[notes] = "\n".join([arrival.texts.get(notes, ""), *rest]).strip()[:PAGE]
    return {"name": arrival.name, "numbers": numbers, "texts": arrival.texts}
