"""Bonds, debilities and modifiers, written and crossed out by hand."""

from sheets.domain import bookkeeping
from sheets.domain.limits import NAME
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal
from sheets.domain.schema import ModifierSpec
from sheets.domain.state import bound_to
from sheets.journal import Journal, journaled
from sheets.models import Bond, Event


@journaled
def add_bond(journal: Journal, *, sheet_id: int, other_id: int, text: str) -> None:
    sheet = journal.own_sheet(sheet_id)
    other = journal.sheets.get(other_id)
    if not sheet.spec.bonds or other is None or other is sheet or not other.in_party:
        raise Refusal("Choose another player’s character for the bond.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_bond(ledger, sheet, other, text)


@journaled
def rewrite_bond(journal: Journal, *, sheet_id: int, bond_id: int, text: str) -> None:
    sheet = journal.own_sheet(sheet_id)
    bond = journal.entry(Bond, sheet, bond_id)
    journal.begin(Event.Kind.EDIT)
    journal.set(bond, text=clean_text(text, "The bond", required=True))
    journal.note(sheet, f"Rewrote a bond with {bound_to(bond.as_entry(), journal.sheets)}")


@journaled
def resolve_bond(journal: Journal, *, sheet_id: int, bond_id: int, resolved: bool) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.resolve_bond(ledger, sheet, bond_id, resolved)


@journaled
def remove_bond(journal: Journal, *, sheet_id: int, bond_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    bond = journal.entry(Bond, sheet, bond_id)
    journal.begin(Event.Kind.EDIT)
    journal.remove(bond)
    journal.note(sheet, f"Erased a bond: {bond.text}")


@journaled
def add_debility(journal: Journal, *, sheet_id: int, stat: str, name: str) -> None:
    sheet = journal.own_sheet(sheet_id)
    if not sheet.spec.debilities or stat not in sheet.stats:
        raise Refusal("Choose the stat that suffers.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_debility(ledger, sheet, stat, clean_text(name, "The debility’s name", NAME, required=True))


@journaled
def remove_debility(journal: Journal, *, sheet_id: int, debility_id: int) -> None:
    journal.require_gm("remove a debility")
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.remove_debility(ledger, sheet, debility_id)


@journaled
def add_modifier(journal: Journal, *, sheet_id: int, modifier: ModifierSpec) -> None:
    sheet = journal.own_sheet(sheet_id)
    if modifier.until not in {"", "used", *journal.campaign.rules.periods}:
        raise Refusal("Choose how long the modifier lasts.")
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_modifier(ledger, sheet, modifier)


@journaled
def add_condition(journal: Journal, *, sheet_id: int, kind: str, label: str) -> None:
    sheet = journal.own_sheet(sheet_id)
    if not (condition := sheet.spec.conditions and sheet.spec.conditions.kinds.get(kind)):
        raise Refusal("Choose what kind it is.")
    named = condition.model_copy(update={"kind": kind, "label": clean_text(label, "Its name", NAME, required=True)})
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.add_modifier(ledger, sheet, named)


@journaled
def end_modifier(journal: Journal, *, sheet_id: int, modifier_id: int) -> None:
    sheet = journal.own_sheet(sheet_id)
    journal.begin(Event.Kind.EDIT)
    with journal.ledger() as ledger:
        bookkeeping.end_modifier(ledger, sheet, modifier_id)
