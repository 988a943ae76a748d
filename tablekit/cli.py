"""The `tablekit` command: Django's own command line, with `serve` as the default."""

import argparse
import io
import os
import re
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line

from tablekit.storage import data_folder

HELP = {"-h", "--help"}
USE_DATA = {"serve", "link", "backup", "restore", "exportcampaign", "importcampaign"}


def main() -> None:
    args = sys.argv[1:]
    # A name that the terminal cannot show should not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if args in (["--version"], ["version"]):
        # Django's command line would print Django's version.
        print(f"Tablekit {version('tablekit')}")
        return
    if not args or (args[0].startswith("-") and args[0] not in HELP):
        args = ["serve", *args]
    if args[0] in USE_DATA and not HELP.intersection(args):
        _prepare_data_folder(args)
    if args[0] in ("roll", "trygame"):
        # argparse would take "-1+d6", or the faces "-1,0", for an option.
        args = [re.sub(r"^-(?=[\d({]|d[\d%])", "−", arg, flags=re.I) for arg in args]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tablekit.settings")
    try:
        execute_from_command_line(["tablekit", *args])
        sys.stdout.flush()
    except BrokenPipeError:
        # The program that reads the output, such as `head`, has closed the pipe. Standard output is redirected, or
        # Python would report the error again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _prepare_data_folder(args: list[str]) -> None:
    # The settings are read from this folder, so it has to exist before Django starts.
    parser = argparse.ArgumentParser(prog=f"tablekit {args[0]}", add_help=False)
    parser.add_argument("--data-dir")
    if chosen := parser.parse_known_args(args)[0].data_dir:
        os.environ["TABLEKIT_DATA_DIR"] = chosen
    folder = data_folder.locate()
    try:
        data_folder.prepare(folder)
    except OSError as error:
        sys.exit(f"Cannot write to {folder}: {error.strerror}. Choose another folder with --data-dir.")
