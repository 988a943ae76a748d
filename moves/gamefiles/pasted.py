"""A random table as people copy one from a book, a web page or a spreadsheet."""

import csv
import re
import unicodedata

from moves.engine.dice import ranges
from moves.gamefiles.encoding import clean
from sheets.domain.parsing import clean_text
from sheets.domain.refusal import Refusal

MOST_CHARACTERS, MOST_ROWS, LONGEST_ROW = 100_000, 1000, 1000
_NUMBERED = re.compile(r"\(?(\d{1,4}(?: ?(?:[-–—−]|to) ?\d{1,4})?)\+?(?:[.):]\s*|\s*[-–—]\s+|\s+|$)(.*)")
_HEADING = re.compile(r"(\d*d(\d+|%)|roll|#|no\.?|number|die|dice|result)(\s.*)?", re.I)
_BULLET = re.compile(r"^[-*•·–—▪●]\s+")
_BREAK = "\N{LINE SEPARATOR}"
_RULE = re.compile(r"[-|:=+,;\s]*|sep=.")
# A spreadsheet puts a cell in quotes when it has a line break in it.
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"(?:[^"\t]|""){1,2000}"(?![^\t,;\n])')


def read_table(text: str) -> tuple[str, dict[str, str]]:
    """Return the table's heading, or "" if it has none, and each row's text by its range."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A table can be {MOST_CHARACTERS:,} characters long at most.")
    table = [cells for cells in _cells(clean(text)) if cells]
    lines = [_BULLET.sub("", " ".join(cells)) for cells in table]
    numbers_last = [" ".join(reversed(cells)) for cells in table]
    if not lines:
        raise Refusal("Paste the table’s rows, one to a line.")
    heading, rows = (
        _numbered(lines) or _numbered(numbers_last) or ("", [(str(n), line) for n, line in enumerate(lines, 1)])
    )
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A table can have {MOST_ROWS:,} rows at most.")
    try:
        ranges.check(spans := [ranges.range_of(at) for at, _ in rows])
        ranges.dice_for(spans)
    except ValueError as error:
        raise Refusal(f"In this table, {error}. Mend the numbers, or take them all off.") from None
    named = [str(low) if low == high else f"{low}-{high}" for low, high in spans]
    return heading, {
        at: clean_text(row, f"Row {at}", LONGEST_ROW, required=True) for at, (_, row) in zip(named, rows, strict=True)
    }


def _cells(text: str) -> list[list[str]]:
    """Split each line into cells: at tabs, at Markdown's bars, or at commas or semicolons if the text is CSV."""
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", _BREAK), text)
    lines = [line for line in text.split("\n") if not _RULE.fullmatch(line)]
    for mark in ",;":
        number = rf'{mark}*"?{ranges.RANGE}"?{mark}(?!\d{{3}}\b)|.*{mark}"?{ranges.RANGE}"?$'
        if sum(bool(re.match(number, line)) for line in lines) >= max(2, len(lines) / 3):
            rows = [[" ".join(cell.split()) for cell in row] for row in csv.reader(lines, delimiter=mark)]
            break
    else:
        rows = [list(map(_unquoted, re.split(r"[\t|]", line))) for line in lines]
    return [pair for row in rows for pair in _pairs([cell for cell in row if cell])]


def _pairs(cells: list[str]) -> list[list[str]]:
    """Split a line that has several rows side by side, as a book prints a long table. Otherwise return one row."""
    if len(cells) > 2 and not len(cells) % 2 and all(re.fullmatch(rf"{ranges.RANGE}\.?", each) for each in cells[::2]):
        return [cells[n : n + 2] for n in range(0, len(cells), 2)]
    return [[cells[0], " · ".join(cells[1:])] if len(cells) > 2 else cells]


def _unquoted(cell: str) -> str:
    """Remove the quotes that a spreadsheet adds around a cell with a quote or a line break. Others are kept."""
    added = _QUOTED_CELL.fullmatch(cell) and ('""' in cell or _BREAK in cell)
    return " ".join((cell[1:-1].replace('""', '"') if added else cell).split())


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
    if len(rows) < 2 or len(heading) > 6 or ends[0][0] != min(starts) or min(starts) > 11 or not is_a_sequence:
        return None
    return next((line for line in heading if not _HEADING.fullmatch(line)), ""), rows


def _plain_digits(line: str) -> str:
    return re.sub(r"^[\d\W]+", lambda start: unicodedata.normalize("NFKC", start[0]), line)
