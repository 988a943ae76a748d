"""Stand-ins for the few Foundry and JavaScript built-ins that sheet configs use."""

from math import inf
from typing import Any

from moves.gamefiles.foundry.reading.budget import Budget
from moves.gamefiles.foundry.reading.javascript.values import Function, LanguageCode, Unread, formatted, is_plain
from moves.gamefiles.foundry.reading.languages import Translator

# The system calls this hook when it is ready for a module's config.
HOOK = "pbtaSheetConfig"


class Builtins:
    """Each method takes a call's arguments, and returns NotImplemented for any that it cannot work with."""

    def __init__(self, translator: Translator, budget: Budget) -> None:
        self.translator, self.budget = translator, budget
        self.language = LanguageCode(translator.code)
        self.pbta = _partly_known()
        self.hooked: list[Function] = []

    def names(self) -> dict[str, Any]:
        utils = _partly_known(mergeObject=self.merge, deepClone=self.copy, duplicate=self.copy)
        game = _partly_known(
            pbta=self.pbta,
            i18n=_partly_known(localize=self.localize, format=self.localize, lang=self.language),
            settings=_partly_known(get=self.setting),
        )
        names = utils | {
            "game": game,
            "Hooks": _partly_known(on=self.hook, once=self.hook),
            "foundry": _partly_known(utils=utils),
            "Object": _partly_known(assign=self.assign, freeze=self.copy),
            "Number": _partly_known(POSITIVE_INFINITY=inf, NEGATIVE_INFINITY=-inf),
            "structuredClone": self.copy,
            "Infinity": inf,
        }
        return names | {"window": names, "globalThis": names}

    def localize(self, arguments: list[Any]) -> Any:
        match arguments:
            case [str(key)]:
                return self.translator.label(key)
            case [str(key), dict(values)] if all(map(is_plain, values.values())):
                self.budget.spend(len(label := self.translator.label(key)))
                return formatted(label, values)
        return NotImplemented

    def hook(self, arguments: list[Any]) -> Any:
        match arguments:
            case [str(name), Function() as function] if name == HOOK:
                self.hooked.append(function)
                return None
        return NotImplemented

    def setting(self, arguments: list[Any]) -> Any:
        return self.language if arguments == ["core", "language"] else NotImplemented

    def copy(self, arguments: list[Any]) -> Any:
        self.budget.spend(1)
        match arguments:
            case [dict(table), *_]:
                return {key: self.copy([each]) for key, each in table.items()}
            case [list(members), *_]:
                return [self.copy([each]) for each in members]
        return next(iter(arguments), None)

    def assign(self, arguments: list[Any]) -> Any:
        if not arguments or not isinstance(arguments[0], dict):
            return NotImplemented
        for other in arguments[1:]:
            entries = other if isinstance(other, dict) else {other: None} if isinstance(other, Unread) else {}
            self.budget.spend(len(entries))
            arguments[0].update(entries)
        return arguments[0]

    def merge(self, arguments: list[Any]) -> Any:
        """Do what Foundry's mergeObject does: merge nested tables, and read a key such as "a.b" as a path."""
        match arguments:
            case [dict(table), dict(other), dict(options)] if options == {"inplace": False}:
                return self.merge([self.copy([table]), other])
            case [dict(table), Unread() as other]:
                return self.assign([table, other])
            case [dict(table), dict(other)]:
                for key, value in list(other.items()):
                    self.budget.spend(1)
                    if isinstance(key, str) and "." in key:
                        key, rest = key.split(".", 1)
                        value = self.merge([{}, {rest: value}])
                    both = isinstance(table.get(key), dict) and isinstance(value, dict)
                    table[key] = self.merge([table[key], value]) if both else value
                return table
        return NotImplemented


def _partly_known(**entries: Any) -> dict[Any, Any]:
    return {**entries, Unread("", 0): None}
