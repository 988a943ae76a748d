"""The effects that change the numbers on a sheet or a record."""

from moves.engine.scene import Scene
from moves.engine.schema import effects as fx
from moves.engine.stage import Stage
from moves.engine.state import Fact
from sheets.domain import bookkeeping, records
from sheets.domain.operations import Overflow
from sheets.domain.state import Sheet


def adjust(effect: fx.Adjust, stage: Stage) -> None:
    play, scene = stage.play, stage.scene
    overflow: Overflow = "refuse" if effect.strict else "clamp"

    def amount_for(it: Fact) -> int:
        return scene.with_facts(it=it).amount(effect.set or effect.by)

    # Every amount is worked out first, so that what one sheet gets does not change what the next one gets.
    on_records = [(sheet, record, amount_for([record.ref])) for sheet, record in scene.records_at(effect.to)]
    on_sheets = [
        (sheet, key, amount_for(it))
        for sheet in scene.sheets_at(effect.to)
        for key, it in _numbers_named(effect, sheet, scene)
    ]
    for sheet, record, amount in on_records:
        if effect.set:
            records.set_value(play, sheet, record.id, effect.number, amount)
        else:
            records.adjust(play, sheet, record.id, effect.number, amount, overflow)
    for sheet, key, amount in on_sheets:
        if effect.set:
            bookkeeping.set_number(play, sheet, key, amount)
        else:
            _note_shortfall(stage, sheet, key, amount)
            bookkeeping.adjust(play, sheet, key, amount, overflow)


def _numbers_named(effect: fx.Adjust, sheet: Sheet, scene: Scene) -> list[tuple[str, Fact]]:
    """Return each key to change, with what `it` means in the amount: the sheet, or the value of a picked stat."""
    if effect.number in sheet.stats or effect.number in sheet.tracks:
        return [(effect.number, [sheet.ref])]
    return [(key, sheet.stats[key].value if key in sheet.stats else [sheet.ref]) for key in scene.picked(effect.number)]


def _note_shortfall(stage: Stage, sheet: Sheet, key: str, by: int) -> None:
    track = stage.play.sheets[sheet.id].tracks.get(key)
    if track and track.spec.below_min and stage.card_id and (short := track.spec.min - track.value - by) > 0 > by:
        stage.play.shortfalls.append((sheet, track, short))


def harm(effect: fx.Harm, stage: Stage) -> None:
    scene = stage.scene
    amount, armored = scene.amount(effect.amount), scene.amount(effect.armor)
    result = stage.card.result if effect.corrects else None
    earlier = [each for each in stage.play.history if each.event in (result.event, *result.answers)] if result else []
    for sheet in scene.sheets_at(effect.to):
        if sheet.spec.run_by == "gm" and amount > 0:
            # The card shows only the hit, since an NPC's armor and total harm are secret.
            stage.play.note(None, f"{sheet.name} is hit for {amount}")
        elif armored and amount > 0 and sheet.armor:
            stage.play.note(sheet, f"{min(amount, sheet.armor)} of {amount} negated")
        bookkeeping.mark_harm(stage.play, sheet, amount - (sheet.armor if armored else 0), in_place_of=earlier)
