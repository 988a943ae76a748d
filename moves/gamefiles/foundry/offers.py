"""What a playbook gives a new character, and what it lets one choose."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.prose import LINK, flat, id_in, markdown
from moves.gamefiles.foundry.values import asks_to_choose, count_in, number, system_of, table, tables

# This matches the marker that replaces a link while the HTML around it is turned into Markdown.
_MARKED = re.compile(r"\ue010(\d+)\ue011")


@dataclass
class Offer:
    title: str
    advice: str
    items: list[Doc]
    given: bool = False
    later: bool = False  # This is true if the items come with an advancement.

    @property
    def most(self) -> int:
        return count_in(self.advice) or count_in(self.title) or len(self.items)


class Catalog:
    """The items, by the ids that links have for them."""

    def __init__(self, items: Iterable[tuple[Doc, Doc]]) -> None:
        """Each item comes with the one that stands for it, which is itself unless it is a copy."""
        self._by_id: dict[str, list[tuple[Doc, Doc]]] = {}
        for item, original in items:
            sources = (
                table(table(item.get("flags")).get("core")).get("sourceId"),
                table(item.get("_stats")).get("compendiumSource"),
            )
            for each in {str(item.get("_id")), *(id_in(source) for source in sources if source)}:
                self._by_id.setdefault(each, []).append((item, original))

    def find(self, uuid: object, near: Doc) -> Doc | None:
        """Return the item that a link leads to, or None.

        Packs can reuse an id, so this prefers the pack that the link names, and then the pack of `near`.
        """
        wanted, named = id_in(uuid), str(uuid).split(".")

        def closeness(pair: tuple[Doc, Doc]) -> tuple[bool, ...]:
            item = pair[0]
            return item.get("_id") == wanted, item.get("_pack_name") in named, item.get("_pack") == near.get("_pack")

        return max(self._by_id[wanted], key=closeness)[1] if wanted in self._by_id else None


def offers_of(book: Doc, catalog: Catalog, report: Report) -> list[Offer]:
    sets = _listed(system_of(book).get("choiceSets"))
    offers = [offer for each in sets for offer in _in_a_set(each, book, catalog, report)]
    return [offer for offer in (offers if sets else _linked(book, catalog, report)) if offer.items]


def _listed(value: object) -> list[Doc]:
    """Foundry's forms save some lists as tables with numbers for keys."""
    return tables(list(value.values()) if isinstance(value, dict) else value)


def _in_a_set(choice_set: Doc, book: Doc, catalog: Catalog, report: Report) -> Iterator[Offer]:
    title, advice = flat(choice_set.get("title")), markdown(choice_set.get("desc"))
    choices = _listed(choice_set.get("choices"))
    whole = number(choice_set.get("grantOn")) == 0
    if whole and asks_to_choose(advice) and (count_in(advice) or len(choices)) < len(choices):
        report.note("Made a choice of what Foundry grants whole, as its own advice says", book.get("name"))
        whole = False
    given, offered, later = (
        Offer(title, advice, [], given=True),
        Offer(title, advice, []),
        Offer(title, advice, [], later=True),
    )
    for choice in choices:
        if not (item := catalog.find(choice.get("uuid"), book)):
            _note_missing(report, book, choice.get("name") or id_in(choice.get("uuid")))
        elif max(number(choice_set.get("advancement")), number(choice.get("advancement"))) > 0:
            later.items.append(item)
        else:
            (given if whole or choice.get("granted") is True else offered).items.append(item)
    yield from (given, offered, later)


def _linked(book: Doc, catalog: Catalog, report: Report) -> Iterator[Offer]:
    """Yield the offers of a playbook that predates choice sets.

    Its description has a heading, a line of advice, and then links to drag onto the sheet.
    """
    links: list[re.Match[str]] = []

    def marked(link: re.Match[str]) -> str:
        links.append(link)
        return f"\ue010{len(links) - 1}\ue011"

    html = re.sub("[\ue010\ue011]", "", str(system_of(book).get("description") or ""))
    lines = filter(str.strip, markdown(LINK.sub(marked, html)).split("\n"))
    title = advice = ""
    for only_links, run in groupby(
        lines, lambda line: bool(_MARKED.search(line)) and not re.search(r"\w", _MARKED.sub("", line))
    ):
        if not only_links:
            for line in run:
                title, advice = (line.strip("#* "), "") if line.startswith("#") else (title, line.strip())
            continue
        items = []
        for link in (links[int(n)] for n in _MARKED.findall("".join(run))):
            if item := catalog.find(link[2], book):
                items.append(item)
            elif "Item." in link[2]:
                _note_missing(report, book, link[3] or id_in(link[2]))
        advice = re.sub(
            r"(?i)\bdrag[- ]and[- ]drop\b", "Choose", _MARKED.sub(lambda n: links[int(n[1])][3] or "", advice)
        )
        yield Offer(title, advice, items, given=len(items) in (1, count_in(advice)))


def _note_missing(report: Report, book: Doc, name: object) -> None:
    report.note("Playbooks name things that are not among these files", f"{book.get('name')}: {name}")
