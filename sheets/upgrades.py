"""Filling in what an earlier release did not store. A migration calls this too, so it must import no model."""

from typing import Any


def reserve_abandoned(characters: Any, notes: Any) -> None:
    """Reserve each character whose seat was removed. In release 0.1.0, only the character's history shows that."""
    for character in characters.filter(seat=None, purged=False):
        history = notes.filter(character_id=character.pk, event__kind="fixed").order_by("-id")
        handed = history.filter(text__startswith="Now played by ").values_list("text", flat=True).first()
        made_by_a_removed_seat = history.filter(text="Created", event__seat=None).exists()
        if character.kind == "character" and (handed != "Now played by nobody" if handed else made_by_a_removed_seat):
            characters.filter(pk=character.pk).update(reserved=True)
