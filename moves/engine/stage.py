"""The context in which an effect is applied."""

from dataclasses import dataclass

from moves.engine.scene import Scene
from moves.engine.state import CardState, Play
from sheets.domain.refusal import Refusal


@dataclass(frozen=True)
class Stage:
    """The table that an effect changes, the scene that it reads, and its card. Making a character has no card."""

    play: Play
    scene: Scene
    card_id: int | None = None
    place: str = ""  # an id for a step after the dice, under which its faces are kept in case it runs again

    @property
    def card(self) -> CardState:
        if self.card_id is None:
            raise Refusal("The game file asks for something that only a move can do.")
        return self.play.cards[self.card_id]
