"""Assets as listed records: each ability is a tick, and each control a field."""

import re
from collections.abc import Iterator

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.datasworn.catalog import Catalog, words_of
from moves.gamefiles.datasworn.package import Ability, Asset, Control
from sheets.domain.limits import LINE

IMPACT = "impact"


def listed_record(asset: Asset, group: str, catalog: Catalog) -> Doc:
    name = catalog.report.name
    fields = {ability_key(n): _ability(n, each, catalog) for n, each in enumerate(asset.abilities)}
    typed = []
    for key, control in controls_of(asset).items():
        if control.field_type == "text":
            typed.append(control.label)
        elif field := _field(control, catalog):
            fields[key_of(key)] = field
        else:
            catalog.report.add(f"Left out “{control.label}” on {asset.name}, a field of the type {control.field_type}.")
    if asset.count_as_impact:
        fields[IMPACT] = {"name": "Counts as an impact", "tick": True, "start": 1}
    return {
        "name": name(asset.name, "Asset"),
        "group": name(asset.category or group, "", LINE),
        "about": catalog.text(asset.requirement),
        "text": name(", ".join(typed).capitalize(), "", LINE),
        "fields": fields,
    }


def ability_key(position: int) -> str:
    return f"ability_{position + 1}"


def controls_of(asset: Asset) -> dict[str, Control]:
    """Return an asset's options and controls, including those of its abilities and those nested in a control."""

    def flattened(controls: dict[str, Control]) -> Iterator[tuple[str, Control]]:
        for key, control in controls.items():
            yield key, control
            yield from flattened(control.controls)

    owners: list[Asset | Ability] = [asset, *asset.abilities]
    return dict(pair for each in owners for pair in flattened(each.options | each.controls))


def impacts_of(asset: Asset) -> set[str]:
    """Return the keys of the asset's fields that count against momentum."""
    marked = {key_of(key) for key, control in controls_of(asset).items() if control.is_impact}
    return marked | ({IMPACT} if asset.count_as_impact else set())


def _ability(position: int, ability: Ability, catalog: Catalog) -> Doc:
    text = catalog.text(f"__{ability.name}:__ {ability.text}" if ability.name else ability.text)
    field = {"name": f"Ability {position + 1}", "tick": True, "start": int(ability.enabled), "text": text or "…"}
    # Datasworn lists the moves that an ability affects, but only the ability's text says how. If the text has a plain
    # "add +1", that is offered as a modifier on those moves.
    adds = set(re.findall(r"\badd \+(\d)\b", words_of(ability.text), re.I))
    enhancing = [each for each in ability.enhance_moves if each.roll_type == "action_roll"]
    moves = [key for each in enhancing for pattern in each.enhances for key in catalog.moves_matching(pattern)]
    on_any = any(not each.enhances for each in enhancing)
    if len(adds) == 1 and (moves or on_any):
        label = f"{{name}}: {ability.name}"[:LINE] if ability.name else f"{{name}}, ability {position + 1}"
        modifier = {"label": label, "bonus": int(adds.pop()), "offered": True}
        field["modifier"] = modifier | {"moves": [] if on_any else list(dict.fromkeys(moves))}
    return field


def _field(control: Control, catalog: Catalog) -> Doc:
    field: Doc = {"name": catalog.report.name(control.label.capitalize(), "Field")}
    start = control.value if isinstance(control.value, int) else 0
    match control.field_type:
        case "checkbox" | "card_flip":
            return field | {"tick": True, "start": int(start)}
        case "select_value" | "select_enhancement" if control.choices:
            named = {key_of(key): (each.label or key).capitalize() for key, each in control.choices.items()}
            return field | {"options": {key: catalog.report.name(label, key) for key, label in named.items()}}
        case "condition_meter" | "clock" | "counter":
            show = {"condition_meter": "boxes", "clock": "clock"}.get(control.field_type, "plain")
            top = {} if control.max is None else {"max": control.max}
            return field | {"start": int(start), "min": control.min, "show": show} | top
    return {}
