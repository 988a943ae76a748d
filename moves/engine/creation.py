"""The steps that make a character from its playbooks."""

from collections.abc import Sequence

from moves.engine.schema.effects import Adjust, Give, Learn
from moves.engine.schema.game import Game
from moves.engine.schema.steps import Step
from sheets.domain.formulas import Formula
from sheets.domain.parts import StatState, TrackState
from sheets.domain.refusal import Refusal
from sheets.domain.state import Sheet


def creation_steps(game: Game, playbooks: Sequence[str]) -> list[Step]:
    for group, books in game.playbook_groups.items():
        if sum(key in books for key in playbooks) != 1:
            raise Refusal(f"Choose one {group.lower()}.")
    if not set(playbooks) <= set(game.playbooks):
        raise Refusal("This game has no such playbook.")
    steps: list[Step] = []
    for book in (game.playbooks[key] for key in playbooks):
        steps += [Adjust(do="adjust", number=key, set=Formula(str(value))) for key, value in book.numbers.items()]
        steps += [Learn(do="learn", move=key) for key in book.moves]
        steps += [Give(do="gear", item=key) for key in book.gear]
        steps += book.steps
    return [*steps, *game.creation]


def preview_sheet(game: Game, kind: str, sheet_id: int, name: str = "", playbooks: Sequence[str] = ()) -> Sheet:
    """A blank sheet that is in no database."""
    spec = game.sheets[kind].for_playbooks(playbooks)
    return Sheet(
        id=sheet_id,
        kind=kind,
        spec=spec,
        name=name or spec.name,
        playbooks=list(playbooks),
        stats={key: StatState.of(spec, key, value=spec.stat_start) for key in spec.stats},
        tracks={key: TrackState(key, track, track.start, track.fixed_max) for key, track in spec.tracks.items()},
    )
