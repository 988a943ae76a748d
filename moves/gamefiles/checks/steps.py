"""Check that everything a step or a formula names exists."""

from collections.abc import Collection, Iterable, Sequence

from moves.engine.choices import SOURCES
from moves.engine.schema import effects as fx
from moves.engine.schema.game import Game
from moves.engine.schema.steps import Ask, Find, Pick, RollDice, Step
from moves.gamefiles.checks.keys import ALWAYS_KNOWN, GameKeys
from moves.gamefiles.errors import unknown
from moves.gamefiles.paths import StepsWithPaths, formulas_in
from sheets.domain.spec import Spec


class StepCheck:
    """Collects an error message in `problems` for each unknown name."""

    def __init__(self, game: Game) -> None:
        self.game, self.keys = game, GameKeys(game)
        self.problems: list[str] = []

    def expect(self, path: str, keys: Iterable[str | None], known: Collection[str], what: str, hint: str = "") -> None:
        self.problems += [unknown(path, key, known, what, hint) for key in keys if key and key not in known]

    def steps(self, steps: StepsWithPaths, given: Collection[str] = ()) -> set[str]:
        """Check the steps, and return the words that their references can start with."""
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
            self.references(path, step, known | self.keys.choices if isinstance(step, fx.WriteRecord) else known)
            self.records(path, step, known)
            for name, (keys, among, what) in self.named_by(step, known).items():
                self.expect(f"{path}.{name}", keys, among, what)
        return known

    def records(self, path: str, step: Step, known: set[str]) -> None:
        if isinstance(step, Pick | Find):
            self.expect(f"{path}.records", [each.rpartition(".")[0] for each in step.records], known, "a sheet")
            self.expect(
                f"{path}.records",
                [each.rpartition(".")[2] for each in step.records],
                self.keys.kinds,
                "a kind of record",
            )
        if isinstance(step, Pick):
            self.expect(f"{path}.listed", [step.listed], self.keys.kinds, "a kind of record")
        if isinstance(step, fx.WriteRecord):
            self.expect(f"{path}.listed", [step.listed], self.keys.listed | known, "a listed record or a pick of one")
            among, what = (self.keys.kinds, "a kind of record") if step.do == "add" else (known, "the key of a pick")
            self.expect(f"{path}.record", [step.record], among, what)
            self.expect(f"{path}.values", step.values, self.keys.fields, "a field of a record")

    def named_by(self, step: Step, known: set[str]) -> dict[str, tuple[Sequence[str | None], Collection[str], str]]:
        """Return, for each field of the step that names things: the names, the valid ones, and what to call those."""
        game = self.game
        chosen = {f"{pick}.{extra}" for pick in known for extra in self.keys.extras}
        wanted: dict[str, tuple[Collection[str], str]] = {
            **dict.fromkeys(["to", "who", "other", "bond", "gear", "what"], (known, "the key of a pick")),
            "number": (self.keys.numbers | self.keys.fields | known, "a stat or track"),
            "stat": (self.keys.stats | known, "a stat"),
            "move": ({*game.moves, *known}, "a move"),
            "moves": (game.moves, "a move"),
            "tier": (self.keys.tiers, "a tier"),
            "table": (game.random_tables, "a random table"),
            "reroll": ({"all", *self.keys.groups, *known}, "'all', a group of dice or a pick of dice"),
            "dice": ({"all", *self.keys.groups}, "'all' or a group of dice"),
            "flag": (self.keys.flags | known, "a flag"),
            "item": (self.keys.items | known, "an item"),
            "period": (game.periods, "a period"),
            "raises": ({"armor", *self.keys.numbers, *self.keys.derived, *chosen}, "a stat, a track or 'armor'"),
            "side": ({"next", *(game.turns.sides if game.turns else [])}, "a side"),
            "mode": ({*known, *(game.turns.modes if game.turns else [])}, "a mode"),
            "until": ({"used", *game.periods, *chosen}, "'used' or a period"),
            "source": ({*filter(None, SOURCES), *self.keys.lists}, "a list"),
            "only": (
                {*self.keys.numbers, *self.keys.derived, *self.keys.listed, *game.sheets},
                "a stat or a kind of sheet",
            ),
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
                hint = f"; a sheet's number is written 'actor.{head}'" if head in self.keys.numbers - set(known) else ""
                hint += ", and a fixed answer to a pick goes in 'chosen'" if hint and isinstance(spec, fx.Offer) else ""
                self.expect(f"{path}{where}", [head], known, "the key of a prompt", hint)
                parts = self.keys.parts | set(known) if head == "it" else self.keys.parts
                self.expect(f"{path}{where}", rest[:1], parts, "a number, flag or option")
