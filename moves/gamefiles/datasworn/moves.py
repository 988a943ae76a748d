"""Moves, with their own text, their roll options and their oracles."""

import re
from dataclasses import dataclass

from moves.gamefiles.converting import Doc
from moves.gamefiles.datasworn import rolling
from moves.gamefiles.datasworn.catalog import Catalog, words_of
from moves.gamefiles.datasworn.oracles import Oracles
from moves.gamefiles.datasworn.package import Move
from moves.gamefiles.datasworn.progress import ProgressTracks

_MOMENTUM = re.compile(r"\btake \+(\d) momentum(?=[.,]| and\b)", re.I)
_CONDITIONAL = re.compile(r"\b(if|choose|may|or|when|unless|otherwise|either|each)\b", re.I)


@dataclass
class MoveMaker:
    catalog: Catalog
    oracles: Oracles
    progress: ProgressTracks

    def convert(self, key: str, move: Move, group: str, numbers: rolling.Numbers, track: str = "") -> Doc:
        """Return the move as a table of the game file. `track` is the kind of progress track that its group uses."""
        name, roll = self.catalog.report.name(move.name, "Move"), self._roll(key, move, numbers)
        converted: Doc = {"name": name, "group": self.catalog.report.name(group, "Moves"), "before": [], "steps": []}
        text = move.text
        if roll:
            converted["outcomes"] = {tier: self._outcome(each.text) for tier, each in move.outcomes.items()}
            text = _without_outcomes(move)
        converted["text"] = re.sub(r"\s*\n\n\s*\n", "\n\n", self.catalog.text(text))
        about_a_track = self.progress.steps_for(move, track) if track and roll.get("roll") != "progress" else {}
        for part in (about_a_track, roll or self._asks_an_oracle(move)):
            converted |= part | {name: converted[name] + part.get(name, []) for name in ("before", "steps")}
        return converted

    def _roll(self, key: str, move: Move, numbers: rolling.Numbers) -> Doc:
        if move.roll_type == "no_roll":
            return {}
        if move.roll_type == "progress_roll":
            return self.progress.roll(key, move)
        if not (ways := rolling.ways_of(move, numbers)):
            self.catalog.report.add(f"“{move.name}” names nothing on the sheet to roll with, so its bonus is typed in.")
            return rolling.action_roll([]) if move.roll_type == "action_roll" else {}
        return rolling.track_roll(ways) if move.roll_type == "special_track" else rolling.action_roll(ways)

    def _outcome(self, text: str) -> Doc:
        """Return an outcome, with a step that adds momentum if its text gives some without a condition."""
        words = re.sub(r"\([^()]*\)", "", words_of(text))
        found = _MOMENTUM.search(words)
        sentence = words[words.rfind(".", 0, found.start()) + 1 :].partition(".")[0] if found else ""
        if not found or _CONDITIONAL.search(sentence) or re.search(r"\b(if|choose)\b", words[: found.start()], re.I):
            return {"text": self.catalog.text(text)}
        return {"text": self.catalog.text(text), "steps": [{"do": "adjust", "number": "momentum", "by": int(found[1])}]}

    def _asks_an_oracle(self, move: Move) -> Doc:
        ids = [each.id for each in move.oracles.values()] if isinstance(move.oracles, dict) else move.oracles
        keys = [found.key for each in ids if (found := self.catalog.find(each)) and found.key in self.oracles.found]
        if not keys:
            return {}
        options, steps = {}, []
        for key in keys:
            oracle = self.oracles.found[key]
            options[key] = oracle.name
            steps.append({"when": f"oracle.{key}", "do": "roll", "key": "rolled", "label": "Rolled", "table": key})
            if oracle.match.text:
                doubles = "rolled = 100 or rolled = rolled / 11 * 11"
                steps.append({"when": f"oracle.{key} and ({doubles})", "say": self.catalog.text(oracle.match.text)})
        pick = {"ask": "pick", "key": "oracle", "label": "Roll on", "options": options, "count": [0, 1]}
        # A move's tables usually run from long odds to short, so the default is the middle one, with even odds.
        usual = [{"pick": keys[(len(keys) - 1) // 2]}]
        return {"quick": bool(keys[1:]), "before": [pick | {"none": "No table", "usual": usual}], "steps": steps}


def _without_outcomes(move: Move) -> str:
    """Return the move's text without its outcomes, which the card shows separately.

    If any outcome is not in the text word for word, as when the text says "as above", the text is left whole.
    """
    text, outcomes = move.text, [each.text for each in move.outcomes.values() if each.text]
    for outcome in outcomes if all(each in move.text for each in outcomes) else ():
        text = text.replace(outcome, "")
    return text
