"""Where effects take place."""

from dataclasses import dataclass

from moves.engine.scene import Scene
from moves.engine.state import CardState, Play
from sheets.domain.refusal import Refusal


@dataclass(frozen=True)
class Stage:
    """Making a character has effects too, but no card."""

    play: Play
    scene: Scene
    card_id: int | None = None
    place: str = ""  # of a step after the dice, which can be run again when its roll changes

    @property
    def card(self) -> CardState:
        if self.card_id is None:
            raise Refusal("The game file asks for something that only a move can do.")
        return self.play.cards[self.card_id]
