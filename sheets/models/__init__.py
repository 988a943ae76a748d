from sheets.models.appeal import Appeal
from sheets.models.campaign import Campaign, Ruleset
from sheets.models.character import Character, Text
from sheets.models.entries import Bond, Clock, CustomMove, Debility, Gear, Modifier, Record, RollTable
from sheets.models.event import Change, Event, Note
from sheets.models.noticeboard import Agreement, Session
from sheets.models.numbers import Mark, Stat, Track
from sheets.models.row import Entry, Row
from sheets.models.seat import Seat, SeatLink, SeatRequest

__all__ = [
    "Agreement", "Appeal", "Bond", "Campaign", "Change", "Character", "Clock", "CustomMove", "Debility", "Entry",
    "Event", "Gear", "Mark", "Modifier", "Note", "Record", "RollTable", "Row", "Ruleset", "Seat", "SeatLink",
    "SeatRequest", "Session", "Stat", "Text", "Track",
]  # fmt: skip
