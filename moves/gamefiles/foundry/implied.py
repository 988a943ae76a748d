"""The sheets that actors and items imply where no config describes them."""

from collections.abc import Iterable

from moves.gamefiles.converting import Doc
from moves.gamefiles.foundry.fields import attributes_of, type_of
from moves.gamefiles.foundry.sheets import NOT_STATS
from moves.gamefiles.foundry.values import normalized, system_of, table, tables
from sheets.domain.schema import CHARACTER


def actor_type_of(item: Doc) -> str:
    """Return the type of actor that an item is for."""
    named = system_of(item).get("actorType")
    return (
        named if isinstance(named, str) and normalized(named) else "npc" if item.get("type") == "npcMove" else CHARACTER
    )


def type_of_actor(actor: Doc) -> str:
    named = system_of(actor).get("customType") or actor.get("type")
    return named if isinstance(named, str) and normalized(named) and named != "other" else CHARACTER


def stats_implied_by(items: Iterable[Doc], actor_type: str) -> Doc:
    own = [system_of(item) for item in items if actor_type_of(item) == actor_type]
    stats = {key: table(stat).get("label", key) for system in own for key, stat in table(system.get("stats")).items()}
    for how in (str(system.get("rollType") or "") for system in own):
        if normalized(how) not in NOT_STATS | set(map(normalized, stats)):
            stats[how] = how.title()
    return stats


def implied_config(actors: list[Doc], items: list[Doc]) -> Doc:
    config: Doc = {CHARACTER: {"stats": {}, "attributes": {}}}
    for actor in actors:
        system = system_of(actor)
        source = config.setdefault(
            type_of_actor(actor), {"stats": {}, "attributes": {}, "baseType": system.get("baseType")}
        )
        source["stats"] |= {key: table(stat).get("label", key) for key, stat in table(system.get("stats")).items()}
        source["attributes"] |= {
            key: _emptied(each) for key, each in attributes_of(system).items() if key != "biography"
        }
    items = [*items, *(item for actor in actors for item in tables(actor.get("items")))]
    for name, source in config.items():
        known = set(map(normalized, source["stats"]))
        source["stats"] |= {
            key: label for key, label in stats_implied_by(items, name).items() if normalized(key) not in known
        }
    return config


def _emptied(fields: Doc) -> Doc:
    """Return an attribute without this actor's values. A roll keeps its dice, since no config gives any others."""
    if type_of(fields) == "roll":
        return fields | {"showResults": False}
    options = {
        key: _unmarked(each) if isinstance(each, dict) else each for key, each in table(fields.get("options")).items()
    }
    return fields | {"value": None, "options": options or fields.get("options")}


def _unmarked(option: Doc) -> Doc:
    boxes: Doc = {"values": {key: {} for key in table(option["values"])}} if "values" in option else {}
    return option | {"userLabel": "", "value": False} | boxes
