"""The notebook as a zip of Markdown and pictures, which Obsidian opens as a vault. It holds what one seat may see."""

import re
from collections.abc import Mapping
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from sheets.domain.formatting import as_text
from sheets.domain.state import table_among
from sheets.journal.loading import load_sheets
from sheets.models import Agreement, Seat
from tablekit.notebook import links
from tablekit.notebook.models import Page, Picture
from tablekit.notebook.reader import notes_for
from tablekit.notebook.selectors import clocks_on, pages_visible_to

FOLDERS = {
    Page.Kind.PERSON: "People",
    Page.Kind.FACTION: "Factions",
    Page.Kind.PLACE: "Places",
    Page.Kind.THREAT: "Threats",
    Page.Kind.HANDOUT: "Handouts",
    Page.Kind.NOTE: "Notes",
    Page.Kind.SESSION: "Sessions",
}
# Windows forbids these characters in a file's name, or Obsidian cannot link to a name that has them.
_FORBIDDEN = re.compile(r'[\x00-\x1f\\/:*?"<>|#^\[\]]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
LONGEST_NAME = 200  # in bytes


class _FileNames:
    """Hands out file names that are unique across folders, because Obsidian finds a link's file by its name alone."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def unused(self, title: str) -> str:
        stem = " ".join(_FORBIDDEN.sub(" ", title).split()).encode()[:LONGEST_NAME].decode(errors="ignore").strip(". ")
        name = stem = f"_{stem}" if _RESERVED.match(stem) or not stem else stem
        count = 1
        while links.key_of(name) in self._taken:
            name = f"{stem} {(count := count + 1)}"
        self._taken.add(links.key_of(name))
        return name


def write_vault(file: IO[bytes], seat: Seat, recaps: Mapping[int, str]) -> None:
    """Write the zip to `file`. `recaps` holds each session's recap as Markdown, by the session's number."""
    pages, names = list(pages_visible_to(seat)), _FileNames()
    files = {page.id: names.unused(page.title) for page in pages}
    targets = {links.key_of(page.title): files[page.id] for page in reversed(pages)}
    with ZipFile(file, "w", ZIP_DEFLATED) as vault:

        def write(folder: str, name: str, text: str) -> None:
            vault.writestr(f"{folder}/{name}.md", _relinked(text, targets).rstrip() + "\n")

        def write_picture(slug: str, name: str) -> str:
            for data in Picture.objects.filter(campaign_id=seat.campaign_id, slug=slug).values_list("full", flat=True):
                vault.writestr(f"Pictures/{name}.webp", bytes(data), ZIP_STORED)
                return f"![[{name}.webp]]\n\n"
            return ""

        for page in pages:
            name = files[page.id]
            picture = write_picture(page.picture, name) if page.picture else ""
            vault.writestr(
                f"{FOLDERS[Page.Kind(page.kind)]}/{name}.md",
                f"---\ntags: [{page.kind}]\n---\n{picture}{_relinked(_body(seat, page), targets).rstrip()}\n",
            )
        for title, text in notes_for(seat).items():
            if text:
                write("Notes", names.unused(title), text)
        for number, recap in recaps.items():
            write("Sessions", names.unused(f"Recap of session {number}"), recap)
        write("Notes", names.unused("What the table has agreed"), _agreements(seat))
        for sheet in load_sheets(seat.campaign).values():
            if sheet.portrait and not sheet.deleted and (seat.is_gm or not sheet.hidden):
                write_picture(sheet.portrait, names.unused(f"Portrait of {sheet.name}"))


def _body(seat: Seat, page: Page) -> str:
    shown = clocks_on(page, table_among(load_sheets(seat.campaign).values()), seat)
    parts = {
        "": page.text,
        "## Clocks\n\n": "\n".join(f"- {as_text(clock.name)}: {clock.value} of {clock.maximum}" for clock in shown),
        "## Only for the GM\n\n": page.secret if seat.is_gm else "",
    }
    return "\n\n".join(heading + text.strip() for heading, text in parts.items() if text.strip())


def _agreements(seat: Seat) -> str:
    agreed = list(seat.campaign.agreements.all())
    lists = {kind.label: [f"- {as_text(each.text)}" for each in agreed if each.kind == kind] for kind in Agreement.Kind}
    return "\n\n".join(f"## {label}s\n\n" + "\n".join(lines or ["None."]) for label, lines in lists.items())


def _relinked(text: str, targets: Mapping[str, str]) -> str:
    """Return the text with each link pointing at its page's file. A link with no target becomes plain text."""

    def link_for(key: str, link: re.Match[str]) -> str:
        words, name = links.words_of(link), targets.get(key)
        return words if name is None else f"[[{name}]]" if name == words else f"[[{name}|{words}]]"

    return links.rewritten(text, link_for)
