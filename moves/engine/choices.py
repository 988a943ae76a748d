"""What a pick offers to choose from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from moves.engine.known_moves import moves_of
from moves.engine.scene import JUST_MADE, Scene
from moves.engine.schema.steps import BLANK, Option, Pick
from sheets.domain import describing
from sheets.domain.formatting import plain
from sheets.domain.links import without_links
from sheets.domain.schema import TABLE
from sheets.domain.state import bound_to

INVENTED = "invented"
FEW = 20


@dataclass(frozen=True)
class Choice:
    id: str
    text: str
    detail: str = ""
    preferred: bool = False
    has_blank: bool = False
    refused: str = ""  # why the rules would refuse it
    formatted: bool = False  # whether `detail` is Markdown, as the game's own text is


def options_of(pick: Pick, scene: Scene) -> dict[str, Option]:
    """A pick's written options: its own, or a named list from the game and the actor's playbooks."""
    if pick.source is None or pick.source in SOURCES:
        return pick.options
    lists = [*(scene.game.playbooks[key].lists for key in scene.playbooks), scene.game.lists]
    return {key: option for each in lists for key, option in each.get(pick.source, {}).items()}


def _source_of(pick: Pick) -> Callable[[Pick, Scene], Iterator[Choice]]:
    if pick.dice:
        return _dice
    if pick.records:
        return _records
    if pick.listed:
        return _listed
    return SOURCES.get(pick.source, _written)


def choices_for(pick: Pick, scene: Scene) -> list[Choice]:
    choices = list(_source_of(pick)(pick, scene))
    scene.ledger.spend(20 + 5 * len(choices))
    return choices


def usual_for(pick: Pick, scene: Scene) -> list[str]:
    return next((usual.pick for usual in pick.usual if scene.holds(usual.when)), [])


def _written(pick: Pick, scene: Scene) -> Iterator[Choice]:
    for key, option in options_of(pick, scene).items():
        if scene.holds(option.when) and not (pick.once and scene.actor.mark("taken", f"{pick.key}.{key}")):
            yield Choice(key, scene.fill(option.text), has_blank=BLANK in option.text)


def is_written(pick: Pick) -> bool:
    """Whether its choices are options in the game file, and not things at the table."""
    return bool(pick.options) or (pick.source is not None and pick.source not in SOURCES)


def _dice(pick: Pick, scene: Scene) -> Iterator[Choice]:
    if reading := scene.reading:
        for n in reading.positions.get(str(pick.dice), range(len(reading.dice))):
            if scene.with_facts(it=reading.faces[n]).holds(pick.having):
                yield Choice(str(n), plain(reading.faces[n]), reading.dice[n].caption or reading.dice[n].name)


def _records(pick: Pick, scene: Scene) -> Iterator[Choice]:
    named = (each.rpartition(".") for each in pick.records)
    # "actor" and "party" can name the same sheet, whose records are then offered only once.
    lists = {(sheet.id, kind): sheet for whose, _, kind in named for sheet in scene.sheets_at(whose or "actor")}
    for (_, kind), sheet in lists.items():
        for record in sheet.records_of(kind):
            if record.ref not in scene.picked(JUST_MADE) and scene.with_facts(it=[record.ref]).holds(pick.having):
                owner = "" if sheet.id == scene.actor_id or sheet.kind == TABLE else sheet.name
                about = " · ".join(
                    filter(None, [describing.record_summary(sheet, record), describing.record_numbers(sheet, record)])
                )
                yield Choice(record.ref, record.name, owner or about)


def _listed(pick: Pick, scene: Scene) -> Iterator[Choice]:
    if spec := scene.actor.spec.records.get(str(pick.listed)):
        taken = {record.listed for record in scene.actor.records_of(str(pick.listed))}
        for key, each in spec.listed.items():
            if key not in taken and key in (pick.only or [key]):
                # A short list has room for each entry's description.
                about = without_links(each.about) if len(pick.only or spec.listed) <= FEW else ""
                yield Choice(key, each.name, about or each.group, formatted=bool(about))


def _stats(pick: Pick, scene: Scene) -> Iterator[Choice]:
    others = [key for key in pick.only if key not in scene.actor.stats]
    for stat in filter(None, map(scene.rating, (*scene.actor.stats, *others))):
        if (not pick.only or stat.key in pick.only) and scene.with_facts(it=stat.value).holds(pick.having):
            yield Choice(
                stat.key, stat.name, scene.actor.with_modifiers(stat).shown if stat.value or not stat.ladder else ""
            )
    if pick.invent:
        yield Choice(INVENTED, pick.invent, has_blank=True)


def _shop(pick: Pick, scene: Scene) -> Iterator[Choice]:
    for ref, item in scene.game.shop.items():
        kind = ref.partition(":")[0]
        gear = scene.game.sheets[kind].gear
        for_sale = item.price is not None and kind in (pick.only or [scene.actor.kind])
        if gear and for_sale and scene.with_facts(it=[ref]).holds(pick.having):
            price = f"{gear.currency}{item.price}" if item.price else ""
            yield Choice(
                ref,
                item.name,
                " · ".join(filter(None, [price, describing.item_details(scene.actor, item), item.notes])),
            )


def _gear(pick: Pick, scene: Scene) -> Iterator[Choice]:
    for item in scene.actor.gear:
        about_it = scene.with_facts(it=[item.ref])
        if item.quantity and about_it.holds(pick.having):
            detail = filter(
                None, [describing.item_state(scene.actor, item), describing.item_details(scene.actor, item)]
            )
            yield Choice(item.ref, item.name, " · ".join(detail), preferred=about_it.holds(pick.prefer))


def _bonds(pick: Pick, scene: Scene) -> Iterator[Choice]:
    for bond in scene.actor.bonds:
        if not bond.resolved:
            yield Choice(bond.ref, bond.text, bound_to(bond, scene.sheets))


def _sheets(pick: Pick, scene: Scene) -> Iterator[Choice]:
    # A player most often means an NPC, so those come first.
    for sheet in sorted(scene.sheets.values(), key=lambda each: scene.actor.in_party and each.spec.run_by != "gm"):
        own = sheet.id == scene.actor_id
        wanted = (sheet.kind in pick.only if pick.only else sheet.kind != TABLE) and (pick.or_self or not own)
        if wanted and sheet.in_scene and scene.with_facts(it=[sheet.ref]).holds(pick.having):
            yield Choice(sheet.ref, sheet.name, preferred=own)


def _unlearned(pick: Pick, scene: Scene) -> Iterator[Choice]:
    books = scene.playbooks
    fixed = {key for book in books for key in scene.game.playbooks[book].moves}
    for key, move in scene.game.moves.items():
        new = move.is_learnable and key not in fixed and not scene.actor.mark("move", key)
        wanted = {"playbook_moves": move.playbook in books, "other_moves": move.playbook not in (None, *books)}
        if new and wanted.get(str(pick.source), scene.actor.kind in move.sheets) and key in (pick.only or [key]):
            yield Choice(key, move.name, without_links(move.text), formatted=True)


def _boxes(pick: Pick, scene: Scene) -> Iterator[Choice]:
    for key, move in moves_of(scene.game, scene.actor).items():
        if scene.game.has_box(move) and not scene.actor.mark("advanced", key):
            yield Choice(key, move.name)


SOURCES: dict[str | None, Callable[[Pick, Scene], Iterator[Choice]]] = {
    "stats": _stats,
    "gear": _gear,
    "shop": _shop,
    "bonds": _bonds,
    "sheets": _sheets,
    "moves": _unlearned,
    "playbook_moves": _unlearned,
    "other_moves": _unlearned,
    "advanced_boxes": _boxes,
}
