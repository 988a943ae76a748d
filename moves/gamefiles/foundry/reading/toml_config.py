"""A sheet config in TOML, with the slips repaired that real ones have."""

import re
import tomllib

from moves.gamefiles.converting import Doc, Report
from moves.gamefiles.foundry.values import table
from sheets.domain.refusal import Refusal

MOST_REPAIRS = 200
# Each repair parses the text again, so a long text gets fewer.
MOST_PARSED = 5_000_000
_MARKS = re.compile(r"^[ \t]*(rollFormula[ \t]*=|\[(rollResults|character)[.\]])", re.M)
_NEW_ENTRY = re.compile(r"\s*(\[[\w.\s\"-]+\]\s*(#.*)?$|[\w.]+\s*=)")


def is_config(text: str) -> bool:
    return bool(_MARKS.search(text))


def is_part(text: str) -> bool:
    """Return whether the first line that is not a comment opens a table or sets a key."""
    return bool(_NEW_ENTRY.match(next((line for line in text.split("\n") if line.strip()[:1] not in "#"), "")))


def config_of(name: str, text: str, report: Report) -> Doc:
    lines, first = text.split("\n"), ""
    for _ in range(min(MOST_REPAIRS, MOST_PARSED // (len(text) + 1)) + 1):
        try:
            config = tomllib.loads("\n".join(lines))
            # TOML takes a hexadecimal number of any length, which Python then refuses to write out.
            repr(config)
        except tomllib.TOMLDecodeError as error:
            first = first or str(error)
            at = re.search(r"line (\d+)", str(error))
            if not at or not (repair := _repair(lines, int(at[1]) - 1, str(error))):
                break
            report.note(f"In the sheet config, {repair}", f"{name}, line {at[1]}")
        except (RecursionError, ValueError):
            raise Refusal(f"{name} is nested too deeply, or has a number that is too long.") from None
        else:
            if {"rollFormula", "rollResults"} & set(config) or table(config.get("character")):
                return config
            raise Refusal(f"{name} is not a sheet config: it has no rollFormula and no [character].")
    raise Refusal(f"{name} is not valid TOML: {first}.")


def _repair(lines: list[str], n: int, error: str) -> str:
    """Mend line `n` in place, without renumbering the others. Return what was done, or "" if nothing could be."""
    line = lines[n]
    after = next((m for m in range(n + 1, len(lines)) if lines[m].strip()), None)
    if re.search(r"^\s*[“”]|[=\[,]\s*[“”]", line):
        lines[n] = re.sub("[“”]", '"', line)
        return "read curly quotes as straight ones"
    # This is how tomllib says that a line ended inside a text.
    if re.search(r"character '\\n'|Expected \"'\"", error) and after and not _NEW_ENTRY.match(lines[after]):
        lines[n], lines[after] = f"{line.rstrip()} {lines[after].strip()}", ""
        return "joined a text that was broken across lines"
    if "Cannot overwrite" in error:
        lines[n] = ""
        return "left out a key that was given twice"
    return ""
