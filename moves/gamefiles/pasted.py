"""A random table as people copy one from a book, a web page or a spreadsheet."""

import csv
import re
import unicodedata

from moves.engine.dice import ranges
from moves.gamefiles.encoding import clean
from sheets.domain.parsing import tidy
from sheets.domain.refusal import Refusal

MOST_CHARACTERS, MOST_ROWS, LONGEST_ROW = 100_000, 1000, 1000
_NUMBERED = re.compile(r"\(?(\d{1,4}(?: ?(?:[-–—−]|to) ?\d{1,4})?)\+?(?:[.):]\s*|\s*[-–—]\s+|\s+|$)(.*)")
_HEADING = re.compile(r"(\d*d(\d+|%)|roll|#|no\.?|number|die|dice|result)(\s.*)?", re.I)
_BULLET = re.compile(r"^[-*•·–—▪●]\s+")
_RULE = re.compile(r"[-|:=+\s]*")


def read_table(text: str) -> tuple[str, dict[str, str]]:
    """The heading above its rows, if it has one, and each row's text by its range."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A table can be {MOST_CHARACTERS:,} characters long at most.")
    lines = [_BULLET.sub("", " ".join(cells)) for cells in _cells(clean(text)) if cells]
    if not lines:
        raise Refusal("Paste the table’s rows, one to a line.")
    heading, rows = _numbered(lines) or ("", [(str(n), line) for n, line in enumerate(lines, 1)])
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A table can have {MOST_ROWS:,} rows at most.")
    try:
        ranges.check(spans := [ranges.range_of(at) for at, _ in rows])
        ranges.dice_for(spans)
    except ValueError as error:
        raise Refusal(f"In this table, {error}. Mend the numbers, or take them all off.") from None
    named = [str(low) if low == high else f"{low}-{high}" for low, high in spans]
    return heading, {
        at: tidy(row, f"Row {at}", LONGEST_ROW, required=True) for at, (_, row) in zip(named, rows, strict=True)
    }


def _cells(text: str) -> list[list[str]]:
    """Columns are parted by tabs, by bars as in Markdown, or by a comma or semicolon straight after each number."""
    lines = [line for line in text.split("\n") if not _RULE.fullmatch(line)]
    for mark in ",;":
        if len(lines) > 1 and all(re.match(rf'"?[\d\-– ]+"?{mark}', line) for line in lines[1:]):
            rows = list(csv.reader(lines, delimiter=mark))
            return [[row[0].strip(), f"{mark} ".join(filter(None, map(str.strip, row[1:])))] for row in rows]
    cells = [[_unquoted(cell) for cell in re.split(r"[\t|]", line) if cell.strip()] for line in lines]
    return [pair for row in cells for pair in _pairs(row)]


def _pairs(cells: list[str]) -> list[list[str]]:
    """A book sets a long table in several columns, each with its numbers. Other columns belong to one row."""
    if len(cells) > 2 and not len(cells) % 2 and all(re.fullmatch(rf"{ranges.RANGE}\.?", each) for each in cells[::2]):
        return [cells[n : n + 2] for n in range(0, len(cells), 2)]
    return [[cells[0], " · ".join(cells[1:])] if len(cells) > 2 else cells]


def _unquoted(cell: str) -> str:
    cell = " ".join(cell.split())
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*""([^"]|"")*"', cell) else cell


def _numbered(lines: list[str]) -> tuple[str, list[tuple[str, str]]] | None:
    """A line without a number goes on from the one above, as in a book's narrow column.

    A list of "3 goblins" and "2 wolves" is not numbered, so the numbers have to start low, and mostly follow on or be
    ranges.
    """
    heading, rows = list[str](), list[tuple[str, str]]()
    for line in lines:
        found = _NUMBERED.fullmatch(_plain_digits(line))
        # Where a number stands on a line of its own, the next line is its text, whatever that starts with.
        if found and not (rows and not rows[-1][1]):
            rows.append((found[1].replace("to", "-"), found[2]))
        elif rows:
            rows[-1] = rows[-1][0], f"{rows[-1][1]} {line}".strip()
        else:
            heading.append(line)
    ends = [[100 if each == "00" else int(each) for each in re.findall(r"\d+", at)] for at, _ in rows]
    starts = {each[0] for each in ends}
    follow = sum(each[-1] + 1 in starts for each in ends)
    is_a_sequence = 2 * follow >= len(rows) - 1 or any(len(each) > 1 for each in ends)
    if len(rows) < 2 or len(heading) > 3 or ends[0][0] != min(starts) or min(starts) > 11 or not is_a_sequence:
        return None
    return next((line for line in heading if not _HEADING.fullmatch(line)), ""), rows


def _plain_digits(line: str) -> str:
    return re.sub(r"^[\d\W]+", lambda start: unicodedata.normalize("NFKC", start[0]), line)
