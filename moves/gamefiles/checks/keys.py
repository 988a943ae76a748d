"""The keys that a game defines, which the checks look its references up in."""

from functools import cached_property

from moves.engine.schema import effects as fx
from moves.engine.schema.game import Game
from moves.engine.schema.steps import AskToggle, Pick
from moves.gamefiles.checks.sheets import names_on
from moves.gamefiles.paths import every_step, lists_of
from sheets.domain.values import GEAR_NUMBERS

# Any reference can start with one of these words.
ALWAYS_KNOWN = {"actor", "gm", "table", "party", "rollers", "allies", "total", "tier", "it"}


class GameKeys:
    """Each set has the keys of one kind of thing, from all of the game's sheets or rolls together."""

    def __init__(self, game: Game) -> None:
        self.game = game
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
