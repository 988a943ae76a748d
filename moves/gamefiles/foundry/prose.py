"""Foundry's HTML as Markdown or as plain text."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import Any

from moves.gamefiles.converting import Report
from sheets.domain.limits import LINE

# This matches a link such as @UUID[Compendium.sea.moves.Item.a1b2]{Haul}, whose label is optional.
LINK = re.compile(r"@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
# Characters of Unicode's private area, which stand for the start and the end of bold and of italics.
_BOLD, _BOLD_END, _ITALIC, _ITALIC_END = _MARKS = "\ue000\ue001\ue002\ue003"
_PREFIX = re.compile(r"(?:\s*(?:#+|>|-|\d+\.) )*")
Style = tuple[bool, bool]
_PLAIN = (False, False)


def id_in(uuid: object) -> str:
    return (str(uuid).partition("#")[0].split() or [""])[0].rsplit(".", 1)[-1]


def with_links_named(value: Any, names: Mapping[str, str]) -> Any:
    """Return a copy in which each link that had no label is labelled with its target's name, where that is known."""

    def named(link: re.Match[str]) -> str:
        name = re.sub("[{}<>]", "", names.get(id_in(link[2]), ""))
        return link[0] if link[3] or not name else f"@{link[1]}[{link[2]}]{{{name}}}"

    if isinstance(value, dict):
        return {key: with_links_named(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [with_links_named(each, names) for each in value]
    return LINK.sub(named, value) if isinstance(value, str) else value


def markdown(html: Any) -> str:
    lines, depth = [], [0, 0]
    for line in _converted(html, escaped=True).split("\n"):
        lines.append(_with_emphasis(line, depth))
    return _tidy("\n".join(lines))


def plain(html: Any) -> str:
    """Return HTML as plain text, for the text fields of a sheet, which do not render Markdown."""
    text = re.sub(f"[{_MARKS}]", "", _converted(html, escaped=False))
    text = re.sub(r"(?m)^(#+ |> ?|---$|\| ---.*\n)| +$", "", text)
    text = re.sub(r"(?m)^\|(.*)\|$", lambda row: " · ".join(filter(None, map(str.strip, row[1].split("|")))), text)
    return _tidy(re.sub(r"(?m)^( *)- ", r"\1• ", text))


def flat(html: Any) -> str:
    return " ".join(plain(str(html) if type(html) is int else html).split())


def one_line(report: Report, html: Any) -> str:
    return report.name(flat(html), "", LINE)


def _tidy(text: str) -> str:
    return re.sub(r"\n\s*\n(\s*\n)*", "\n\n", re.sub(r"(?m)^#+ *$", "", text)).strip()


def _converted(html: Any, *, escaped: bool) -> str:
    if not isinstance(html, str):
        return ""
    html = re.sub(r"\[\[/?\w*\s+([^\]]*)\]\](?:\{([^{}]*)\})?", lambda roll: roll[2] or roll[1], LINK.sub(_label, html))
    # In a game file these would be a quotation of the rules, and a link to a part of them.
    html = re.sub(f"[{_MARKS}]", "", html).replace("{@", "{ @").replace("](", "] (")
    if "<" not in html and "&" not in html and not escaped:
        return str(html)
    return str(_converter(escaped).convert(html)).replace("\xa0", " ")


def _label(link: re.Match[str]) -> str:
    """Return a link's label, or else its target if that is a name. An id would mean nothing to a reader."""
    by_name = link[1] not in ("UUID", "Compendium", "Embed") and not re.fullmatch(r"[A-Za-z0-9]{16}", link[2])
    return link[3] or (link[2] if by_name else "")


@cache
def _converter(escaped: bool) -> Any:
    # This is imported late because its parsers take 6 MB, and a server seldom needs them.
    from markdownify import MarkdownConverter  # noqa: PLC0415

    class Converter(MarkdownConverter):
        def convert_b(self, el: Any, text: str, parent_tags: Any) -> str:
            return f"{_BOLD}{text}{_BOLD_END}"

        def convert_i(self, el: Any, text: str, parent_tags: Any) -> str:
            return f"{_ITALIC}{text}{_ITALIC_END}"

        def convert_input(self, el: Any, text: str, parent_tags: Any) -> str:
            return "☐ " if el.get("type") in ("checkbox", "radio") else str(el.get("value") or "___")

        convert_strong, convert_em = convert_b, convert_i

    options: dict[str, Any] = {"escape_asterisks": escaped, "escape_underscores": False, "table_infer_header": True}
    return Converter(heading_style="ATX", bullets="-", strip=["a", "img"], **options)


def _with_emphasis(line: str, depth: list[int]) -> str:
    """Replace the bold and italic marks in a line with asterisks.

    HTML lets the two nest and touch anywhere and Markdown does not, so each run of one style is wrapped separately.
    """
    styled = list(_styled(line, depth))
    text = "".join(char for char, _ in styled)
    start = _PREFIX.match(text).end()  # type: ignore[union-attr]
    tokens = [
        (each[0], styled[start + each.start()][1])
        for each in re.finditer(r"[^\W_]+|\s+|\||(?:[^\w\s|]|_)+", text[start:])
    ]
    for n, (token, style) in enumerate(tokens):
        beside = [each for each in (*tokens[max(n - 1, 0) : n], *tokens[n + 1 : n + 2]) if not each[0].isspace()]
        # Markdown honours asterisks only at the edge of a word, so punctuation that touches another style is left
        # plain.
        if token == "|" or (not token.isalnum() and any(other != style for _, other in beside)):
            tokens[n] = (token, _PLAIN)
    runs = ((style, "".join(token for token, _ in run)) for style, run in groupby(tokens, lambda each: each[1]))
    return text[:start] + "".join(_wrapped(words, "**" * bold + "*" * italic) for (bold, italic), words in runs)


def _styled(line: str, depth: list[int]) -> Iterator[tuple[str, Style]]:
    """Yield each character with its style. `depth` counts the open bold and italics, and carries over between lines."""
    for char in line:
        if (mark := _MARKS.find(char)) < 0:
            yield char, (depth[0] > 0, depth[1] > 0)
        else:
            depth[mark // 2] += -1 if mark % 2 else 1


def _wrapped(words: str, mark: str) -> str:
    return words.replace(inner, f"{mark}{inner}{mark}", 1) if (inner := words.strip()) else words
