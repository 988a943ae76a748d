"""The one way to write, with its locks and its undo, and the loading of what was written."""

from sheets.journal.transaction import journaled
from sheets.journal.writer import Journal, Tap

__all__ = ["Journal", "Tap", "journaled"]
