"""A module's manifest, module.json: its title, and which of its files are scripts, languages and packs."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from moves.gamefiles.converting import Doc
from moves.gamefiles.foundry.reading.documents import documents
from moves.gamefiles.foundry.values import table, tables

_MANIFEST = re.compile(r"(module|world)( \(\d+\))?\.json")


@dataclass(frozen=True)
class Module:
    folder: str
    manifest: Doc

    @property
    def title(self) -> str:
        return str(self.manifest.get("title") or "")

    def holds(self, path: str) -> bool:
        return path.startswith(f"{self.folder}/") if self.folder else True

    def path_of(self, written: object) -> str:
        return posixpath.normpath(posixpath.join(self.folder, str(written).lstrip("/")))

    def languages(self) -> list[tuple[str, str, str]]:
        """Return the code, name and file path of each language that the manifest lists."""
        listed = [each for each in tables(self.manifest.get("languages")) if each.get("lang")]
        return [(str(e["lang"]), str(e.get("name") or e["lang"]), self.path_of(e.get("path"))) for e in listed]

    def packs(self) -> dict[str, Doc]:
        """Return the listed packs, each under both its name on disk and the name that links use."""
        listed = [each | {"name": str(each.get("name"))} for each in tables(self.manifest.get("packs"))]
        stems = {PurePosixPath(str(each.get("path") or each["name"])).name.removesuffix(".db"): each for each in listed}
        return {each["name"]: each for each in listed} | stems


def modules_in(texts: Mapping[str, str]) -> list[Module]:
    """Return the modules, outermost first. One that is there both as sources and as a build is returned once."""
    paths = sorted((path for path in texts if is_manifest(path)), key=lambda path: path.count("/"))
    modules: dict[str, Module] = {}
    for path in paths:
        manifest = table(next(iter(documents(path, texts[path])), None))
        name = str(manifest.get("id") or manifest.get("name") or path)
        folder = posixpath.dirname(path)
        if earlier := modules.get(name):
            folder, manifest = posixpath.commonpath([earlier.folder, folder]), earlier.manifest
        modules[name] = Module(folder, manifest)
    return list(modules.values())


def is_manifest(path: str) -> bool:
    return bool(_MANIFEST.fullmatch(posixpath.basename(path)))
