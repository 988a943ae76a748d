"""A prompt as it is put to someone, and the reading of their reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from moves.engine.choices import INVENTED, Choice, choices_for, options_of, usual_for
from moves.engine.scene import Scene
from moves.engine.schema.steps import BLANK, Asking, AskNumber, AskSpread, AskText, AskToggle, Pick
from moves.engine.state import Fact, Facts
from sheets.domain.formatting import labelled, plain, signed
from sheets.domain.limits import LINE, NAME
from sheets.domain.parsing import clean_text, whole_number
from sheets.domain.refusal import Refusal

# What a form or a caller sends for each prompt's key. A filled-in blank goes under "key.option".
Reply = int | str | Sequence[int | str]
Replies = Mapping[str, Reply]


@dataclass(frozen=True)
class Answer:
    fact: Fact
    shown: list[str]
    invented: str = ""


@dataclass
class Question:
    step: Asking
    scene: Scene
    replies: Replies
    choices: list[Choice] = field(init=False)

    def __post_init__(self) -> None:
        self.choices = choices_for(self.step, self.scene) if isinstance(self.step, Pick) else []
        self.label = self.scene.fill(self.step.label)
        reply = self.replies.get(self.key, self.scene.facts.get(self.key))
        self.usual = usual_for(self.step, self.scene) if isinstance(self.step, Pick) else []
        if isinstance(self.step, AskNumber | AskText) and self.key not in self.scene.facts:
            self.usual = _strings(self._default())
        # The form sends back the default that it was drawn with, as "<key>.usual". If another answer has changed the
        # default, the new one is used, unless someone has typed a different number or text.
        drawn = _strings(self.replies.get(f"{self.key}.usual", self.usual))
        if drawn != self.usual and (isinstance(self.step, Pick) or _strings(reply or []) == drawn):
            reply = None
        self.values = self._default() if reply is None else _strings(reply)

    @property
    def key(self) -> str:
        return self.step.key

    def reply(self, values: list[str]) -> Replies:
        """These values as a form would send them, with any blank filled in."""
        blanks = {f"{self.key}.{choice.id}": "…" for choice in self.choices if choice.has_blank and choice.id in values}
        return {self.key: values, f"{self.key}.usual": self.usual, **blanks}

    def possible_values(self) -> list[list[str]]:
        """Enough different answers to tell whether any will do, starting with the present one."""
        ids = [choice.id for choice in self.choices]
        match self.step:
            case Pick():
                runs = [(ids[n:] + ids[:n])[: max(self.fewest, 1)] for n in range(len(ids))]
                return sorted([*runs, *([] if self.fewest else [[]])], key=lambda run: run != self.values)
            case AskNumber(min=low, max=high):
                return [self.values, [str(low)], [str(high)]]
            case AskText():
                return [[self.value or "…"]]
            case AskToggle():
                return [["0"], ["1"]]
        return [self.values]

    @property
    def value(self) -> str:
        return self.values[-1] if self.values else ""

    @property
    def fewest(self) -> int:
        if not isinstance(self.step, Pick):
            return 0
        # A pick that has no choices can stay empty if the game file gives its `none` label. Otherwise it is refused.
        return min(self.step.count[0], max(len(self.choices), int("none" not in self.step.model_fields_set)))

    @property
    def most(self) -> int:
        return self.step.count[1] if isinstance(self.step, Pick) else 0

    @property
    def has_one_answer(self) -> bool:
        """Whether there is nothing to decide: every written option is taken, or there are none to take."""
        if not isinstance(self.step, Pick):
            return False
        takes_all = 1 < len(self.choices) <= self.fewest and not any(each.has_blank for each in self.choices)
        return takes_all or not self.choices

    @property
    def has_consequences(self) -> bool:
        options = options_of(self.step, self.scene).values() if isinstance(self.step, Pick) else []
        return any(option.steps for option in options)

    @property
    def one_tap(self) -> bool:
        return self.most == 1 and not any(choice.has_blank for choice in self.choices)

    @property
    def fits_inline(self) -> bool:
        """Whether the choices are short enough to sit side by side."""
        return all(len(choice.text + choice.detail) <= 34 and not choice.has_blank for choice in self.choices)

    @property
    def uses_dropdown(self) -> bool:
        """Whether one choice among many short ones is better made from a drop-down."""
        many = 8 if isinstance(self.step, Pick) and self.step.source == "stats" else 12
        return self.most == 1 and len(self.choices) > many and all(len(choice.detail) < 5 for choice in self.choices)

    @property
    def spread(self) -> list[tuple[str, str]]:
        names = [stat.name for stat in self.scene.actor.stats.values()]
        return list(zip(names, [*self.values, *["0"] * len(names)], strict=False))

    def blank_of(self, choice: Choice) -> str:
        """What has been typed in a choice's blank."""
        return " ".join(_strings(self.replies.get(f"{self.key}.{choice.id}", "")))

    def read(self) -> Answer:
        try:
            return self._read()
        except Refusal as refusal:
            refusal.field = f"a.{self.key}"
            raise

    def facts_from(self, answer: Answer) -> Facts:
        """What later steps know of an answer. Written options keep their words, so that a text can quote them."""
        if isinstance(self.step, Pick) and options_of(self.step, self.scene):
            return {self.key: answer.fact, f"{self.key}.words": ", ".join(answer.shown)[:LINE] if answer.fact else ""}
        return {self.key: answer.fact}

    def _read(self) -> Answer:
        match self.step:
            case Pick():
                return self._read_pick()
            case AskNumber(min=low, max=high):
                number = whole_number(self.value, self.label, low, high)
                return Answer(number, [signed(number) if low < 0 else plain(number)] if number or low > 0 else [])
            case AskText(optional=optional):
                text = clean_text(self.value, f"“{self.label}”", required=not optional)
                return Answer(text, [text] if text else [])
            case AskToggle():
                on = self.value not in ("", "0")
                return Answer(int(on), ["Yes"] if on else [])
            case AskSpread():
                return self._read_spread(self.step)

    def no_answer(self) -> Answer:
        return Answer([] if isinstance(self.step, Pick) else 0, ["Passed"] if not self.has_one_answer else [])

    def _default(self) -> list[str]:
        match self.step:
            case AskNumber(default=default, min=low, max=high):
                return [str(min(max(self.scene.amount(default), low), high))]
            case AskText(default=text):
                return [self.scene.line(text)]
            case AskSpread(values=values):
                return [str(value) for value in values or [stat.value for stat in self.scene.actor.stats.values()]]
            case Pick() if self.usual:
                return self.usual[:1]
            case Pick() if self.has_one_answer or len(self.choices) == self.fewest:
                return [choice.id for choice in self.choices]
        return [choice.id for choice in self.choices if choice.preferred][:1]

    def _read_pick(self) -> Answer:
        offered = {choice.id: choice for choice in self.choices}
        if not offered and self.fewest:
            what = "Nobody" if self._picks_people() else f"No {self.label.lower()}"
            raise Refusal(self._about("there is nothing to choose from."), brief=f"{what} to choose")
        if not set(self.values) <= set(offered):
            raise Refusal(self._about("that choice is no longer there."))
        if len(set(self.values)) < len(self.values):
            raise Refusal(self._about("each choice must be different."))
        if not self.fewest <= len(self.values) <= self.most:
            wanted = self.most if self.fewest == self.most else f"{self.fewest} to {self.most}"
            so_far = f"you have picked {len(self.values)}, and it takes {wanted}."
            raise Refusal(self._about(so_far if self.values else "nothing is picked yet."))
        if isinstance(self.step, Pick) and self.step.invent and self.values == [INVENTED]:
            name = clean_text(self._blank(offered[INVENTED]), "The new name", NAME, required=True)
            return Answer([self.scene.actor.stat_called(name)], [name], invented=name)
        return Answer(list(self.values), [self._filled(offered[value]) for value in self.values])

    def _about(self, problem: str) -> str:
        """Return a problem after the question's label, as a new sentence if the label is a question."""
        return labelled(self.label, problem.capitalize() if self.label.endswith("?") else problem)

    def _picks_people(self) -> bool:
        """Whether the pick is among sheets, and not only among things that the party owns, such as a starship."""
        if not (isinstance(self.step, Pick) and self.step.source == "sheets"):
            return False
        things = {kind for kind, spec in self.scene.game.sheets.items() if spec.run_by == "party"}
        return not (self.step.only and things.issuperset(self.step.only))

    def _blank(self, choice: Choice) -> str:
        return clean_text(self.blank_of(choice), "The blank")

    def _filled(self, choice: Choice) -> str:
        return choice.text.replace(BLANK, self._blank(choice) or "…") if choice.has_blank else choice.text

    def _read_spread(self, step: AskSpread) -> Answer:
        spec = self.scene.actor.spec
        values = [whole_number(value, name, *spec.stat_range) for name, value in self.spread]
        if step.values and sorted(values) != sorted(step.values):
            raise Refusal(f"Place exactly {', '.join(map(signed, step.values))}, in any order.")
        if step.total is not None and sum(values) != step.total:
            raise Refusal(f"The stats must add up to {signed(step.total)}, and these make {signed(sum(values))}.")
        return Answer([str(value) for value in values], [])


def _strings(reply: Reply) -> list[str]:
    return [str(each) for each in ([reply] if isinstance(reply, int | str) else reply) if each != ""]
