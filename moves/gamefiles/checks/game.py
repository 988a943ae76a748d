"""Check that everything a game file names exists, so that a typo fails on loading and not at the table."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from moves.engine.actions.creation import CreateCharacter
from moves.engine.choices import SOURCES
from moves.engine.creation import preview_sheet
from moves.engine.dice import RealDice
from moves.engine.resolve import resolve
from moves.engine.schema import effects as fx
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import OWN_WORDS, PLACEHOLDER, Outcomes, RollSpec
from moves.engine.schema.steps import Ask, AskToggle, Find, Pick, RollDice, Step
from moves.engine.state import Author, TableState
from moves.gamefiles.checks.sheets import names_on, sheet_formula_problems
from moves.gamefiles.checks.tables import table_problems
from moves.gamefiles.errors import unknown
from moves.gamefiles.paths import (
    NestingError,
    StepsWithPaths,
    every_step,
    formulas_in,
    in_move,
    in_outcomes,
    lists_of,
    walk_steps,
)
from sheets.domain.schema import CHARACTER, TABLE, RecordSpec
from sheets.domain.spec import Spec
from sheets.domain.values import GEAR_NUMBERS

ALWAYS_KNOWN = {"actor", "gm", "table", "party", "rollers", "allies", "total", "tier", "it"}


def crosscheck(game: Game) -> list[str]:
    try:
        check = _Check(game)
    except NestingError as loop:
        return [str(loop)]
    check.sheets()
    for key, move in game.moves.items():
        check.move(key, move)
    for key, roll in game.rolls.items():
        check.roll(key, roll)
    check.playbooks()
    check.problems += table_problems(game, check.every_step)
    for key, table in game.random_tables.items():
        check.expect(f"tables.{key}.on", table.on, check.tiers, "a tier")
        check.references(f"tables.{key}", table, ALWAYS_KNOWN.union(*check.known.values()))
    check.expect("session_end", [game.session_end], game.moves, "a move")
    check.expect("stat_roll", [game.stat_roll], game.moves, "a move")
    check.steps(list(walk_steps(game, "creation", game.creation)))
    return list(dict.fromkeys(check.problems))


class _Check:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.problems: list[str] = []
        self.known: dict[str, set[str]] = {}  # By move, this holds the words that a reference in it can start with.
        specs = game.sheets.values()
        self.stats = {key for spec in specs for key in spec.stats}
        self.numbers = self.stats | {key for spec in specs for key in spec.tracks}
        self.derived = {key for spec in specs for key in spec.derived}
        self.tiers = {key for roll in game.rolls.values() for tier in roll.tiers for key in (tier.key, *tier.also)}
        self.kinds = {kind: record for spec in specs for kind, record in spec.records.items()}
        fields = [pair for spec in specs for record in spec.records.values() for pair in record.every_field]
        self.fields = {key for key, _ in fields}
        self.listed = {key for spec in specs for record in spec.records.values() for key in record.listed}
        self.choices = {option for _, field in fields for option in field.options}
        self.groups = {key for roll in game.rolls.values() for key in roll.groups}
        self.flags = {key for spec in specs for key in spec.flags}
        self.items = {key for spec in specs if spec.gear for key in spec.gear.items}
        self.extras = {key for spec in specs if spec.gear for key in spec.gear.extras}
        self.lists = {*game.lists, *(key for book in game.playbooks.values() for key in book.lists)}
        self.every_step = every_step(game)
        self.offers = [step for _, step in self.every_step if isinstance(step, fx.Offer)]

    def expect(self, path: str, keys: Iterable[str | None], known: Collection[str], what: str, hint: str = "") -> None:
        self.problems += [unknown(path, key, known, what, hint) for key in keys if key and key not in known]

    def sheets(self) -> None:
        if turns := self.game.turns:
            self.expect("turns.during", [turns.during], turns.modes, "a mode")
            self.expect("turns.sides", turns.sides, self.game.sheets, "a kind of sheet")
            self.expect("turns.actions", [turns.actions], self.numbers, "a track")
        for key, table in self.game.number_tables.items() if self.game.format == 1 else ():
            self.expect(f"tables.{key}", table, self.tiers, "a tier")
        for kind, spec in self.game.sheets.items():
            self.problems += sheet_formula_problems(f"sheets.{kind}", spec)
            self.expect(f"sheets.{kind}.harm.tracks", spec.harm.tracks if spec.harm else [], spec.tracks, "a track")
            for part in ("tracks", "texts", "flags"):
                for key, each in getattr(spec, part).items():
                    self.expect(
                        f"sheets.{kind}.{part}.{key}.playbooks", each.playbooks, self.game.playbooks, "a playbook"
                    )
            for name, keys in spec.stat_groups.items():
                self.expect(f"sheets.{kind}.stat_groups.{name}", keys, spec.stats, "a stat")
            for key, record in spec.records.items():
                self.record(f"sheets.{kind}.records.{key}", record)
            for key, preset in spec.presets.items():
                self.expect(f"sheets.{kind}.presets.{key}", preset.numbers, {*spec.stats, *spec.tracks}, "a number")
            for key, item in spec.gear.items.items() if spec.gear else []:
                self.expect(f"sheets.{kind}.gear.items.{key}.extras", item.extras, self.extras, "an extra")
            if spec.gear:
                self.expect(f"sheets.{kind}.gear.start", spec.gear.start, spec.gear.items, "an item")
            for key, track in spec.tracks.items():
                for name in ("when_full", "when_empty", "below_min"):
                    self.expect(f"sheets.{kind}.tracks.{key}.{name}", [getattr(track, name)], self.game.moves, "a move")

    def record(self, path: str, record: RecordSpec) -> None:
        for key, variant in ({"": record} | record.variants).items():
            modifiers = filter(None, [variant.modifier, *(field.modifier for field in variant.fields.values())])
            moves = [*variant.moves, *(move for modifier in modifiers for move in modifier.moves)]
            self.expect(f"{path}.listed.{key}" if key else f"{path}.moves", moves, self.game.moves, "a move")

    def playbooks(self) -> None:
        for key, book in self.game.playbooks.items():
            spec = self.game.sheets[CHARACTER].for_playbooks([key])
            self.expect(f"playbooks.{key}.texts", book.texts, spec.texts, "a text field")
            for name in (name for name, text in spec.texts.items() if not text.holds(book.texts.get(name, ""))):
                self.problems.append(f"playbooks.{key}.texts.{name}: this is too long for its text field")
            self.expect(f"playbooks.{key}.numbers", book.numbers, {*spec.stats, *spec.tracks}, "a stat or track")
            self.expect(f"playbooks.{key}.moves", book.moves, self.game.moves, "a move")
            self.expect(f"playbooks.{key}.gear", book.gear, self.items, "an item")
            self.expect(f"playbooks.{key}.suggest", book.suggest, spec.texts, "a text field")
            self.steps(list(walk_steps(self.game, f"playbooks.{key}.steps", book.steps)))

    def move(self, key: str, move: Move) -> None:
        path, game = f"moves.{key}", self.game
        given = {name for offer in self.offers if key in offer.moves for name in (*offer.given, *offer.chosen)}
        given |= _words_of(game.rolls.get(move.roll or "", game.usual_roll)) if move.roll or move.stat else set()
        given |= set().union(*map(_words_of, game.rolls.values())) if move.reacts == "own" else set()
        known = self.known[key] = self.steps(
            in_move(game, key, move), given | ({"target", "die", "same_stat", "on"} if move.reacts else set())
        )
        self.expect(f"{path}.sheets", move.sheets, game.sheets, "a kind of sheet")
        self.expect(f"{path}.playbook", [move.playbook], game.playbooks, "a playbook")
        self.expect(f"{path}.payer", [move.payer], known, "the key of a pick")
        self.expect(f"{path}.once", [move.once], game.periods, "a period")
        self.expect(f"{path}.stat", [move.stat], self.numbers | self.derived | (known - ALWAYS_KNOWN), "a stat")
        self.expect(f"{path}.costs", move.costs, self.numbers - self.stats, "a track")
        self.expect(f"{path}.on", move.on, {*game.rolls, *game.moves}, "a move or a kind of roll")
        self.expect(f"{path}.roll", [move.roll], game.rolls, "a kind of roll")
        self.expect(f"{path}.modifiers", [k for each in move.modifiers for k in each.moves], game.moves, "a move")
        self.references(path, move, known)
        if move.roll is None or move.roll in game.rolls:
            roll = game.roll_of(move)
            self.outcomes(path, move.outcomes, roll)
            ladders = [kind for kind, spec in game.sheets.items() if spec.ladder]
            if roll and "die" in roll.references:
                self.expect(f"{path}.sheets", move.sheets, ladders, "a kind of sheet with a 'ladder'")

    def roll(self, key: str, roll: RollSpec) -> None:
        """Check a kind of roll, whose formulas can also read the answers of the moves that make it."""
        usual = roll is self.game.usual_roll
        moves = [name for name, move in self.game.moves.items() if move.roll == key or (usual and not move.roll)]
        given = _words_of(roll).union(*map(self.known.__getitem__, moves))
        self.outcomes(f"rolls.{key}", roll.outcomes, roll)
        known = self.steps(in_outcomes(self.game, f"rolls.{key}", roll.outcomes), given)
        self.references(f"rolls.{key}", roll, known)
        shown = [found[0].partition(".")[0] for found in PLACEHOLDER.findall(roll.shown)]
        self.expect(f"rolls.{key}.shown", shown, {*known, "stat"}, "a word such as 'score'")

    def outcomes(self, path: str, outcomes: Outcomes, roll: RollSpec | None) -> None:
        tiers = {key for tier in (roll.tiers if roll else []) for key in (tier.key, *tier.also)}
        self.expect(f"{path}.outcomes", outcomes, tiers, "a tier" if roll else "a 'stat' or 'roll' on this move")

    def steps(self, steps: StepsWithPaths, given: Collection[str] = ()) -> set[str]:
        known = {
            *ALWAYS_KNOWN,
            *self.game.number_tables,
            *self.game.shared,
            *(s.key for _, s in steps if isinstance(s, fx.WriteRecord) and s.key),
            *given,
            *(s.key for _, s in steps if isinstance(s, Ask | Find | fx.Let)),
            *(s.fact for _, s in steps if isinstance(s, RollDice)),
        }
        for path, step in steps:
            self.references(path, step, known | self.choices if isinstance(step, fx.WriteRecord) else known)
            self.records(path, step, known)
            for name, (keys, among, what) in self.named_by(step, known).items():
                self.expect(f"{path}.{name}", keys, among, what)
        return known

    def records(self, path: str, step: Step, known: set[str]) -> None:
        if isinstance(step, Pick | Find):
            self.expect(f"{path}.records", [each.rpartition(".")[0] for each in step.records], known, "a sheet")
            self.expect(
                f"{path}.records", [each.rpartition(".")[2] for each in step.records], self.kinds, "a kind of record"
            )
        if isinstance(step, Pick):
            self.expect(f"{path}.listed", [step.listed], self.kinds, "a kind of record")
        if isinstance(step, fx.WriteRecord):
            self.expect(f"{path}.listed", [step.listed], self.listed | known, "a listed record or a pick of one")
            among, what = (self.kinds, "a kind of record") if step.do == "add" else (known, "the key of a pick")
            self.expect(f"{path}.record", [step.record], among, what)
            self.expect(f"{path}.values", step.values, self.fields, "a field of a record")

    def named_by(self, step: Step, known: set[str]) -> dict[str, tuple[Sequence[str | None], Collection[str], str]]:
        game = self.game
        chosen = {f"{pick}.{extra}" for pick in known for extra in self.extras}
        wanted: dict[str, tuple[Collection[str], str]] = {
            **dict.fromkeys(["to", "who", "other", "bond", "gear", "what"], (known, "the key of a pick")),
            "number": (self.numbers | self.fields | known, "a stat or track"),
            "stat": (self.stats | known, "a stat"),
            "move": ({*game.moves, *known}, "a move"),
            "moves": (game.moves, "a move"),
            "tier": (self.tiers, "a tier"),
            "table": (game.random_tables, "a random table"),
            "reroll": ({"all", *self.groups, *known}, "'all', a group of dice or a pick of dice"),
            "dice": ({"all", *self.groups}, "'all' or a group of dice"),
            "flag": (self.flags | known, "a flag"),
            "item": (self.items | known, "an item"),
            "period": (game.periods, "a period"),
            "raises": ({"armor", *self.numbers, *self.derived, *chosen}, "a stat, a track or 'armor'"),
            "side": ({"next", *(game.turns.sides if game.turns else [])}, "a side"),
            "mode": ({*known, *(game.turns.modes if game.turns else [])}, "a mode"),
            "until": ({"used", *game.periods, *chosen}, "'used' or a period"),
            "source": ({*filter(None, SOURCES), *self.lists}, "a list"),
            "only": ({*self.numbers, *self.derived, *self.listed, *game.sheets}, "a stat or a kind of sheet"),
        } | ({"only": (game.moves, "a move")} if isinstance(step, Pick) and str(step.source).endswith("moves") else {})
        fields = type(step).model_fields
        return {
            fields[name].alias or name: (value if isinstance(value, list) else [value], *wanted[name])
            for name, value in step
            if name in wanted and type(value) in (str, list)
        }

    def references(self, path: str, spec: Spec, known: Collection[str]) -> None:
        for where, formula in formulas_in(spec):
            for name in formula.references:
                head, *rest = name.split(".")
                hint = f"; a sheet's number is written 'actor.{head}'" if head in self.numbers - set(known) else ""
                hint += ", and a fixed answer to a pick goes in 'chosen'" if hint and isinstance(spec, fx.Offer) else ""
                self.expect(f"{path}{where}", [head], known, "the key of a prompt", hint)
                parts = self.parts | set(known) if head == "it" else self.parts
                self.expect(f"{path}{where}", rest[:1], parts, "a number, flag or option")

    @cached_property
    def parts(self) -> set[str]:
        """Return every word that can follow the first word of a reference."""
        on_sheets = {name for spec in self.game.sheets.values() for name in names_on(spec)}
        on_gear = {*self.extras, *GEAR_NUMBERS, "price", "tag"}
        return {
            *self.tiers,
            *on_sheets,
            *on_gear,
            *self.fields,
            *self.listed,
            *(step.key for _, step in self.every_step if isinstance(step, AskToggle)),
            "has",
            *self.game.sheets,
            *self.option_keys,
            *self.game.rolls,
            *self.game.moves,
            "bonds",
            "value",
        }

    @cached_property
    def option_keys(self) -> set[str]:
        picks = [step for _, step in self.every_step if isinstance(step, Pick)]
        return {key for pick in picks for _, options in lists_of(self.game, "", pick) for key in options}


def _words_of(roll: RollSpec) -> set[str]:
    return {*roll.groups, *roll.values, *OWN_WORDS}


def check_ready_made(game: Game) -> list[str]:
    problems = []
    for key, ready in game.ready_made.items():
        playbooks = [book for book in ready.playbooks if book in game.playbooks]
        table = TableState(
            {1: preview_sheet(game, TABLE, 1), 2: preview_sheet(game, CHARACTER, 2, ready.name, playbooks)}
        )
        dice = RealDice(ready.dice) if ready.dice else None
        made = resolve(game, table, CreateCharacter(2, ready.playbooks, replies=ready.answers), dice, Author())
        # Report a missing answer, any refusal when the file gives the dice, and a refusal that came before any change
        # was made, which is about the choice of playbooks.
        wrong = [each.refusal for each in made.problems if each.unanswered or dice or not made.records[0].changes]
        problems += [f"ready_made.{key}: {refusal}" for refusal in wrong[:1]]
    return problems
