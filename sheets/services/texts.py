"""Saving one text field at a time."""

from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.parts import TextState
from sheets.domain.refusal import Refusal
from sheets.domain.topics import ROSTER, sheet_topic
from sheets.journal import Journal, journaled
from sheets.journal.loading import NAME_FIELD
from sheets.models import Character, Event, Note, Text


class Conflict(Refusal):
    """Someone else saved this field while it was being typed in."""

    def __init__(self, theirs: TextState) -> None:
        super().__init__(f"Someone else changed {theirs.spec.name} while you were typing.")
        self.theirs = theirs


@journaled
def save_text(journal: Journal, *, sheet_id: int, key: str, text: str, base: int) -> None:
    """Save text that was typed over revision `base`. The log notes the change, never the text."""
    sheet = journal.own_sheet(sheet_id)
    if not (field := sheet.texts.get(key)):
        raise Refusal(f"{sheet.name} has no such field.")
    text = clean_text(text, "The name", NAME, required=True) if key == NAME_FIELD else field.spec.clean_text(text)
    if base != field.revision:
        raise Conflict(field)
    journal.begin(Event.Kind.FIXED)
    if key == NAME_FIELD:
        Character.objects.filter(pk=sheet.id).update(name=text, name_revision=base + 1)
        journal.touch(ROSTER)
    else:
        Text.objects.filter(character_id=sheet.id, key=key).update(text=text, revision=base + 1)
        journal.touch(sheet_topic(sheet.id, "text"))
    journal.note(sheet, f"Edited {field.spec.name}", Note.Style.PRIVATE if field.spec.private else Note.Style.CHANGE)
