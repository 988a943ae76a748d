"""The items that are being added to a game, and its playbooks. `moves` and `gear` add the other items."""

from moves.gamefiles.converting import Doc, key_of
from moves.gamefiles.foundry import playbooks
from moves.gamefiles.foundry.actors import BLANK_PLAYBOOK
from moves.gamefiles.foundry.attributes import PlaybookDraft, add_with_playbooks
from moves.gamefiles.foundry.draft import Draft
from moves.gamefiles.foundry.files import FoundryData
from moves.gamefiles.foundry.implied import actor_type_of, stats_implied_by
from moves.gamefiles.foundry.items import MOVES
from moves.gamefiles.foundry.move_owners import blank_character
from moves.gamefiles.foundry.offers import Catalog, Offer, offers_of
from moves.gamefiles.foundry.sheets import NOTES, add_sheet
from moves.gamefiles.foundry.values import key_named, normalized, short_type, system_of, table, tables
from sheets.domain.progress import Progress
from sheets.domain.schema import CHARACTER

ALREADY = "The game has these already, and keeps its own"
# Starting a playbook takes about as long as this many moves, and so does finishing it.
PLAYBOOK_STEPS = 10


class Content:
    """Creating this starts the playbooks. They are finished once the moves and gear that they offer have keys."""

    def __init__(self, found: FoundryData, config: Doc, draft: Draft, progress: Progress) -> None:
        self.draft, self.config, self.report = draft, config, draft.report
        self.blank = blank_character(found.actors, found.items)
        self.carried = [item for actor in found.actors for item in tables(actor.get("items"))]
        pairs = _with_originals(found.items, self.carried)
        self.items = [item for item, original in pairs if item is original]
        self.catalog = Catalog([*pairs, *((item, item) for item in found.others)])
        self.keys: dict[int, str] = {}  # This holds the key of each move and piece of gear, by the `id()` of its item.
        self.offers: list[tuple[PlaybookDraft, list[Offer]]] = []
        self.new: list[PlaybookDraft] = []
        self.had_playbooks = bool(draft.top("playbooks"))
        self.had_moves = dict(draft.top("moves"))
        self.progress, self.steps_done = progress, 0
        self.steps = len(self.items_of(*MOVES)) + 2 * PLAYBOOK_STEPS * len(self.items_of("playbook"))
        for item in self.items_of("playbook"):
            self._add_playbook(item)
            self.advance(PLAYBOOK_STEPS)
        self.offered = {id(item) for _, offers in self.offers for offer in offers for item in offer.items}

    def advance(self, steps: int) -> None:
        self.steps_done += steps
        self.progress(self.steps_done / max(self.steps, self.steps_done))

    def items_of(self, *types: str) -> list[Doc]:
        return [item for item in self.items if item.get("type") in types]

    def kind_of(self, item: Doc) -> str:
        """Return the kind of sheet that an item is for, and add that kind if only items mention it."""
        name = actor_type_of(item)
        if kind := self.draft.kind_called(short_type(name)):
            return kind
        self.report.note("Guessed a kind of sheet from the items that are for it", name)
        kind = add_sheet(self.draft, name, {"stats": stats_implied_by(self.items, name)})
        self.draft.on(kind, "texts")["notes"] = dict(NOTES)
        return kind

    def _add_playbook(self, item: Doc) -> None:
        name, text = self.report.name(item.get("name"), "Playbook"), playbooks.text_of(item)
        if (kind := self.kind_of(item)) != CHARACTER:
            self._add_preset(kind, name, item, text)
            return
        books = self.draft.top("playbooks")
        had = {key: each["name"] for key, each in books.items() if key not in [book.key for book in self.new]}
        key = key_named(had, name)
        if key and books[key] != {"name": books[key]["name"], "steps": [playbooks.PLACE_STATS]}:
            self.report.note(ALREADY, name)
            book = PlaybookDraft(key, item, books[key])
        else:
            book = self.new_book(key or key_of(name, books), name, item)
            book.doc["text"] = text
        self.offers.append((book, offers_of(item, self.catalog, self.report)))

    def new_book(self, key: str, name: str, item: Doc) -> PlaybookDraft:
        books = self.draft.top("playbooks")
        group = next((each.get("group", "") for each in books.values()), "")
        books[key] = {"name": name, "group": group, "numbers": {}, "moves": [], "gear": [], "texts": {}, "suggest": {}}
        self.new.append(PlaybookDraft(key, item, books[key]))
        return self.new[-1]

    def _add_preset(self, kind: str, name: str, item: Doc, text: str) -> None:
        """Add another sheet's playbook as a preset, because in Tablekit only characters have playbooks."""
        if key_named(self.draft.names(kind, "presets"), name):
            self.report.note(ALREADY, name)
            return
        presets = self.draft.on(kind, "presets")
        presets[key_of(name, presets)] = {"name": name, "numbers": playbooks.numbers_of(item, kind, self.draft)}
        if text:
            self.draft.doc.setdefault("rules", []).append({"name": name, "text": text})
        if system_of(item).get("choiceSets") or system_of(item).get("attributes"):
            self.report.note("These playbooks of other sheets give only their stats", name)

    def is_offered(self, item: Doc) -> bool:
        return id(item) in self.offered

    def add_fields(self, attributes: dict[str, Doc]) -> None:
        """Add the character's attributes from the config. A game that had no playbooks also gets a blank one."""
        if not self.had_playbooks:
            blank = self.new_book(key_of("blank", self.draft.top("playbooks")), BLANK_PLAYBOOK, {})
            for ready in table(self.draft.doc.get("ready_made")).values():
                ready["playbooks"] = [blank.key]
        add_with_playbooks(self.draft, attributes, self.new)

    def finish_playbooks(self) -> None:
        creation = self.draft.doc.get("creation", [])
        places_stats = not any(step.get("ask") == "spread" for step in creation)
        offers = {book.key: own for book, own in self.offers}
        for book in self.new:
            playbooks.finish(book, offers.get(book.key, []), self.keys, self.draft, places_stats=places_stats)
            self.advance(PLAYBOOK_STEPS)
        fixed = any(step.get("values") or "total" in step or "number" in step for step in creation)
        for book in (book for book in self.new if fixed and book.doc["numbers"]):
            self.report.note("This game sets a new character’s stats, in place of those of", book.doc["name"])


def _with_originals(packed: list[Doc], carried: list[Doc]) -> list[tuple[Doc, Doc]]:
    """Pair each item with the first one of the same content. A carried item counts as the packs' item of its name."""
    by_content: dict[str, Doc] = {}
    by_name = {(str(item.get("type")), normalized(item.get("name"))): item for item in reversed(packed)}

    def original(item: Doc) -> Doc:
        system = system_of(item)
        results = [table(each).get("value") for each in table(system.get("moveResults")).values()]
        how = [system.get(name) or "" for name in ("description", "rollType", "rollFormula", "choiceSets", "tags")]
        content = [item.get("type"), item.get("name"), actor_type_of(item), *how, *filter(None, results)]
        return by_content.setdefault(repr(content), item)

    pairs = [(item, original(item)) for item in packed]
    named = ((item, by_name.get((str(item.get("type")), normalized(item.get("name"))), item)) for item in carried)
    return pairs + [(item, original(like)) for item, like in named]
