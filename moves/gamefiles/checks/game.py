"""Check that everything a game file names exists, so that a typo fails on loading and not at the table."""

from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import OWN_WORDS, PLACEHOLDER, Outcomes, RollSpec
from moves.gamefiles.checks.keys import ALWAYS_KNOWN
from moves.gamefiles.checks.sheets import sheet_formula_problems
from moves.gamefiles.checks.steps import StepCheck
from moves.gamefiles.checks.tables import table_problems
from moves.gamefiles.paths import NestingError, in_move, in_outcomes, walk_steps
from sheets.domain.schema import CHARACTER, RecordSpec


def crosscheck(game: Game) -> list[str]:
    try:
        check = _GameCheck(game)
    except NestingError as loop:
        return [str(loop)]
    check.sheets()
    for key, move in game.moves.items():
        check.move(key, move)
    for key, roll in game.rolls.items():
        check.roll(key, roll)
    check.playbooks()
    check.problems += table_problems(game, check.keys.every_step)
    for key, table in game.random_tables.items():
        check.expect(f"tables.{key}.on", table.on, check.keys.tiers, "a tier")
        check.references(f"tables.{key}", table, ALWAYS_KNOWN.union(*check.known.values()))
    check.expect("session_end", [game.session_end], game.moves, "a move")
    check.expect("stat_roll", [game.stat_roll], game.moves, "a move")
    check.steps(list(walk_steps(game, "creation", game.creation)))
    return list(dict.fromkeys(check.problems))


class _GameCheck(StepCheck):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.known: dict[str, set[str]] = {}  # By move, this holds the words that a reference in it can start with.

    def sheets(self) -> None:
        if turns := self.game.turns:
            self.expect("turns.during", [turns.during], turns.modes, "a mode")
            self.expect("turns.sides", turns.sides, self.game.sheets, "a kind of sheet")
            self.expect("turns.actions", [turns.actions], self.keys.numbers, "a track")
        for key, table in self.game.number_tables.items() if self.game.format == 1 else ():
            self.expect(f"tables.{key}", table, self.keys.tiers, "a tier")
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
                self.expect(f"sheets.{kind}.gear.items.{key}.extras", item.extras, self.keys.extras, "an extra")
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
            self.expect(f"playbooks.{key}.gear", book.gear, self.keys.items, "an item")
            self.expect(f"playbooks.{key}.suggest", book.suggest, spec.texts, "a text field")
            self.steps(list(walk_steps(self.game, f"playbooks.{key}.steps", book.steps)))

    def move(self, key: str, move: Move) -> None:
        path, game = f"moves.{key}", self.game
        given = {name for offer in self.keys.offers if key in offer.moves for name in (*offer.given, *offer.chosen)}
        given |= _words_of(game.rolls.get(move.roll or "", game.usual_roll)) if move.roll or move.stat else set()
        given |= set().union(*map(_words_of, game.rolls.values())) if move.reacts == "own" else set()
        known = self.known[key] = self.steps(
            in_move(game, key, move), given | ({"target", "die", "same_stat", "on"} if move.reacts else set())
        )
        self.expect(f"{path}.sheets", move.sheets, game.sheets, "a kind of sheet")
        self.expect(f"{path}.playbook", [move.playbook], game.playbooks, "a playbook")
        self.expect(f"{path}.payer", [move.payer], known, "the key of a pick")
        self.expect(f"{path}.once", [move.once], game.periods, "a period")
        self.expect(
            f"{path}.stat", [move.stat], self.keys.numbers | self.keys.derived | (known - ALWAYS_KNOWN), "a stat"
        )
        self.expect(f"{path}.costs", move.costs, self.keys.numbers - self.keys.stats, "a track")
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


def _words_of(roll: RollSpec) -> set[str]:
    return {*roll.groups, *roll.values, *OWN_WORDS}
