"""An actor's moves and dice that the game does not have, as moves and modifiers of its own sheet."""

from moves.engine.dice.notation import read_bare
from moves.engine.schema.game import Game, Move
from moves.gamefiles.converting import Doc, Report, names_of, pruned
from moves.gamefiles.foundry.dice import formula
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.fields import Part
from moves.gamefiles.foundry.items import move_of, read_formula, roll_move, without_redundant_keep
from moves.gamefiles.foundry.values import key_named, normalized, number, system_of
from sheets.domain.schema import ModifierSpec, SheetSpec


class OwnMoves:
    def __init__(self, game: Game, kind: str, spec: SheetSpec, report: Report) -> None:
        self.game, self.kind, self.report = game, kind, report
        self.moves: list[Doc] = []
        sheet = {"stats": dict(spec.stats), "tracks": names_of(spec.tracks)}
        usual = {"dice": " + ".join(group.dice for group in game.usual_roll.dice.values())}
        self.draft = Draft.of({"sheets": {kind: sheet}, "rolls": {next(iter(game.rolls)): usual}}, game, report)

    def _moves_named(self, name: object) -> dict[str, Move]:
        moves = self.game.moves.items()
        return {
            key: move for key, move in moves if self.kind in move.sheets and normalized(move.name) == normalized(name)
        }

    def find_or_add(self, item: Doc, playbooks: list[str]) -> str | None:
        """Return the key of the game's move of this name, preferring that of the actor's playbook.

        If the game has none, or the player has changed it, add the item as the sheet's own move and return None.
        """
        called = self._moves_named(item.get("name"))
        key = max(called, key=lambda each: called[each].playbook in playbooks, default=None)
        if key and not self._is_changed(item, called[key]):
            return key
        move = move_of(item, self.kind, self.draft) | ({"name": called[key].name} if key else {})
        why = "These roll another stat or bonus than the game’s" if key else "The game lacks these moves"
        self.report.note(f"{why}, so they are this sheet’s own", move["name"])
        if move.get("roll", self.draft.usual) != self.draft.usual:
            move = self._rolled_for_total(move, str(system_of(item).get("rollFormula")))
        self._add(move)
        return None

    def _is_changed(self, item: Doc, move: Move) -> bool:
        """Return whether the actor's copy of a move rolls another stat than the game's, or has another bonus."""
        stats, system = self.draft.names(self.kind, "stats"), system_of(item)
        if move.stat not in stats or not (stat := key_named(stats, system.get("rollType"))):
            return False
        bonus = number(system.get("rollMod"))
        return stat != move.stat or bool(bonus and str(bonus) not in [str(each.amount) for each in move.bonuses])

    def add_roll(self, part: Part) -> None:
        """Add a Roll attribute as the sheet's own move, unless the game has a move of that name with the same dice."""
        if not (part.value and (move := roll_move(part, self.kind, self.draft))):
            return
        dice = read_formula(move["name"], part.value, self.kind, self.draft).dice
        wanted = [text for _, text in dice], [str(each["amount"]) for each in move["bonuses"]]
        for theirs in self._moves_named(move["name"]).values():
            roll, move["name"] = self.game.roll_of(theirs), theirs.name
            if (
                roll
                and ([each.dice for each in roll.dice.values()], [str(each.amount) for each in theirs.bonuses])
                == wanted
            ):
                return
        self._add(self._rolled_for_total(move, part.value))

    def _rolled_for_total(self, move: Doc, written: str) -> Doc:
        """Return the move with a step that rolls for a total, because a sheet cannot add a kind of roll to the game."""
        results = [
            f"**{tier['name']}:** {text}"
            for tier in self.draft.tiers
            if (text := move.get("outcomes", {}).get(tier["key"]))
        ]
        if results:
            self.report.note("These have dice of their own, so their card shows every result", move["name"])
        step = read_formula(move["name"], written, self.kind, self.draft).as_step(move["name"])
        said = [{"say": text} for text in results] or move.get("steps", [])
        return {key: move[key] for key in ("name", "text", "counter") if key in move} | {"steps": [step, *said]}

    def _add(self, move: Doc) -> None:
        move = pruned(move) | {"sheets": [self.kind], "group": "Your own moves"}
        Move.model_validate(move)
        self.moves.append(move)

    def modifiers_for(self, written: str) -> list[ModifierSpec] | None:
        """Return the modifiers that turn the usual roll into an actor's own formula, or None if none can."""
        read, roll = formula(written, {}), self.game.usual_roll
        if read.unread or not roll.is_a_plain_sum or not read.dice or any(times != 1 for times, _ in read.dice):
            return None
        label, usual = self.report.name(f"Rolls {written}", ""), read_bare(roll.first.dice)
        own, theirs = ([die.sides for die in each.dice] for each in (read_bare(read.thrown), usual))
        modifier: Doc = {"bonus": read.bonus}
        if without_redundant_keep(read.thrown) != without_redundant_keep(roll.first.dice):
            cuts = [cut for term in read_bare(read.thrown).terms for cut in term.cuts]
            if cuts != [*usual.terms[0].cuts] and (cuts or len(own) != len(theirs)):
                return None
            if own[:-1] == theirs:
                modifier["die"] = own[-1]
            elif len(own) == len(theirs) and theirs[1:] in (own[1:], own[:-1]):
                modifier["swap"] = own[0] if own[1:] == theirs[1:] else own[-1]
            else:
                return None
        return [ModifierSpec(label=label, **modifier)] if any(modifier.values()) else []
