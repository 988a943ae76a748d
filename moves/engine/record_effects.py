"""The effects that add, change and remove records."""

from moves.engine.scene import Scene
from moves.engine.schema import effects as fx
from moves.engine.stage import Stage
from sheets.domain import bookkeeping, records
from sheets.domain.parts import GearState
from sheets.domain.schema import RecordSpec


def write(effect: fx.WriteRecord, stage: Stage) -> None:
    play, scene = stage.play, stage.scene
    name, text = scene.line(effect.name), scene.fill(effect.text)
    for sheet in scene.sheets_at(effect.to) if effect.do == "add" else []:
        if spec := sheet.spec.records.get(effect.record):
            for listed in scene.named(effect.listed) if effect.listed else [""]:
                called, values = name.strip() or ("" if listed else spec.name), _values(effect, spec, scene)
                added = records.add(play, sheet, effect.record, called, text, values, listed)
                scene.facts |= {effect.key: [added.ref]} if effect.key else {}
    for sheet, record in scene.records_at(effect.record) if effect.do == "change" else []:
        values = _values(effect, sheet.spec_of(record), scene)
        records.rewrite(play, sheet, record.id, name=name or None, text=text or None)
        for key, value in values.items():
            records.set_value(play, sheet, record.id, key, value)


def _values(effect: fx.WriteRecord, spec: RecordSpec, scene: Scene) -> dict[str, int | str]:
    """Work out the fields' values. For a choice, the formula is the key of a pick or of one of the field's options."""
    values: dict[str, int | str] = {}
    for key, formula in effect.values.items():
        if (field := spec.fields.get(key)) and field.options:
            values[key] = next(iter(scene.named(formula.lone_reference)), "")
        elif field:
            values[key] = max(field.min, min(scene.amount(formula), field.max))
    return values


def remove(effect: fx.Remove, stage: Stage) -> None:
    for sheet, record in stage.scene.records_at(effect.what):
        records.remove(stage.play, sheet, record.id)
    for item in stage.scene.things(effect.what):
        if isinstance(item, GearState):
            bookkeeping.remove_gear(stage.play, stage.scene.actor, item.id)
