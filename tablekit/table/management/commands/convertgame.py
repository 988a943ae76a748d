import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from moves.gamefiles import gamefile, unpacking
from moves.gamefiles.game_import import convert_files
from sheets.domain.refusal import Refusal
from tablekit.table.management.base import check_target, output_file


class Command(BaseCommand):
    help = "Write a game file from Datasworn or Foundry PbtA files. What was left out goes to standard error."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files",
            metavar="FILE",
            nargs="+",
            type=Path,
            help="a Datasworn ruleset and its expansions, or from Foundry a module's zip or folder, a sheet config, "
            "items, packs or actors",
        )
        parser.add_argument("--language", metavar="CODE", default="", help="of a module's labels (default: English)")
        parser.add_argument(
            "--onto", metavar="FILE", type=Path, help="a game file to add Foundry's moves, playbooks and gear to"
        )
        parser.add_argument("--title", default="", help="the game's title (default: from the files)")
        parser.add_argument("--output", "-o", metavar="FILE", type=Path, help="default: standard output")

    def handle(
        self,
        *args: Any,
        files: list[Path],
        title: str,
        language: str,
        onto: Path | None,
        output: Path | None,
        **options: Any,
    ) -> None:
        if output:
            check_target(output)
        try:
            before = gamefile.read(onto) if onto else ""
            if onto:
                gamefile.load(before)
            converted = convert_files(unpacking.from_disk(files), title=title, language=language, onto=before)
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        for line in converted.report:
            self.stderr.write(line, style_func=str)
        if len(converted.languages) > 1 and not language:
            codes = ", ".join(converted.languages)
            self.stderr.write(
                f"The labels’ language is “{converted.language}”. --language takes: {codes}.", style_func=str
            )
        self._write(converted.source, output)

    def _write(self, source: str, output: Path | None) -> None:
        if output:
            # A game file may have been edited since it was converted, so only an identical one is written over.
            with output_file(output, lambda old: old.read_bytes() == source.encode(), self.stdout) as draft:
                draft.write_bytes(source.encode())
            self.stdout.write(f"Wrote {output}.")
            return
        # A game file is UTF-8, whatever the terminal is.
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(encoding="utf-8")
        self.stdout.write(source)
