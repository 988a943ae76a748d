"""Adds Foundry's moves, playbooks and gear to an existing game file, which keeps its comments and its content."""

import tomllib

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Doc, Report, pruned
from moves.gamefiles.editing.rewriting import rewritten
from moves.gamefiles.foundry.attributes import playbooks_of
from moves.gamefiles.foundry.content import Content
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import attributes_of
from moves.gamefiles.foundry.files import FoundryData
from moves.gamefiles.foundry.game import with_names_in_links
from moves.gamefiles.foundry.gear import add_gear
from moves.gamefiles.foundry.moves import add_moves
from moves.gamefiles.foundry.values import table
from sheets.domain.progress import Progress, ignore_progress
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER


def added_to(source: str, found: FoundryData, report: Report, progress: Progress = ignore_progress) -> str:
    """Return the checked text of the game with the additions. What it already has by the same name is unchanged."""
    game = gamefile.load(source)
    if game.sheets[CHARACTER].ladder or any(tier.when for tier in game.usual_roll.tiers):
        raise Refusal(
            f"Foundry’s moves add a stat to the dice and compare the total, and {game.title} rolls otherwise."
        )
    draft, config = Draft.of(tomllib.loads(source), game, report), found.config or {}
    content = Content(with_names_in_links(found), config, draft, progress)
    if not content.items:
        raise Refusal("There are no moves, playbooks or equipment in that to add.")
    if config:
        report.add("The game keeps its own dice and sheets, and takes only the new playbooks’ fields from the config.")
    if content.new:
        attributes = attributes_of(table(config.get(CHARACTER))).items()
        own = {key: each for key, each in attributes if any(book.is_among(playbooks_of(each)) for book in content.new)}
        content.add_fields(own)
    add_moves(content)
    add_gear(content)
    content.finish_playbooks()
    before = tomllib.loads(source)
    if pruned(draft.doc) == pruned(before):
        report.add("Nothing in these files is new to the game.")
        return source
    if game.format == 1 and "d66" in source:
        report.add("The file is now in format 2, where a d66 is two dice and not one with 66 sides.")
    gamefile.parse(added := rewritten(source, _with_additions(before, draft.doc | {"format": 2})))
    return added


def _with_additions(before: Doc, after: Doc) -> Doc:
    """Merge in what is new, without its empty values. What the file had stays as it is, even if it is empty."""
    merged = dict(before)
    for key, value in after.items():
        if value == (old := before.get(key)) or pruned(value) in ({}, [], ""):
            continue
        if isinstance(old, dict):
            merged[key] = _with_additions(old, value)
        elif isinstance(old, list) and value[: len(old)] == old:
            merged[key] = [*old, *pruned(value[len(old) :])]
        else:
            merged[key] = pruned(value)
    return merged
