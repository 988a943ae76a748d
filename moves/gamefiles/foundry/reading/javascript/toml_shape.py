"""Reshapes a config that a script has set, so that it looks like one written in TOML."""

from math import isfinite
from typing import Any

from moves.gamefiles.converting import Doc
from moves.gamefiles.foundry.values import table

_PLACES = {"attrTop": "attributesTop", "attrLeft": "attributesLeft", "attributes": "attributes"}


def as_written_in_toml(config: Doc) -> Doc:
    """Return the config in its TOML shape. This reverses `convertSheetConfig` in Foundry's PbtA system."""
    shaped = {key: value for key, value in config.items() if key != "actorTypes"}
    if "rollResults" in config:
        shaped["rollResults"] = {key: _result(table(each)) for key, each in table(config["rollResults"]).items()}
    return shaped | {key: _actor_type(table(each)) for key, each in table(config.get("actorTypes")).items()}


def _result(result: Doc) -> Doc:
    start, end = (_bound(result.get(key)) for key in ("start", "end"))
    if start is None:
        written: str | bool = False if end is None else f"{end}-"
    else:
        written = f"{start}+" if end is None else f"{start}-{end}"
    return {"range": written} | {key: value for key, value in result.items() if key not in ("start", "end")}


def _bound(value: Any) -> Any:
    return None if value is False or (isinstance(value, float) and not isfinite(value)) else value


def _actor_type(source: Doc) -> Doc:
    shaped = {key: value for key, value in source.items() if key not in _PLACES}
    for theirs, ours in _PLACES.items():
        if theirs in source:
            shaped[ours] = {key: _attribute(each) for key, each in table(source[theirs]).items()}
    for part in ("stats", "equipmentTypes"):
        if isinstance(source.get(part), dict):
            shaped[part] = {key: _label(key, each) for key, each in source[part].items()}
    return shaped


def _label(key: str, entry: Any) -> Any:
    """Return an entry's label alone, unless the entry has more to it, such as a stat's clock."""
    if isinstance(entry, dict) and not any(value for name, value in entry.items() if name != "label"):
        return entry.get("label", key.title())
    return entry


def _attribute(fields: Any) -> Any:
    if not isinstance(fields, dict):
        return fields
    shaped = {"default" if key == "value" else key: value for key, value in fields.items()}
    if isinstance(shaped.get("steps"), list):
        del shaped["steps"]
    return shaped | {side: _attribute(shaped[side]) for side in ("negative", "positive") if side in shaped}
