"""Progress tracks. Datasworn names each kind only on the move that finishes it."""

import re

from moves.gamefiles.converting import Doc, Report, key_of
from moves.gamefiles.datasworn.catalog import words_of
from moves.gamefiles.datasworn.package import Move
from sheets.domain.schema import CHARACTER

MARK = "mark_progress"
# This group holds the moves that Tablekit adds, and comes last in the list of moves.
OWN_GROUP = "Momentum and progress"
_BEGINS_ONE = re.compile(r"\b(set|give|choose|assign)\b[^.]{0,40}\brank\b", re.I)


class ProgressTracks:
    def __init__(self, game: Doc, report: Report) -> None:
        self.game, self.report = game, report
        self.records = game["sheets"][CHARACTER].setdefault("records", {})
        self._added: list[str] = []

    def kind_for(self, move: Move) -> str:
        """Return the kind of record that a move is rolled against, and add that kind to the sheet if it is new."""
        name = self.report.name(move.track, "Progress track")
        if (kind := key_of(name)) not in self.records:
            fields = {
                "rank": {"name": "Rank", "options": self.game["lists"]["ranks"]},
                "progress": {"name": "Progress", "max": 40, "show": "ticks"},
            }
            self.records[kind] = {"name": name, "fields": fields, "moves": [MARK]}
            self._added.append(kind)
            self.game["moves"][MARK] = {
                "name": "Mark Progress",
                "text": "Mark as much progress as the track’s rank gives.",
                "group": OWN_GROUP,
                **self._marking(self._added),
            }
        return kind

    def roll(self, key: str, move: Move) -> Doc:
        kind = self.kind_for(move)
        self.records[kind]["moves"] += [key] if key not in self.records[kind]["moves"] else []
        boxes = {"do": "let", "key": "boxes", "value": "track.progress / 4"}
        return {"roll": "progress", "sealed": True, "before": [self._pick([kind]), boxes]}

    def steps_for(self, move: Move, kind: str) -> Doc:
        """Return the steps with which a move starts or marks a track of this kind, if its text says that it does."""
        name, text = self.records[kind]["name"].lower(), words_of(move.text)
        if not _BEGINS_ONE.search(text):
            return self._marking([kind]) if not move.outcomes and "may mark progress" in text else {}
        before = [
            {"ask": "text", "key": "what", "label": f"Name the {name}, if it is a new one", "optional": True},
            {"ask": "pick", "key": "rank", "label": "Its rank", "from": "ranks", "usual": [{"pick": "dangerous"}]},
        ]
        add = {"when": "what", "do": "add", "record": kind, "name": "{what}", "values": {"rank": "rank"}}
        tiers = [tier for tier, outcome in move.outcomes.items() if _BEGINS_ONE.search(words_of(outcome.text))]
        if not tiers:
            return {"before": [*before, add]}
        return {"before": before, "steps": [add | {"when": f"what and ({' or '.join(f'tier.{t}' for t in tiers)})"}]}

    def _marking(self, kinds: list[str]) -> Doc:
        mark = {"do": "adjust", "to": "track", "number": "progress", "by": "lookup(ticks_by_rank, track.rank)"}
        return {"quick": True, "before": [self._pick(kinds)], "steps": [mark]}

    def _pick(self, kinds: list[str]) -> Doc:
        label = "Progress track" if kinds[1:] else self.records[kinds[0]]["name"]
        records = [*kinds, *(f"party.{kind}" for kind in kinds)]
        return {"ask": "pick", "key": "track", "label": label, "records": records}
