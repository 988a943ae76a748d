"""An evening of random taps on real pages, with deletions, deaths, hiding and changes of rules in between."""

import random
import re
from contextlib import contextmanager, suppress
from itertools import product

import tomlkit
from django.db import transaction
from django.urls import reverse

from moves.models import Prompt
from moves.rulesets import game_of
from moves.services.house_rules import adopt_rules
from sheets.domain.refusal import Refusal
from sheets.services import characters, deletion, gear
from tests.support.cast import Actor, Table, browser_of
from tests.support.games import SEVEN
from tests.support.tapping import buttons_on, press

GAMES = [*SEVEN, "medley"]


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class RandomEvening:
    def __init__(self, game, seed, monkeypatch):
        self.chance, self.table, self.log, self.seen = random.Random(seed), Table(game), [], set()
        monkeypatch.setattr("moves.engine.dice.RandomDice.throw", self.throw)
        table = self.table
        players = [table.seat(key, key) for key in self.chance.sample(sorted(table.game.ready_made), 2)]
        self.clients = {actor.seat.id: browser_of(actor.seat) for actor in (table.gm, *players)}
        self.gm = self.clients[table.gm.seat.id]
        self.adds_to_the_cast()
        for actor, other in (players, players[::-1]) if players[0].sheet.spec.bonds else []:
            actor.bonds_with(other, "Old friends")
        if turns := table.game.turns:
            table.gm.has(entropy=1).makes("set_mode", mode=turns.during)

    def throw(self, sides):
        # The middle of the range is where the choices and the offers are.
        return [min(each, self.chance.choice([1, 3, 3, 4, 4, 5, 6])) for each in sides]

    def buttons(self):
        table = self.table
        found = buttons_on(self.gm, reverse("table", args=[table.slug]))
        for sheet in table.sheets.values():
            if not sheet.deleted and sheet.kind != "table":
                page = buttons_on(
                    self.clients.get(sheet.seat_id, self.gm), reverse("play", args=[table.slug, sheet.id])
                )
                found += page if sheet.seat_id else [each for each in page if f"/{sheet.id}/" in each.url]
        return found

    def press(self, button):
        said = press(button, self.gm, self.chance)
        assert not said, f"{button} is a dead end: {said}\nAfter: {self.log}"

    def check_buttons(self, sample):
        buttons = self.buttons()
        for button in self.chance.sample(buttons, min(sample, len(buttons))):
            with taken_back():
                self.press(button)
        self.check_prompts(buttons)

    def check_prompts(self, buttons):
        for prompt in self.waiting:
            sheet = self.table.sheets.get(prompt.character_id)
            if prompt.moves or prompt.for_dice:
                assert sheet, f"“{prompt.label}” waits for a sheet that is not at the table, after {self.log}"
                assert not sheet.gone, f"“{prompt.label}” waits for someone who has gone, after {self.log}"
            if not prompt.optional:
                ways = [each for each in buttons if each.is_in(f"waiting-{prompt.slug}") and self.settles(each, prompt)]
                # The GM can pass any offer, which is no help to a player who can neither take it nor pass it.
                if prompt.moves and not prompt.passable:
                    ways = [each for each in ways if not each.passes]
                assert ways, f"“{prompt.label}” is stuck after {self.log}"

    def check_new_prompts(self):
        """Dead ends need a prompt and bad luck together, so each new kind of prompt is given all the bad luck."""
        for prompt in self.waiting.filter(optional=False):
            if (kind := (prompt.roll.move, prompt.path, *prompt.moves)) in self.seen:
                continue
            self.seen.add(kind)
            named = str([prompt.given, prompt.roll.facts])
            concerned = {prompt.character_id, prompt.roll.character_id, *map(int, re.findall(r"sheet:(\d+)", named))}
            bad_luck = (self.deletes, self.kills, self.hides)
            for sheet_id, upset in product(sorted(concerned - {self.table.gm.id}), bad_luck):
                with taken_back():
                    self.upsets(sheet_id, upset)
                    self.check_prompts(self.buttons())
                    self.log.pop()

    def settles(self, button, prompt):
        with taken_back():
            self.press(button)
            return not Prompt.objects.get(pk=prompt.pk).present

    def plays_on(self, buttons):
        waiting = [each for each in buttons if each.is_in("waiting")]
        moves = [each for each in buttons if "/moves/" in each.url]
        # Moves that have not been made yet come first, so that a short evening gets through many.
        made = set(self.table.campaign.rolls.values_list("move", flat=True))
        fresh = [each for each in moves if each.url.split("/moves/")[1].split("/")[0].split("?")[0] not in made]
        self.log.append(self.chance.choice(waiting if waiting and self.chance.random() < 0.3 else fresh or moves))
        self.press(self.log[-1])

    def is_upset(self):
        sheet = self.chance.choice([sheet for sheet in self.sheets if sheet.kind != "table"])
        upsets = [self.deletes, self.kills, self.hides, self.ruins_gear, self.drains, self.drops_a_move]
        upset = self.chance.choice([*upsets, self.ends_a_session, self.adds_to_the_cast])
        self.upsets(sheet.id, self.restores_or_purges if sheet.deleted else upset)

    def upsets(self, sheet_id, upset):
        self.log.append((upset.__name__, self.table.sheets[sheet_id].name))
        with suppress(Refusal):
            upset(Actor(self.table, self.table.gm.seat, sheet_id))

    def deletes(self, actor):
        if not actor.sheet.seat_id or sum(bool(each.seat_id) and not each.deleted for each in self.sheets) > 1:
            actor.is_deleted()

    def restores_or_purges(self, actor):
        self.chance.choice([deletion.restore_sheet, deletion.purge_sheet])(actor.tap, sheet_id=actor.id)

    def kills(self, actor):
        for key in [key for key, flag in actor.sheet.spec.flags.items() if flag.out_of_play or flag.sits_out][:1]:
            actor.becomes(key)

    def hides(self, actor):
        characters.set_hidden(actor.tap, sheet_id=actor.id, hidden=not actor.sheet.hidden)

    def ruins_gear(self, actor):
        for item in actor.sheet.gear:
            gear.remove_gear(actor.tap, sheet_id=actor.id, gear_id=item.id)

    def drains(self, actor):
        actor.has(
            **{
                key: self.chance.choice([0, 5 if each.ceiling is None else each.ceiling])
                for key, each in actor.sheet.tracks.items()
            }
        )

    def drops_a_move(self, actor):
        ruleset = self.table.campaign.ruleset
        rules = tomlkit.parse(ruleset.source)
        in_play = [key for each in actor.waiting for key in (each.roll.move, *each.moves) if key in rules["moves"]]
        del rules["moves"][self.chance.choice(in_play or sorted(rules["moves"]))]
        adopt_rules(actor.tap, source=tomlkit.dumps(rules), replacing=ruleset.digest)
        self.table.game = game_of(self.table.campaign.ruleset_id)

    def ends_a_session(self, actor):
        self.table.ends_a_session()

    def adds_to_the_cast(self, actor=None):
        for kind, spec in self.table.game.sheets.items():
            if spec.run_by in ("gm", "party"):
                self.table.add(kind, f"{spec.name} {len(self.sheets)}")

    @property
    def waiting(self):
        return Prompt.objects.filter(roll__campaign=self.table.id, present=True)

    @property
    def sheets(self):
        return list(self.table.sheets.values())
