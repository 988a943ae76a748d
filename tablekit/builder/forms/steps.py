"""A list of a move's steps, as rows. `effects` and `picks` have the forms for the common ones."""

import re
from collections.abc import Callable
from itertools import count
from typing import Any

from moves.gamefiles.converting import Doc
from moves.gamefiles.editing.rewriting import inline
from tablekit.builder.forms.base import Rows, Scope, TableForm, put

# Under this key, an effect's row holds the step before it, which throws the dice for its amount.
THROW = "throw"


class StepForm(TableForm):
    handled_keys = "do"

    @classmethod
    def fits(cls, step: Doc) -> bool:
        return all(step.get(key) == cls.blank[key] for key in ("do", "ask", "from") if key in cls.blank)

    @classmethod
    def is_possible(cls, scope: Scope) -> bool:
        return True

    def fresh_key(self, word: str) -> str:
        """Return an unused key for a new step. It comes from the row's id, so it holds while the label is edited."""
        stem = "_".join([word, *re.findall(r"\d+", str(self.prefix))[-1:]])
        keys = (stem + f"_{n}" * (n > 1) for n in count(1))
        key = next(key for key in keys if f'"{key}"' not in self.scope.source and key not in self.scope.fresh_keys)
        self.scope.fresh_keys.add(key)
        return key

    def steps(self) -> list[Doc]:
        return [self.value()]


class OtherStep(StepForm):
    """A step that no form can show. It can be removed, and otherwise stays as it is."""

    caption = "Written in the game file"
    unshown_keys: dict[str, str] = {}

    @property
    def quoted(self) -> str:
        return inline(self.written)


class Steps(Rows):
    def __init__(self, parent: TableForm, key: str, heading: str, kinds: list[type[StepForm]], menu: str) -> None:
        def existing(scope: Scope, prefix: str, step: Any, _: str) -> TableForm:
            return next((kind for kind in kinds if kind.fits(step)), OtherStep)(scope, prefix, step)

        if key in parent.written:
            parent.written[key] = _with_their_dice(parent.written[key])
        adds: dict[str, Callable[..., TableForm]] = {kind.caption: kind for kind in kinds}
        super().__init__(parent, key, heading, existing, adds, menu=menu)
        # This comes after the rows are built, since a pick among them can give an effect a sheet to go to.
        possible = [kind.caption for kind in kinds if kind.is_possible(parent.scope)]
        self.adds = {key: label for key, label in self.adds.items() if label in possible}

    def write(self, table: Doc) -> None:
        steps = [step for form in self.forms.values() if isinstance(form, StepForm) for step in form.steps()]
        if steps or table.get(self.key):
            put(table, self.key, steps, [])


def _with_their_dice(steps: list[Doc]) -> list[Doc]:
    rows: list[Doc] = []
    for step in steps:
        throw = rows[-1] if rows and rows[-1].keys() == {"do", "key", "label", "dice"} else {}
        amount = {"adjust": step.get("by"), "harm": step.get("amount")}.get(step.get("do", ""))
        if throw and amount in (throw["key"], f"-{throw['key']}"):
            rows[-1] = step | {THROW: throw}
        else:
            rows.append(step)
    return rows
