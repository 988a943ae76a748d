"""Find the steps that can never do anything. A file in format 1 is not checked, since its release allowed them."""

from collections.abc import Iterator, Sequence

from moves.engine.dice.outcome import RollValues
from moves.engine.schema import effects as fx
from moves.engine.schema.game import Game, Move
from moves.engine.schema.steps import Ask, Find, Pick, RollDice, Step
from moves.gamefiles.paths import StepsWithPaths, every_step, formulas_in, in_move, walk_steps
from sheets.domain.formulas import Formula
from sheets.domain.schema import CHARACTER, TABLE, SheetSpec

_AFTER_THE_DICE = {"tier", "total"}


def idle_steps(game: Game) -> Iterator[str]:
    if game.format == 1:
        return
    given = {name for _, step in every_step(game) if isinstance(step, fx.Offer) for name in (*step.given, *step.chosen)}
    making = [(f"playbooks.{key}.steps", book.steps) for key, book in game.playbooks.items()]
    for path, steps in [*making, ("creation", game.creation)]:
        yield from _idle(game, None, list(walk_steps(game, path, steps)))
    for key, move in game.moves.items():
        yield from _idle(game, move, in_move(game, key, move))
        yield from _too_early(game, key, move, given)


def _idle(game: Game, move: Move | None, steps: StepsWithPaths) -> Iterator[str]:
    picks = {step.key: step for _, step in steps if isinstance(step, Pick)}
    for path, step in steps:
        # A list or a table serves several moves, and its step may be meant for another.
        shared = path.startswith(("lists.", "tables.")) or ".lists." in path
        if not shared and (reason := _why_idle(game, move, step, _targets(game, move, step, picks))):
            yield f"{path}: this step can never do anything, because {reason}"


def _targets(game: Game, move: Move | None, step: Step, picks: dict[str, Pick]) -> Sequence[SheetSpec]:
    """Return the kinds of sheet that an effect can reach, or an empty list if the file alone does not say."""
    to, kinds = step.to if isinstance(step, fx.Effect) else "", list[str]()
    if to in picks:
        kinds = (picks[to].only or list(game.sheets)) if picks[to].source == "sheets" else []
    elif to == "actor":
        kinds = move.sheets if move else [CHARACTER]
    elif to in ("gm", "table", *game.shared):
        kinds = [TABLE if to == "gm" else to]
    return [game.sheets[kind] for kind in kinds if kind in game.sheets]


def _is_zero(formula: Formula) -> bool:
    return bool(formula) and not formula.references and not formula.value(RollValues({}, {}))


def _why_idle(game: Game, move: Move | None, step: Step, targets: Sequence[SheetSpec]) -> str:
    if _is_zero(step.when):
        return "its 'when' never holds"
    numbers = {key for spec in game.sheets.values() for key in (*spec.stats, *spec.tracks)}
    flags = {key for spec in game.sheets.values() for key in spec.flags}
    match step:
        case fx.Adjust(by=amount) | fx.Harm(amount=amount) | fx.Hold(by=amount) if _is_zero(amount):
            return "its amount is always 0"
        case fx.Adjust(number=key) if (
            key in numbers and targets and not any(key in s.stats | s.tracks for s in targets)
        ):
            return f"the sheet that it goes to has no '{key}'. Name another with 'to'"
        case fx.Flag(flag=key) if key in flags and targets and not any(key in spec.flags for spec in targets):
            return f"the sheet that it goes to has no flag '{key}'"
        case fx.Harm() if targets and not any(spec.harm for spec in targets):
            return "the sheet that it goes to has no 'harm' that names its tracks"
        case fx.Give() if targets and not any(spec.gear for spec in targets):
            return "the sheet that it goes to has no 'gear'"
        case fx.WriteRecord(do="add", record=kind) if targets and not any(kind in spec.records for spec in targets):
            return f"the sheet that it goes to has no records of the kind '{kind}'"
        case fx.Offer(moves=keys) if targets and not any(
            game.sheets[kind] in targets for key in keys for kind in game.moves[key].sheets
        ):
            return "the sheet that it goes to cannot make those moves"
        case fx.Hold(move=None) if not (move and move.counter):
            return "its move has no 'counter'"
        case fx.Amend() if not (move and move.reacts):
            return "its move has no 'reacts', and so no roll to change"
        case fx.Amend(reroll=str()) | Pick(dice=str()) if not (move and move.reacts == "own"):
            return 'only a move with reacts = "own" can roll dice again'
        case fx.PassTurn() if not game.turns:
            return "the game has no 'turns'"
        case RollDice(table=None, key=None, label=""):
            return "it has neither a 'key' for later steps nor a 'label' for the card"
    return ""


def _too_early(game: Game, key: str, move: Move, given: set[str]) -> Iterator[str]:
    """A reference to the dice before they fall, or to an answer before it is asked for, is always 0."""
    if move.reacts == "own":
        return
    roll, before = game.roll_of(move), list(walk_steps(game, f"moves.{key}.before", move.before))
    keyed = [
        (path, step.key) for path, step in in_move(game, key, move) if isinstance(step, Ask | Find | fx.Let | RollDice)
    ]
    late = (_AFTER_THE_DICE | {*((*roll.groups, *roll.values) if roll else ()), "score"}) - {name for _, name in keyed}
    late |= {name for _, name in keyed if name} - {name for path, name in keyed if path in dict(before)} - given
    early = [(f"moves.{key}.{name}", getattr(move, name)) for name in ("needs", "costs", "bonuses")]
    for path, part in (*before, *early):
        for where, formula in formulas_in(part):
            for name in (
                late & {each.partition(".")[0] for each in formula.references} if path.startswith("moves.") else ()
            ):
                yield f"{path}{where}: '{name}' is not known until after the dice, so here it is always 0"
