"""A session's recap together with the notebook's part of it: its story, and the pages that were revealed."""

from datetime import tzinfo

from moves.presenters.recap import Recap, recap_of, story_of
from sheets.domain.formatting import as_text
from sheets.models import Seat, Session
from tablekit.notebook.models import Page
from tablekit.notebook.reader import LISTED
from tablekit.notebook.selectors import pages_visible_to


def story_in(recap: Recap, seat: Seat) -> str:
    return pages_visible_to(seat).filter(session=recap.session).values_list("text", flat=True).first() or ""


def revealed_in(recap: Recap, seat: Seat) -> list[Page]:
    return list(pages_visible_to(seat).filter(slug__in=recap.revealed).only(*LISTED))


def as_markdown(session: Session, seat: Seat, zone: tzinfo) -> str:
    told, day = recap_of(session, seat), session.started.astimezone(zone).date()
    sections = {
        "Revealed": [f"[[{page.title}]]" for page in revealed_in(told, seat)],
        "Clocks": [as_text(f"{clock.name}: {moved}") for clock, moved in told.clocks],
        "Bonds": [as_text(f"{sheet.name}: {bond}") for sheet, bond in told.bonds],
        "Purchases and finds": [as_text(f"{sheet.name}: {what}") for sheet, what in told.purchases],
        "Luck against the odds": [
            f"{as_text(each.sheet.name)}: {each.good} of {each.rolls} went well, against {each.expected:.1f} expected "
            f"`{('+' if each.edge > 0 else '-') * round(2 * abs(each.edge)) or '='}`"
            for each in told.luck
        ],
        "Harm": [f"{as_text(sheet.name)}: {amount}" for sheet, amount in told.harm]
        + [as_text(f"{sheet.name}: {hurt}") for sheet, hurt in told.hurts],
        "Advancements": [as_text(f"{name}: {'; '.join(lines)}") for name, lines in told.advancements],
        "Rolls": [
            as_text(f"{c.roll.name}, {c.roll.title}: {c.result}{f', {c.tier.name}' if c.tier else ''}")
            + as_text(f". {said}" if (said := story_of(c)) else "")
            for c in told.cards
        ],
    }
    lines = [f"# {as_text(seat.campaign.name)}: session {told.session.number}", "", day.isoformat()]
    lines += ["", "## The story", "", story] if (story := story_in(told, seat)) else []
    for heading, items in sections.items():
        lines += ["", f"## {heading}", "", *([f"- {item}" for item in items] or ["None."])]
    return "\n".join(lines) + "\n"
