"""Which files make up which pack. A repository can hold a pack as sources and compiled too, and it is read once."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading import documents
from moves.gamefiles.foundry.reading.budget import Budget
from moves.gamefiles.foundry.reading.modules import Module


@dataclass
class Pack:
    name: str
    label: str
    # This is true if the module's manifest lists other packs but not this one, so that Foundry never loads it.
    unlisted: bool = False
    databases: dict[str, dict[str, bytes]] = field(default_factory=dict)
    logs: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)

    def read(self, budget: Budget, report: Report) -> list[Doc]:
        """Return the documents of the first form that has any, in Foundry's order: LevelDB, .db, then sources."""
        return next(filter(None, self._forms(budget, report)), [])

    def _forms(self, budget: Budget, report: Report) -> Iterator[list[Doc]]:
        # A database keeps what it could not repair in a folder inside its own.
        for _, files in sorted(self.databases.items(), key=lambda each: len(each[0])):
            yield documents.in_leveldb(self.name, files, budget, report)
        for texts in [*({path: text} for path, text in self.logs.items()), self.sources]:
            yield [doc for path, text in texts.items() for doc in documents.in_text(path, text, budget, report)]


def packs_in(
    texts: Mapping[str, str], databases: Mapping[str, bytes], modules: Sequence[Module], report: Report
) -> list[Pack]:
    """Group the files into packs. The packs that a manifest lists come first, in its order."""
    index = _PackIndex(modules)
    for path, data in databases.items():
        folder, name = posixpath.split(path)
        index.pack_of(path, posixpath.basename(folder)).databases.setdefault(folder, {})[name] = data
    for path, text in texts.items():
        file = PurePosixPath(path)
        if file.suffix == ".db":
            index.pack_of(path, file.stem).logs[path] = text
        else:
            index.pack_of(path, file.parent.name or path).sources[path] = text
    for pack in index.packs.values():
        if not (pack.databases or pack.logs or pack.sources):
            report.note("The module lists packs that are not among these files", pack.label)
    return list(index.packs.values())


class _PackIndex:
    def __init__(self, modules: Sequence[Module]) -> None:
        self.listed = [(module, module.packs()) for module in modules]
        self.packs = {
            (module.folder, each["name"]): Pack(each["name"], str(each.get("label") or each["name"]))
            for module, listed in self.listed
            for each in listed.values()
        }

    def pack_of(self, path: str, name: str) -> Pack:
        """Return the listed pack that the file or a folder above it is named after, or else a pack called `name`."""
        module, listed = next(((m, p) for m, p in reversed(self.listed) if m.holds(path)), (Module("", {}), {}))
        inside = PurePosixPath(path.removeprefix(module.folder).lstrip("/"))
        for each in [*inside.parent.parts[1:], inside.stem, *inside.parent.parts[:1]]:
            if each in listed:
                return self.packs[module.folder, listed[each]["name"]]
        # Two files called moves.db in different folders are different packs.
        home = posixpath.dirname(path) if path.endswith(".db") else posixpath.dirname(posixpath.dirname(path))
        pack = Pack(name, name, unlisted=bool(listed) and "/" in path and bool(module.folder))
        return self.packs.setdefault((f"{home}/", name), pack)
