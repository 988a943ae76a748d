"""A package's rules, as the stats, meters and impacts of a sheet."""

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.datasworn.catalog import Catalog, words_of
from moves.gamefiles.datasworn.package import Control, Rules
from moves.gamefiles.datasworn.rolling import PARTY, track_key
from sheets.domain.limits import LINE
from sheets.domain.schema import CHARACTER


def add_rules(game: Doc, rules: Rules, catalog: Catalog) -> None:
    sheet = game["sheets"][CHARACTER]
    impacts = {key_of(key): each for group in rules.impacts.values() for key, each in group.contents.items()}

    def named(key: str, control: Control) -> str:
        if 0 < len(meaning := words_of(control.description)) <= LINE:
            game["terms"][key_of(key)] = meaning
        return catalog.report.name(control.label.capitalize(), key)

    sheet.setdefault("stats", {}).update({key_of(key): named(key, stat) for key, stat in rules.stats.items()})
    for key, meter in rules.condition_meters.items():
        top = 5 if meter.max is None else meter.max
        start = meter.value if isinstance(meter.value, int) else top
        track: Doc = {"name": named(key, meter), "start": int(start), "min": meter.min, "max": top, "show": "signed"}
        if meter.shared:
            game["sheets"][PARTY].setdefault("tracks", {})[key_of(key)] = track | {"shared": True}
            continue
        if blocking := [flag for flag, impact in impacts.items() if key in impact.prevents_recovery]:
            track["max"] = f"if({' or '.join(blocking)}, {key_of(key)}, {top})"
        sheet["tracks"][key_of(key)] = track
    for key, special in rules.special_tracks.items():
        own = track_key(key)
        sheet["tracks"][own] = {"name": named(own, special), "max": 40, "show": "ticks", "quiet": True}
    for group in rules.impacts.values():
        heading = catalog.report.name(group.label.capitalize(), "Impacts", LINE)
        for key, impact in group.contents.items():
            sheet["flags"][key_of(key)] = {"name": named(key, impact), "group": heading, "show": "tag"}
    count_against_momentum(game, list(impacts))


def count_against_momentum(game: Doc, references: list[str]) -> None:
    marked = game["sheets"][CHARACTER]["derived"]["marked"]
    counted = [each for each in marked["value"].split(" + ") if each != "0"]
    marked["value"] = " + ".join(dict.fromkeys([*counted, *references])) or "0"
