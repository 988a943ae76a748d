"""Check that everything a game file names exists, so that a typo fails on loading and not at the table."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches

from moves.engine.choices import SOURCES
from moves.engine.creation import creation_steps, unborn
from moves.engine.scene import GEAR_NUMBERS, Scene
from moves.engine.schema import effects as fx
from moves.engine.schema.game import Game, Move
from moves.engine.schema.rolls import Outcomes, RollSpec
from moves.engine.schema.steps import Ask, AskNumber, Options, Pick, Step
from moves.engine.script import prepare
from sheets.refusal import Refusal
from sheets.schema import CHARACTER

ALWAYS_KNOWN = {"actor", "gm", "table", "party", "rollers", "allies", "total", "tier", "it"}
Placed = list[tuple[str, Step]]


def crosscheck(game: Game) -> list[str]:
    check = _Check(game)
    check.sheets()
    for key, roll in game.rolls.items():
        check.outcomes(f"rolls.{key}", roll.outcomes, roll)
        check.steps(check.placed_outcomes(f"rolls.{key}", roll.outcomes))
    for key, move in game.moves.items():
        check.move(key, move)
    check.playbooks()
    check.steps(list(check.placed("creation", game.creation)))
    return list(dict.fromkeys(check.problems)) or list(_ready_made(game))


class _Check:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.problems: list[str] = []
        specs = game.sheets.values()
        self.stats = {key for spec in specs for key in spec.stats}
        self.numbers = self.stats | {key for spec in specs for key in spec.tracks}
        self.flags = {key for spec in specs for key in spec.flags}
        self.items = {key for spec in specs if spec.gear for key in spec.gear.items}
        self.lists = {*game.lists, *(key for book in game.playbooks.values() for key in book.lists)}
        offers = [step for key, move in game.moves.items() for _, step in self.placed_move(key, move)]
        self.offers = [step for step in offers if isinstance(step, fx.Offer)]

    def expect(self, path: str, keys: Iterable[str | None], known: Collection[str], what: str) -> None:
        for key in keys:
            if key and key not in known:
                close = get_close_matches(key, known, 1)
                hint = f"; did you mean '{close[0]}'?" if close else f" ({', '.join(sorted(known)[:12]) or 'none'})"
                self.problems.append(f"{path}: found '{key}', expected {what}{hint}")

    def sheets(self) -> None:
        for kind, spec in self.game.sheets.items():
            self.expect(f"sheets.{kind}.harm.tracks", spec.harm.tracks if spec.harm else [], spec.tracks, "a track")
            if spec.gear:
                self.expect(f"sheets.{kind}.gear.start", spec.gear.start, spec.gear.items, "an item")
            for key, track in spec.tracks.items():
                self.expect(f"sheets.{kind}.tracks.{key}.when_full", [track.when_full], self.game.moves, "a move")

    def playbooks(self) -> None:
        spec = self.game.sheets[CHARACTER]
        for key, book in self.game.playbooks.items():
            self.expect(f"playbooks.{key}.numbers", book.numbers, {*spec.stats, *spec.tracks}, "a stat or track")
            self.expect(f"playbooks.{key}.moves", book.moves, self.game.moves, "a move")
            self.expect(f"playbooks.{key}.gear", book.gear, self.items, "an item")
            self.expect(f"playbooks.{key}.suggest", book.suggest, spec.texts, "a text field")
            self.steps(list(self.placed(f"playbooks.{key}.steps", book.steps)))

    def move(self, key: str, move: Move) -> None:
        path, game = f"moves.{key}", self.game
        given = {name for offer in self.offers if key in offer.moves for name in offer.given}
        known = self.steps(self.placed_move(key, move), given | ({"target", "die"} if move.reacts else set()))
        self.expect(f"{path}.sheets", move.sheets, game.sheets, "a kind of sheet")
        self.expect(f"{path}.playbook", [move.playbook], game.playbooks, "a playbook")
        self.expect(f"{path}.once", [move.once], game.periods, "a period")
        self.expect(f"{path}.stat", [move.stat], self.stats | (known - ALWAYS_KNOWN), "a stat")
        self.expect(f"{path}.costs", move.costs, self.numbers - self.stats, "a track")
        self.expect(f"{path}.roll", [move.roll], game.rolls, "a kind of roll")
        self.expect(f"{path}.modifiers", [k for each in move.modifiers for k in each.moves], game.moves, "a move")
        terms = [
            move.replaces,
            *move.costs.values(),
            *(b.amount for b in move.bonuses),
            *(need.that for need in move.needs),
        ]
        self.references(path, [term for each in terms for term in each], known)
        if move.roll is None or move.roll in game.rolls:
            roll = game.roll_of(move)
            self.outcomes(path, move.outcomes, roll)
            ladders = [kind for kind, spec in game.sheets.items() if spec.ladder]
            if roll and not roll.adds:
                self.expect(f"{path}.sheets", move.sheets, ladders, "a kind of sheet with a 'ladder'")

    def outcomes(self, path: str, outcomes: Outcomes, roll: RollSpec | None) -> None:
        tiers = {key for tier in (roll.tiers if roll else []) for key in (tier.key, *tier.also)}
        self.expect(f"{path}.outcomes", outcomes, tiers, "a tier" if roll else "a 'stat' or 'roll' on this move")

    def steps(self, placed: Placed, given: Collection[str] = ()) -> set[str]:
        known = {*ALWAYS_KNOWN, *given, *(s.key for _, s in placed if isinstance(s, Ask | fx.Establish))}
        for path, step in placed:
            self.references(path, _terms(step), known)
            for name, (keys, among, what) in self.named_by(step, known).items():
                self.expect(f"{path}.{name}", keys, among, what)
        return known

    def named_by(self, step: Step, known: set[str]) -> dict[str, tuple[Sequence[str | None], Collection[str], str]]:
        game = self.game
        wanted: dict[str, tuple[Collection[str], str]] = {
            **dict.fromkeys(["to", "who", "other", "bond", "gear"], (known, "the key of a pick")),
            "number": (self.numbers | known, "a stat or track"),
            "stat": (self.stats | known, "a stat"),
            "move": ({*game.moves, *known}, "a move"),
            "moves": (game.moves, "a move"),
            "flag": (self.flags, "a flag"),
            "item": (self.items | known, "an item"),
            "period": (game.periods, "a period"),
            "until": ({"used", *game.periods}, "'used' or a period"),
            "source": ({*filter(None, SOURCES), *self.lists}, "a list"),
            "only": ({*self.stats, *game.sheets}, "a stat or a kind of sheet"),
        }
        fields = type(step).model_fields
        return {
            fields[name].alias or name: (value if isinstance(value, list) else [value], *wanted[name])
            for name, value in step
            if name in wanted
        }

    def references(self, path: str, terms: Iterable[str], known: set[str]) -> None:
        tiers = {key for roll in self.game.rolls.values() for tier in roll.tiers for key in (tier.key, *tier.also)}
        parts = {*tiers, "price", "armor", "bonds", "tag", *GEAR_NUMBERS, *self.numbers, *self.flags, *self.game.sheets}
        for term in terms:
            head, *rest = term.removeprefix("not ").removeprefix("-").split(".")
            if not head.isdigit():
                self.expect(path, [head], known, "the key of a prompt")
                self.expect(path, rest[:1], parts | self.option_keys, "a number, flag or option")

    @property
    def option_keys(self) -> set[str]:
        if not hasattr(self, "_option_keys"):
            placed = [each for key, move in self.game.moves.items() for each in self.placed_move(key, move)]
            placed += [each for book in self.game.playbooks.values() for each in self.placed("", book.steps)]
            placed += self.placed("", self.game.creation)
            picks = [step for _, step in placed if isinstance(step, Pick)]
            self._option_keys = {key for pick in picks for _, options in self.options("", pick) for key in options}
        return self._option_keys

    def placed_move(self, key: str, move: Move) -> Placed:
        path = f"moves.{key}"
        placed = [*self.placed(f"{path}.before", move.before), *self.placed(f"{path}.steps", move.steps)]
        return placed + self.placed_outcomes(path, move.outcomes)

    def placed_outcomes(self, path: str, outcomes: Outcomes) -> Placed:
        return [p for key, each in outcomes.items() for p in self.placed(f"{path}.outcomes.{key}.steps", each.steps)]

    def placed(self, path: str, steps: Sequence[Step], within: Sequence[str] = ()) -> Iterator[tuple[str, Step]]:
        """Every step under these, with the path that it has in the file."""
        for index, step in enumerate(steps):
            yield f"{path}[{index}]", step
            for where, options in self.options(f"{path}[{index}]", step) if isinstance(step, Pick) else []:
                if where in within:
                    self.problems.append(f"{path}[{index}].from: a list cannot pick from itself")
                    continue
                for key, option in options.items():
                    yield from self.placed(f"{where}.{key}.steps", option.steps, [*within, where])

    def options(self, path: str, pick: Pick) -> list[tuple[str, Options]]:
        shelves = {"": self.game.lists} | {f"playbooks.{k}.": book.lists for k, book in self.game.playbooks.items()}
        named = [
            (f"{at}lists.{pick.source}", lists[pick.source]) for at, lists in shelves.items() if pick.source in lists
        ]
        return [(f"{path}.options", pick.options), *named]


def _terms(step: Step) -> list[str]:
    match step:
        case fx.Adjust():
            own = [*step.by, *step.set]
        case fx.Establish():
            own = [*step.rating, *step.piercing]
        case fx.Harm(amount=own) | fx.Hold(by=own) | fx.Give(uses=own) | AskNumber(default=own) | Pick(having=own):
            pass
        case fx.Offer():
            own = [term for terms in step.given.values() for term in terms]
        case _:
            own = []
    return [*step.when, *own]


def _ready_made(game: Game) -> Iterator[str]:
    for key, ready in game.ready_made.items():
        try:
            steps = creation_steps(game, ready.playbooks)
            prepare(steps, Scene(game, {}, unborn(game, ready.playbooks)), ready.answers).insist()
        except Refusal as refusal:
            yield f"ready_made.{key}: {refusal}"
