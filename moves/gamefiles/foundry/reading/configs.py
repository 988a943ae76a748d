"""Which sheet config is the game's, where the files have several."""

import posixpath

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.reading import toml_config
from moves.gamefiles.foundry.reading.javascript import scripts
from moves.gamefiles.foundry.reading.languages import Translator
from moves.gamefiles.foundry.reading.sorting import SortedFiles
from sheets.domain.refusal import Refusal


def chosen_config(sorted_files: SortedFiles, translator: Translator, report: Report) -> Doc | None:
    """Return the first config that can be read, and report the others as unread."""
    config, followed = None, False
    for paths in _candidates(sorted_files):
        if config is not None:
            for path in paths:
                report.note(scripts.FURTHER, posixpath.basename(path))
        elif paths[0] in sorted_files.configs:
            config = _in_toml(paths[0], sorted_files.configs[paths[0]], report)
        else:
            rivals = set(scripts.setting_a_config(sorted_files.scripts)) - set(paths)
            sources = {path: source for path, source in sorted_files.scripts.items() if path not in rivals}
            config, followed = scripts.config_in(sources, translator, report), True
    for path in [] if followed else scripts.only_changing_a_config(sorted_files.scripts):
        report.note("Left out what these scripts change in a sheet config", posixpath.basename(path))
    return config


def _candidates(sorted_files: SortedFiles) -> list[list[str]]:
    """Return the possible configs in order of preference, starting with files that were not in a folder.

    Each is the path of one TOML file, or the paths of scripts that are read together.
    """
    alone = [[path] for path in sorted_files.configs if "/" not in path]
    if len(alone) > 1:
        raise Refusal(f"{alone[1][0]} is a second sheet config, and a game has one.")
    setting = scripts.setting_a_config(sorted_files.scripts)
    alone.append([path for path in setting if "/" not in path])
    scripted = [[path for path in setting if "/" in path]]
    pages = [[path] for path in sorted_files.configs if "/" in path and ".md" in posixpath.basename(path)]
    written = [[path] for path in sorted_files.configs if "/" in path and ".md" not in posixpath.basename(path)]
    # Foundry goes by a config that was pasted into its settings, unless a script tells it not to.
    in_folders = scripted + written if scripts.overrides(sorted_files.scripts) else written + scripted
    return [paths for paths in alone + in_folders + pages if paths]


def _in_toml(path: str, text: str, report: Report) -> Doc | None:
    try:
        return toml_config.config_of(posixpath.basename(path), text, report)
    except Refusal as refusal:
        if "/" not in path:
            raise
        report.add(f"Left out a sheet config. {refusal}")
        return None
