"""Turning an export's bytes into checked rows, or a refusal that names the cause."""

import json
from functools import cache
from typing import Annotated, Any

from django.db import models
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
    create_model,
)

from moves.engine.encoding import decode
from moves.engine.gamefile import LARGEST_FILE, path_of
from sheets import limits
from sheets.refusal import Refusal
from sheets.wording import LINE, NAME, PAGE
from tablekit.archive.tables import FORMAT, SHEET_PARTS, TABLES, Table

Number = Annotated[StrictInt, Field(gt=-(2**31), lt=2**31)]
Name = Annotated[str, Field(min_length=1, max_length=NAME)]
Line = Annotated[str, Field(max_length=LINE)]
Facts = dict[str, Number | str | list[Number | str]]
STRICT = ConfigDict(extra="forbid")


def _shape(name: str, /, **fields: Any) -> type[BaseModel]:
    required: Any = {key: (kind, ...) for key, kind in fields.items()}
    shape: type[BaseModel] = create_model(name, __config__=STRICT, **required)
    return shape


JSON_FIELDS: dict[str, Any] = {
    **dict.fromkeys(["playbooks", "tags", "moves"], list[Line]),
    **dict.fromkeys(["facts", "given"], Facts),
    **dict.fromkeys(["source", "operation", "before"], dict[str, Any]),
    "answer": Facts,
    "extras": dict[str, StrictBool | Number | Line],
    "answers": dict[str, tuple[str, list[str]]],
    "faces": list[Annotated[StrictInt, Field(ge=1, le=1000)]],
    "dice": list[_shape("die", sides=Annotated[StrictInt, Field(ge=1, le=1000)], label=str)],  # type: ignore[misc]
    "bonuses": list[_shape("bonus", label=str, amount=Number, opposing=StrictBool)],  # type: ignore[misc]
}


def read(data: bytes, holds: str) -> dict[str, Any]:
    if data.startswith(b"SQLite format 3"):
        raise Refusal("This file is a backup, not an export. `tablekit restore` takes it.")
    try:
        document = json.loads(decode(data))
    except json.JSONDecodeError as error:
        raise Refusal(f"This file is not whole JSON: {error.msg}, at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise Refusal("This file is nested too deeply, or has a number that is too long.") from None
    if not isinstance(document, dict) or document.get("tablekit") not in ("campaign", "character"):
        raise Refusal("This file is not an export from Tablekit.")
    if (found := document.pop("tablekit")) != holds:
        raise Refusal(f"This file holds a {found}, not a {holds}.")
    if not isinstance(version := document.pop("format", None), int):
        raise Refusal("This file is damaged at format: it should be a whole number, without quotes.")
    if version != FORMAT:
        raise Refusal(
            f"This file is in format {str(version)[:20]}, and this Tablekit reads {FORMAT}. Try upgrading it."
        )
    _check_depth(document)
    try:
        return _document(holds).model_validate(document).model_dump()
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal(f"This file is damaged at {path_of(first)}: {first['msg']}.") from None


def _check_depth(document: Any) -> None:
    level = [document]
    for _ in range(limits.NESTING):
        boxes = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        level = [inner for box in boxes for inner in box]
    if level:
        raise Refusal(f"This file is nested more than {limits.NESTING} deep.")


@cache
def _document(holds: str) -> type[BaseModel]:
    if holds == "campaign":
        games = Annotated[list[Annotated[str, Field(max_length=LARGEST_FILE)]], Field(min_length=1)]
        most = {"seats": limits.SEATS, "sheets": limits.SHEETS}
        tables = {name: _rows(name, table, most.get(name)) for name, table in TABLES.items()}
        return _shape(holds, name=Name, created=AwareDatetime, joining=StrictBool, games=games, **tables)
    bonds: Any = list[_shape("bond", other=Name, text=Line, resolved=StrictBool)]  # type: ignore[misc]
    tables = {
        name: _rows(name, table, None if name == "marks" else limits.ENTRIES) for name, table in SHEET_PARTS.items()
    }
    about = {"game": Name, "kind": Line, "name": Name, "playbooks": list[Line]}
    return _shape(holds, **about, bonds=Annotated[bonds, Field(max_length=limits.ENTRIES)], **tables)


def _rows(name: str, table: Table, most: int | None) -> Any:
    row: Any = _shape(name, **{field.name: _type_of(field) for field in table.fields})
    return Annotated[list[row], Field(max_length=most)]


def _type_of(field: "models.Field[Any, Any]") -> Any:
    kind: Any
    match field:
        case models.JSONField():
            kind = JSON_FIELDS[field.name]
        case models.BooleanField():
            kind = StrictBool
        case models.DateTimeField():
            kind = Annotated[AwareDatetime, AfterValidator(_plausible)]
        case models.CharField() | models.TextField():
            kind = Annotated[str, Field(max_length=field.max_length or 10 * PAGE)]
        case _:
            kind = Number
    return kind | None if field.null else kind


def _plausible(moment: Any) -> Any:
    if not 1970 <= moment.year < 9000:
        raise ValueError("that is no likely date")
    return moment
