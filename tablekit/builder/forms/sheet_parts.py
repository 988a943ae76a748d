"""What a sheet holds besides its stats: tracks, texts, boxes to tick and records."""

from collections.abc import Collection

from moves.gamefiles.checks.sheets import RESERVED
from moves.gamefiles.converting import Doc, names_of
from sheets.domain.limits import LARGEST
from sheets.domain.schema import CHARACTER, SheetSpec
from tablekit.builder.forms.base import Rows, TableForm
from tablekit.builder.forms.fields import Choice, Line, Name, Number, Tick
from tablekit.builder.forms.part import PartForm, remove_at
from tablekit.builder.forms.sheets import keys_on, remove_number_mentions

TONES = {"neutral": "Neutral", "good": "Good to have", "bad": "Bad to have"}
TRACK_LOOKS = {"": "As boxes, if short", "plain": "As a number", "dots": "As dots", "clock": "As a clock"}


class SheetPartForm(PartForm):
    shorthand = "name"

    @property
    def kind(self) -> str:
        return self.holder[1]

    @property
    def spec(self) -> SheetSpec:
        return self.scope.game.sheets[self.kind]

    @property
    def taken(self) -> Collection[str]:
        return [*keys_on(self.spec), *self.spec.texts]

    def clean(self) -> None:
        others = self.spec.stats | names_of(getattr(self.spec, self.holder[-1]))
        names = [name.casefold() for key, name in others.items() if key != self.key]
        if self.is_changed("name") and self.cleaned_data.get("name", "").casefold() in names:
            self.add_error("name", "This sheet has something of that name already.")


class TrackForm(SheetPartForm):
    noun, blank = "track", {"name": "", "max": 5}

    def prepare(self) -> None:
        self.add("name", Name("Name", needed=True))
        if "boxes" in self.written:
            self.add("boxes", Number("Boxes", 1, 20, needed=True))
        self.add("max", Number("Goes up to", hint="Empty for no limit."))
        self.add("start", Number("Starts at", default=0))
        self.add("min", Number("Goes down to", default=0))
        self.add("tone", Choice("It is", TONES, default="neutral"))
        self.add("show", Choice("Shown", TRACK_LOOKS))
        moves = {key: move.name for key, move in self.scope.game.moves.items() if self.kind in move.sheets}
        self.add("when_full", Choice("When it is full, offer", {"": "Nothing"} | moves))

    def clean(self) -> None:
        super().clean()
        low, start, high = (self.cleaned_data.get(key) for key in ("min", "start", "max"))
        if start is not None and low is not None and not low <= start <= (LARGEST if high is None else high):
            blamed = next((key for key in ("start", "max", "min") if key in self.changed_data), "start")
            self.add_error(blamed, "The track has to start between what it goes down to and what it goes up to.")

    def remove_mentions(self, document: Doc) -> None:
        remove_number_mentions(document, self.kind, self.key)


class TextForm(SheetPartForm):
    noun = "text"

    def prepare(self) -> None:
        self.add("name", Name("Name", needed=True))
        self.add("long", Tick("It takes several lines"))
        self.add("private", Tick("Only its player and the GM read it"))

    def remove_mentions(self, document: Doc) -> None:
        remove_at(document, ("sheets", self.kind, "presets", "*", "texts", self.key))
        if self.kind == CHARACTER:
            remove_at(document, ("playbooks", "*", "suggest", self.key))
            remove_at(document, ("playbooks", "*", "texts", self.key))
            remove_at(document, ("ready_made", "*", "texts", self.key))


class FlagForm(SheetPartForm):
    noun = "box"

    def prepare(self) -> None:
        self.add("name", Line("Name", needed=True))
        self.add("group", Line("In the checklist", hint="Boxes with the same heading stand together."))
        self.add("out_of_play", Tick("Ticking it takes the sheet out of the story"))


class RecordFieldForm(TableForm):
    shorthand = "name"

    def prepare(self) -> None:
        self.add("name", Name("Field", needed=True))
        if not self.add("tick", Tick("It is a box to tick")) and "options" not in self.written:
            self.add("max", Number("Goes up to", 1, hint="Empty for no limit."))


class RecordForm(SheetPartForm):
    noun = "kind of record"

    def prepare(self) -> None:
        self.add("name", Name("Name", needed=True, hint="Of one entry, such as Vow or Spell."))
        self.add("heading", Line("Heading of the list", hint="By default, the name with an s."))
        self.add("text", Line("Label of its text", hint="Empty if an entry has only a name."))
        self.add("most", Number("At most", 1, hint="Empty for no limit."))
        adds = {"Add a field": RecordFieldForm}
        Rows(self, "fields", "Fields", RecordFieldForm, adds, keyed=True, twice="Two fields cannot share a name.")

    @property
    def taken(self) -> Collection[str]:
        return [*super().taken, *RESERVED]
