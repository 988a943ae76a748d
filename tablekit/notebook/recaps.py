"""A session's recap together with the notebook's part of it: its story, and the pages that were revealed."""

from datetime import tzinfo

from moves.presenters.recap import Recap, recap_of, story_of
from sheets.domain.formatting import as_text
from sheets.models import Seat, Session
from tablekit.notebook.models import Page
from tablekit.notebook.reader import LIST_FIELDS
from tablekit.notebook.selectors import pages_visible_to


def story_in(recap: Recap, seat: Seat) -> str:
    return pages_visible_to(seat).filter(session=recap.session).values_list("text", flat=True).first() or ""


def revealed_in(recap: Recap, seat: Seat) -> list[Page]:
    return list(pages_visible_to(seat).filter(slug__in=recap.revealed).only(*LIST_FIELDS))


def as_markdown(session: Session, seat: Seat, zone: tzinfo) -> str:
    recap, day = recap_of(session, seat), session.started.astimezone(zone).date()
    sections = {
        "Revealed": [f"[[{page.title}]]" for page in revealed_in(recap, seat)],
        "Clocks": [as_text(f"{clock.name}: {moved}") for clock, moved in recap.clocks],
        "Bonds": [as_text(f"{sheet.name}: {bond}") for sheet, bond in recap.bonds],
        "Spent and gained": [as_text(f"{sheet.name}: {what}") for sheet, what in recap.purchases],
        "Luck against the odds": [
            f"{as_text(each.sheet.name)}: {each.good} of {each.rolls} went well, against {each.expected:.1f} expected "
            f"`{('+' if each.edge > 0 else '-') * round(2 * abs(each.edge)) or '='}`"
            for each in recap.luck
        ],
        "Harm": [f"{as_text(sheet.name)}: {amount}" for sheet, amount in recap.harm]
        + [as_text(f"{sheet.name}: {hurt}") for sheet, hurt in recap.hurts],
        "Advancements": [as_text(f"{name}: {'; '.join(lines)}") for name, lines in recap.advancements],
        "Rolls": [
            as_text(f"{c.roll.name}, {c.roll.title}: {c.result}{f', {c.tier.name}' if c.tier else ''}")
            + as_text(f". {said}" if (said := story_of(c)) else "")
            for c in recap.cards
        ],
    }
    lines = [f"# {as_text(seat.campaign.name)}: session {recap.session.number}", "", day.isoformat()]
    lines += ["", "## The story", "", story] if (story := story_in(recap, seat)) else []
    for heading, items in sections.items():
        lines += ["", f"## {heading}", "", *([f"- {item}" for item in items] or ["None."])]
    return "\n".join(lines) + "\n"
