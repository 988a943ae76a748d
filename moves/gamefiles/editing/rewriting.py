"""Making a TOML file say something else, by changing only the statements that differ.

tomlkit is used on one value at a time. Given a whole file, it counts the comments above a table as part of the table
before, so that they would be lost with it, and it takes many seconds over the largest games.
"""

import tomllib
from difflib import SequenceMatcher
from typing import Any

import tomlkit

from moves.gamefiles.converting import Doc
from moves.gamefiles.editing.statements import ASSIGNMENT, Path, Statement, statements_of

# A table at most this deep, such as [moves.rest], gets a header of its own.
HEADED = 2


def rewritten(source: str, wanted: Doc) -> str:
    """Return the source, edited so that it parses to `wanted`.

    Comments and layout stay. A new key comes after the others of its table.
    """
    old = tomllib.loads(source)
    if _same(old, wanted):
        return source
    file = _File(statements_of(source))
    file.change((), old, wanted)
    return "".join(each.text for each in file.statements).rstrip("\n") + "\n"


def inline(value: Any) -> str:
    """Return a value as TOML, on one line."""
    if isinstance(value, dict):
        return _braced({key: inline(each) for key, each in value.items()})
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else tomlkit.item(value).as_string()


class _File:
    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements

    def change(self, path: Path, old: Any, new: Any) -> None:
        if _same(old, new):
            return
        if line := next((each for each in self.statements if each.kind == "key" and each.path == path), None):
            line.text = _with_value(line.text, old, new)
        elif isinstance(old, dict) and isinstance(new, dict) and new:
            # Adding comes first, so that a key which takes another's place lands beside it.
            for key, value in new.items():
                if key in old:
                    self.change((*path, key), old[key], value)
                else:
                    self.add((*path, key), value)
            for key in old.keys() - new.keys():
                self.remove((*path, key))
        elif isinstance(old, list) and isinstance(new, list) and self._keeps_its_headers(path, old, new):
            for n, now in enumerate(new):
                if n < len(old):
                    self.change((*path, n), old[n], now)
                else:
                    last = [each for each in self.statements if each.is_under(path)][-1]
                    self._add_section((*path, n), now, after=last)
        else:
            self.remove(path)
            self.add(path, new)

    def _keeps_its_headers(self, path: Path, old: list[Any], new: list[Any]) -> bool:
        """Return whether a list of [[headers]] can be edited in place: it keeps its length, or only gains items."""
        grows = new[: len(old)] == old and all(isinstance(part, str) for part in path)
        return (len(old) == len(new) or grows) and _are_tables(new)

    def remove(self, path: Path) -> None:
        kept: list[Statement] = []
        after_a_gap = False
        for each in self.statements:
            doubles_a_blank = after_a_gap and each.text.isspace() and kept and kept[-1].text.isspace()
            after_a_gap = each.is_under(path)
            if not (after_a_gap or doubles_a_blank):
                kept.append(each)
        self.statements = kept

    def add(self, path: Path, value: Any) -> None:
        siblings = [each for each in self.statements if each.is_under(path[:-1])]
        among_headers = any(each.kind == "header" and len(each.path) == len(path) for each in siblings)
        is_table = isinstance(value, dict) and value and all(isinstance(part, str) for part in path)
        if is_table and len(path) == 1 and _are_tables(value.values()):
            for key, each in value.items():
                self.add((*path, key), each)
        elif is_table and (among_headers or (len(path) <= HEADED and not siblings)):
            self._add_section(path, value, after=siblings[-1] if siblings else None)
        else:
            self._add_line(path, value)

    def _add_section(self, path: Path, table: Doc, after: Statement | None) -> None:
        at = self._after_last(after.section, after.section) if after and after.section else len(self.statements)
        lines = [_line(path, (*path, key), value) for key, value in table.items()]
        name = f"[{_dotted(path[:-1])}]" if isinstance(path[-1], int) else _dotted(path)
        header = Statement(f"[{name}]\n", "header", path, path)
        self.statements[at:at] = [Statement("\n", "other", ()), header, *lines]

    def _add_line(self, path: Path, value: Any) -> None:
        headers = [each.path for each in self.statements if each.kind == "header"]
        section = max((each for each in headers if path[: len(each)] == each), key=len, default=())
        places = (self._after_last(section, path[:n]) for n in reversed(range(len(section), len(path))))
        self.statements.insert(next(filter(None, places), 0), _line(section, path, value))

    def _after_last(self, section: Path, path: Path) -> int:
        found = [n for n, each in enumerate(self.statements, 1) if each.section == section and each.is_under(path)]
        return max(found, default=0)


def _line(section: Path, path: Path, value: Any) -> Statement:
    return Statement(f"{_dotted(path[len(section) :])} = {_spread_out(value)}\n", "key", section, path)


def _with_value(text: str, old: Any, new: Any) -> str:
    assignment = ASSIGNMENT.match(text)
    assert assignment
    rest = text[assignment.end() :]
    item: Any = tomlkit.parse(f"value = {rest}").item("value")
    comment = rest[len(item.as_string()) :]
    has_layout = isinstance(new, dict) or (isinstance(new, list) and ("\n" in item.as_string() or len(new) < 2))
    return f"{assignment[0]}{_edited(item, old, new) if has_layout else _spread_out(new)}{comment}"


def _edited(item: Any, old: Any, new: Any) -> str:
    """Return the new value as TOML. Each list in it keeps the layout and the comments of the items that stay."""
    if isinstance(old, dict) and isinstance(new, dict):
        return _braced({k: _edited(item[k], old[k], each) if k in old else inline(each) for k, each in new.items()})
    if not (isinstance(old, list) and isinstance(new, list)):
        return inline(new)
    runs = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
    for _, start, end, first, last in reversed([run for run in runs if run[0] != "equal"]):
        paired = min(end - start, last - first)
        for n in reversed(range(start + paired, end)):
            del item[n]
        for n in range(paired, last - first):
            item.insert(start + n, tomlkit.value(inline(new[first + n])))
        for n in range(paired):
            item[start + n] = tomlkit.value(_edited(item[start + n], old[start + n], new[first + n]))
    return str(item.as_string())


def _spread_out(value: Any) -> str:
    """Return a statement's value as TOML, on several lines if it is a long list or a text with line breaks."""
    if isinstance(value, str) and "\n" in value and value == value.strip():
        return tomlkit.string(value, multiline=True).as_string()
    if isinstance(value, list) and len(value) > 1 and len(inline(value)) > 100:
        return "[\n" + "".join(f"  {inline(each)},\n" for each in value) + "]"
    return inline(value)


def _braced(values: dict[str, str]) -> str:
    return f"{{ {', '.join(f'{_dotted((key,))} = {each}' for key, each in values.items())} }}" if values else "{}"


def _dotted(path: Path) -> str:
    return ".".join(tomlkit.key(str(part)).as_string() for part in path)


def _are_tables(values: Any) -> bool:
    return all(isinstance(each, dict) and each for each in values)


def _same(old: Any, new: Any) -> bool:
    # Python takes true for 1, and TOML does not.
    return bool(old == new) and repr(old) == repr(new)
