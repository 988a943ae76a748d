"""A whole game file from whichever of Foundry's files there are."""

from collections.abc import Mapping
from dataclasses import replace

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Doc, Report, as_source, key_of
from moves.gamefiles.foundry.attributes import add_attributes, playbooks_of
from moves.gamefiles.foundry.content import Content
from moves.gamefiles.foundry.dice import usual_roll
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import NUMBERS, PLACES, attributes_of, type_of
from moves.gamefiles.foundry.files import FoundryData, read_files
from moves.gamefiles.foundry.gear import add_gear
from moves.gamefiles.foundry.implied import implied_config, type_of_actor
from moves.gamefiles.foundry.moves import add_moves
from moves.gamefiles.foundry.playbooks import PLACE_STATS, numbers_of
from moves.gamefiles.foundry.presets import preset_of
from moves.gamefiles.foundry.prose import with_links_named
from moves.gamefiles.foundry.sheets import NOTES, add_sheet, add_stat_clocks, add_toggles
from moves.gamefiles.foundry.values import key_named, short_type, table
from sheets.domain.progress import Progress, ignore_progress
from sheets.domain.schema import CHARACTER

ABOUT_DICE = {"rollFormula", "rollResults", "statToggle", "minMod", "maxMod"}
UNTITLED = "Our game"
ANY = "Take any that your rules let you start with."


def convert(files: Mapping[str, str], title: str = "") -> tuple[str, Report]:
    """Return the checked text of a game file, and a report of what was repaired, guessed or left out."""
    report = Report()
    return game_from(read_files(files, report), report, title), report


def game_from(found: FoundryData, report: Report, title: str = "", progress: Progress = ignore_progress) -> str:
    """Return the checked text of a new game file that has what was found."""
    found = with_names_in_links(found)
    config = found.config if found.config is not None else implied_config(found.actors, found.items)
    doc = {"format": 2, "title": report.name(title or found.title, UNTITLED), "creation": [], "rolls": {}}
    draft = Draft(doc, report, [])
    sources = _add_sheets(draft, config)
    if found.config is None:
        stats = ", ".join(draft.names(CHARACTER, "stats").values()) or "none"
        report.add(f"With no sheet config, the sheet is guessed. Stats: {stats}.")
    _add_usual_roll(draft, config, sources[CHARACTER])
    content = Content(found, config, draft, progress)
    if content.blank:
        report.add(
            f"Took “{content.blank.get('name')}” for a blank sheet, which says what a new character starts with."
        )
    _add_fields_and_content(draft, content, config, sources)
    if not draft.top("playbooks"):
        draft.doc["creation"] = _creation(draft, content)
    _add_presets(draft, [actor for actor in found.actors if actor is not content.blank])
    if not draft.names(CHARACTER, "stats"):
        draft.top("moves")[key_of("roll", draft.top("moves"))] = {"name": "Roll The Dice", "roll": draft.usual}
    source = as_source(draft.doc, "Foundry VTT")
    gamefile.parse(source)
    return source


def with_names_in_links(found: FoundryData) -> FoundryData:
    docs = [*found.items, *found.others, *found.actors]
    names = {str(doc.get("_id")): str(doc.get("name") or "") for doc in docs}
    parts = {part: with_links_named(getattr(found, part), names) for part in ("items", "others", "actors")}
    return replace(found, **parts)


def _add_sheets(draft: Draft, config: Doc) -> dict[str, Doc]:
    """Add a kind of sheet for each actor type, and return each type's part of the config by its kind."""
    sources = {}
    for name, source in {CHARACTER: {}, **config}.items():
        if name in (CHARACTER, "npc") or {"stats", "baseType", "moveTypes", "details", *PLACES} & set(table(source)):
            sources[add_sheet(draft, name, table(source))] = table(source)
        elif name not in ABOUT_DICE and source and (name != "statClock" or source is True):
            draft.report.note("Left out settings", name)
    return sources


def _add_usual_roll(draft: Draft, config: Doc, character: Doc) -> None:
    """Add the config's roll, whose formula can read a stat or a number that every character has."""
    numbers = {key_of(key): key for key, fields in attributes_of(character).items() if type_of(fields) in NUMBERS}
    roll = draft.doc["rolls"]["usual"] = usual_roll(config, numbers | draft.names(CHARACTER, "stats"), draft.report)
    draft.tiers = roll["tiers"]


def _add_fields_and_content(draft: Draft, content: Content, config: Doc, sources: dict[str, Doc]) -> None:
    attributes = attributes_of(sources[CHARACTER])
    if not content.new:
        # A config by itself still says which playbooks have fields of their own.
        for name in dict.fromkeys(name for fields in attributes.values() for name in playbooks_of(fields)):
            title = draft.report.name(name.replace("-", " ").title() if name.islower() else name, "Playbook")
            if not key_named({book.key: book.doc["name"] for book in content.new}, title):
                content.new_book(key_of(title, draft.top("playbooks")), title, {})
    for kind, source in sources.items():
        if config.get("statToggle"):
            add_toggles(draft, kind, config["statToggle"])
        if kind == CHARACTER and content.new:
            content.add_fields(attributes)
        else:
            add_attributes(draft, kind, attributes_of(source))
        add_stat_clocks(draft, kind, source, config)
    add_moves(content)
    add_gear(content)
    content.finish_playbooks()
    for kind in sources:
        texts = draft.on(kind, "texts")
        # A list of records has taken the place of the text field that its items were dragged onto.
        for key in [key for key, text in texts.items() if key_named(draft.names(kind, "records"), text["name"])]:
            if not texts[key].get("start") and not any(book.doc["texts"].get(key) for book in content.new):
                del texts[key]
        notes = key_named({key: text["name"] for key, text in texts.items() if text.get("long")}, "notes")
        texts.setdefault(notes or draft.new_key(kind, "notes"), dict(NOTES))["private"] = True


def _creation(draft: Draft, content: Content) -> list[Doc]:
    """Return the creation steps of a game that has no playbooks."""
    numbers = numbers_of(content.blank, CHARACTER, draft) if content.blank else {}
    steps: list[Doc] = [{"do": "adjust", "number": key, "by": value} for key, value in numbers.items() if value]
    steps += [PLACE_STATS] if draft.names(CHARACTER, "stats") else []
    groups: dict[str, list[str]] = {}
    for key, move in draft.top("moves").items():
        if move.get("learned") and move["sheets"] == [CHARACTER]:
            groups.setdefault(move["group"], []).append(key)
    for n, (group, keys) in enumerate(groups.items(), 1):
        pick = {"ask": "pick", "key": f"chosen_{n}", "label": group, "about": ANY, "from": "moves", "only": keys}
        steps += [pick | {"count": [0, len(keys)]}, {"do": "learn", "move": f"chosen_{n}"}]
    return steps


def _add_presets(draft: Draft, actors: list[Doc]) -> None:
    """Add each actor that is not a character as a preset, and report the actors that are left out."""
    game = gamefile.load(as_source(draft.doc, "")) if actors else None
    for actor in actors:
        kind = draft.kind_called(short_type(type_of_actor(actor)))
        if game and kind and kind != CHARACTER:
            presets = draft.on(kind, "presets")
            presets[key_of(actor.get("name"), presets)] = preset_of(actor, game, draft.report)
        elif kind:
            draft.report.note("Import these characters one at a time, when choosing a character", actor.get("name"))
        else:
            draft.report.note("Left out actors of types that the config lacks", actor.get("name"))
