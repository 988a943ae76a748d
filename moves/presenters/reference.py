"""The rules reference, drawn from the game file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moves.engine.choices import is_written
from moves.engine.schema.effects import Say
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Pick, RandomTable, RollDice, Step
from sheets.domain.formatting import name_from
from sheets.domain.links import slug_of


@dataclass(frozen=True)
class Topic:
    group: str
    name: str
    text: str
    lines: list[tuple[str, str]]  # each line's heading, which may be blank, and its text
    id: str = ""  # the name by which a link refers to it, such as "move:help"


def reference(game: Game) -> list[Topic]:
    topics = [Topic(rule.group, rule.name, rule.text, [], f"rule:{slug_of(rule.name)}") for rule in game.rules]
    topics += [Topic("Words", name, text, []) for name, text in game.glossary.items()]
    for key, move in game.moves.items():
        topics.append(Topic(game.heading_of(move), move.name, move.text, list(_lines(game, move)), f"move:{key}"))
    names = {tier.key: tier.name for roll in game.rolls.values() for tier in roll.tiers}
    for key, table in game.number_tables.items():
        lines = [(names.get(tier, tier), str(number)) for tier, number in table.items()]
        topics.append(Topic("Tables", name_from(key), "", lines))
    # In a game without a GM anyone can roll on the tables, so they have a list of their own and are left out here.
    for key, random in game.named_tables.items() if game.needs_gm else ():
        lines = [(at, _without_references(row.text)) for at, row in random.rows.items()]
        topics.append(Topic("Tables", random.name, random.text, lines, f"table:{key}"))
    topics += [Topic(book.group, book.name, book.text, []) for book in game.playbooks.values()]
    for spec in game.sheets.values():
        for track in spec.tracks.values():
            if track.bands:
                lines = [(str(band.start), band.text) for band in track.bands if band.text]
                topics.append(Topic(spec.name, track.name, "", lines))
        for record in spec.records.values():
            for key, listed in record.listed.items():
                lines = [("", field.text) for field in listed.fields.values() if field.text]
                topics.append(Topic(listed.group or record.title, listed.name, listed.about, lines, f"record:{key}"))
        if spec.gear and (noted := [(item.name, item.notes) for item in spec.gear.items.values() if item.notes]):
            topics.append(Topic(spec.name, spec.gear.name, "", noted))
    groups = list(dict.fromkeys(topic.group for topic in topics))
    return sorted(topics, key=lambda topic: groups.index(topic.group))


def _lines(game: Game, move: Move) -> Iterator[tuple[str, str]]:
    if roll := game.roll_of(move):
        advanced = game.has_box(move)
        for tier in roll.reachable(advanced):
            outcomes = [move.outcomes[key] for key in (*tier.also, tier.key) if key in move.outcomes]
            shared = [roll.outcomes[key].text for key in (*tier.also, tier.key) if key in roll.outcomes]
            text = " ".join(part for each in outcomes for part in (each.text, *_step_texts(game, each.steps)) if part)
            if text := text or " ".join(shared):
                yield f"{tier.name} {roll.span(tier, tier.advanced)}", _without_references(text)
    yield from (("", text) for text in _step_texts(game, move.steps) if text != move.text)


def _step_texts(game: Game, steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, Say):
            yield _without_references(step.say)
        elif isinstance(step, RollDice) and isinstance(step.table, RandomTable):
            yield from (f"{at}. {_without_references(row.text)}" for at, row in step.table.rows.items())
        elif isinstance(step, Pick) and is_written(step):
            options = step.options or game.lists.get(step.source or "", {})
            yield f"{step.label.rstrip('?')}: {' / '.join(_without_references(each.text) for each in options.values())}"


def _without_references(text: str) -> str:
    return re.sub(r"\{[\w.]+\}", "…", text)
