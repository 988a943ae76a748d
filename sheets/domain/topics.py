"""What an event can touch. Each region of a page names the topics that make it stale."""

# Sheets or seats appeared, or changed name or hands. Most regions show some of that.
ROSTER = "roster"
# The lines, the rulings and the list of sessions.
NOTICEBOARD = "noticeboard"
# Older cards changed or appeared, so the feed as a whole is drawn again.
FEED = "feed"
SIGNAL = "signal"
# A prompt came or went, or someone joined a roll that waits for its dice.
WAITING = "waiting"
# The journal adds this whenever a sheet's topic or the roster is touched.
SHEETS = "sheets"
SHEET = "sheet:"


def sheet_topic(sheet_id: int) -> str:
    return f"{SHEET}{sheet_id}"
