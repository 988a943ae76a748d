"""What Foundry's files hold: a sheet config, actors and items, with their labels in one language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading import languages
from moves.gamefiles.foundry.reading.configs import chosen_config
from moves.gamefiles.foundry.reading.contents import Contents, is_adventure
from moves.gamefiles.foundry.reading.documents import documents, is_actor
from moves.gamefiles.foundry.reading.javascript import scripts
from moves.gamefiles.foundry.reading.languages import Translator
from moves.gamefiles.foundry.reading.packs import Pack, packs_in
from moves.gamefiles.foundry.reading.sorting import SortedFiles
from sheets.domain.progress import Progress, ignore_progress
from sheets.domain.refusal import Refusal

__all__ = ["FoundryData", "documents", "is_actor", "read_files"]


@dataclass
class FoundryData:
    """Each actor and item also has its pack's label and name as "_pack" and "_pack_name", and maybe a "_folder"."""

    # The config has the shape of one written in TOML, and its labels are in `language`.
    config: Doc | None = None
    actors: list[Doc] = field(default_factory=list)
    items: list[Doc] = field(default_factory=list)
    title: str = ""
    # These are the names of the languages that the files offer, by code.
    languages: dict[str, str] = field(default_factory=dict)
    language: str = ""
    # These are the items of a module's own types that a playbook links to.
    others: list[Doc] = field(default_factory=list)


def read_files(
    files: Mapping[str, str],
    report: Report,
    *,
    databases: Mapping[str, bytes] | None = None,
    language: str = "",
    progress: Progress = ignore_progress,
) -> FoundryData:
    """Return the config, actors and items in the files. `databases` has the binary files of LevelDB packs."""
    try:
        found = _read(SortedFiles(files, report), databases or {}, language, report, progress)
    except RecursionError:
        raise Refusal("One of these files is nested too deeply, or refers to itself without end.") from None
    if found.config is None and not found.actors and not found.items:
        raise Refusal("\n".join(["There is no sheet config, actor, move, playbook or equipment in that.", *report[:5]]))
    return found


def _read(
    sorted_files: SortedFiles, databases: Mapping[str, bytes], language: str, report: Report, progress: Progress
) -> FoundryData:
    offered = {code: each.name for code, each in sorted_files.languages.items()}
    offered |= {
        code: languages.name_of(code) for code in scripts.languages_in(sorted_files.scripts) if code not in offered
    }
    language = languages.choose(language, offered)
    translator = Translator(sorted_files.languages, language, report)
    config = chosen_config(sorted_files, translator, report)
    packs, read = packs_in(sorted_files.packs, databases, sorted_files.modules, report), []
    for n, pack in enumerate(packs, 1):
        read.append((pack, pack.read(sorted_files.budget, report)))
        progress(n / len(packs))
    contents = _contents(read, language, offered, report)
    config, actors, items, others = translator.translate([config, contents.actors, contents.items, contents.linked()])
    title = next((translator.translate(module.title) for module in sorted_files.modules), "")
    return FoundryData(config, actors, items, title, offered, language, others)


def _contents(
    read: list[tuple[Pack, list[Doc]]], language: str, offered: Mapping[str, str], report: Report
) -> Contents:
    names = [pack.label for pack, _ in read]
    names += [str(doc.get("name")) for _, docs in read for doc in docs if is_adventure(doc)]
    unwanted, contents = languages.in_other_languages(names, language, offered), Contents(report)
    for name in (name for name in names if name in unwanted):
        report.note("Left out what is for another language", name)
    for pack, docs in read:
        if pack.label not in unwanted:
            contents.add([doc for doc in docs if not (is_adventure(doc) and str(doc.get("name")) in unwanted)], pack)
    return contents
