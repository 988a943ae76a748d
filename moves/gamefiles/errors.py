"""What is wrong with a value in a game file: where it is, and what was expected there, with an example."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from pydantic_core import ErrorDetails

_EXPECTED = {
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "a whole number without quotes, such as 3"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "true or false, without quotes"),
    **dict.fromkeys(["list_type", "tuple_type"], "a list in square brackets, such as [a, b]"),
    **dict.fromkeys(["dict_type", "model_type", "model_attributes_type"], 'a table, such as { name = "Luck" }'),
    "string_type": 'text in quotes, such as "Luck"',
}
_PATTERNS = {
    "^#": "a colour such as '#6d5bd0'",
    "http": "a web address",
    "{0,2}": "a key, or a field such as 'item.lasts'",
}


def path_of(error: ErrorDetails) -> str:
    own = [error["ctx"]["key"]] if error["type"] in ("unknown_key", "too_new") else []
    parts = [part for part in (*error["loc"], *own) if not re.fullmatch(r"<.*>|\[key\]|function-.*", str(part))]
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts).lstrip(".")
    # A bare string of dice is read as a group called "dice".
    return re.sub(r"^(rolls\.\w+\.dice)(\.dice)+$", r"\1", path)


def explain(error: ErrorDetails) -> str:
    return f"{path_of(error)}: {_expected(error)}"


def _expected(error: ErrorDetails) -> str:
    given, about = error["input"], error.get("ctx", {})
    # Python refuses to write out a number of thousands of digits.
    shown = isinstance(given, str | float) or (isinstance(given, int) and abs(given) < 10**20)
    found = f", found {repr(given)[:100]}" if shown else ""
    match error["type"]:
        case "missing":
            return "expected this key, but it is missing"
        case "unknown_key":
            return _unknown_key(about["key"], about["known"])
        case "union_tag_invalid" | "union_tag_not_found":
            known = re.sub("[<>']", "", str(about.get("expected_tags", "")))
            example = 'such as { do = "adjust", number = "luck", by = 1 }'
            return f"expected a step with 'say', 'ask' or 'do', {example}" + (f", one of: {known}" if known else "")
        case "string_pattern_mismatch":
            shapes = (shape for part, shape in _PATTERNS.items() if part in about["pattern"])
            return f"expected {next(shapes, 'a key of a-z, 0-9 and _, such as hit_points')}{found}"
        case kind if kind in _EXPECTED:
            return f"expected {_EXPECTED[kind]}{found}"
    message = re.sub(r"^Value error, ", "", error["msg"])
    return re.sub(r"^(Input|String|List|Dictionary|Value) should (be|have)", "expected", message) + found


def unknown(path: str, key: str, known: Collection[str], what: str, hint: str = "") -> str:
    close = get_close_matches(key, known, 1)
    guess = (
        f"; did you mean '{close[0]}'?"
        if close
        else f" ({', '.join(sorted(known)[:12]) or 'none'}{', …' * (len(known) > 12)})"
    )
    return f"{path}: found '{key}', expected {what}{hint or guess}"


def _unknown_key(key: str, known: list[str]) -> str:
    """Suggest a key only if it looks like a typo of this one. Otherwise list the keys that belong here."""
    close = get_close_matches(key, known, 1, 0.7)
    return f"unknown key; did you mean '{close[0]}'?" if close else f"unknown key; expected one of: {', '.join(known)}"
