"""The type of every value in an export."""

from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from django.db import models
from pydantic import AfterValidator, AwareDatetime, Base64Bytes, Field, StrictBool, StrictInt, TypeAdapter, with_config
from pydantic_core import to_json
from typing_extensions import TypedDict

from moves.engine.dice.notation import MOST_LISTED
from moves.gamefiles.gamefile import LARGEST_FILE
from sheets.domain import limits
from sheets.domain.limits import LINE, NAME
from sheets.domain.operations import Overflow
from tablekit.archive.tables import SHEET_PARTS, TABLES, Table


def _typed_dict(name: str, /, **fields: Any) -> Any:
    return with_config(extra="forbid")(TypedDict(name, fields))  # type: ignore[operator]


def _plausible(moment: Any) -> Any:
    if not 1970 <= moment.year < 9000:
        raise ValueError("that is no likely date")
    return moment


def _shallow(value: Any) -> Any:
    # Nearly every value has too few brackets to be deep, and counting them is quicker than walking it.
    if (text := to_json(value)).count(b"{") + text.count(b"[") < limits.NESTING:
        return value
    level = [value]
    for _ in range(limits.NESTING):
        boxes = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not (level := [inner for box in boxes for inner in box]):
            return value
    raise ValueError(f"it is nested more than {limits.NESTING} deep")


Number = Annotated[StrictInt, Field(gt=-(2**31), lt=2**31)]
Sides = Annotated[StrictInt, Field(ge=1, le=1000)]
Face = Annotated[StrictInt, Field(ge=-1000, le=1000)]
Name = Annotated[str, Field(min_length=1, max_length=NAME)]
Line = Annotated[str, Field(max_length=LINE)]
Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]
Shallow = Annotated[dict[str, Any], AfterValidator(_shallow)]
_OPERATION = _typed_dict(
    "operation",
    verb=Literal["add", "remove", "lapse", "set", "adjust", "cap"],
    values=Shallow,
    field=str,
    by=Number,
    floor=Number | None,
    ceiling=Number | None,
    overflow=Overflow,
    spilled=Number,
    expects=Shallow,
)

_DIE = _typed_dict(
    "die",
    sides=Sides,
    label=str,
    group=NotRequired[Line],
    listed=NotRequired[Annotated[list[Face], Field(max_length=MOST_LISTED)]],
    explodes=NotRequired[StrictBool],
    again=NotRequired[Sides],
)

JSON_FIELDS: dict[str, Any] = {
    **dict.fromkeys(["playbooks", "tags", "moves"], list[Line]),
    **dict.fromkeys(["facts", "given", "answer"], dict[str, Number | str | list[Number | str]]),
    **dict.fromkeys(["source", "before"], Shallow),
    "operation": _OPERATION,
    "extras": dict[str, StrictBool | Number | Line],
    "values": dict[str, Number | Line],
    "answers": dict[str, tuple[str, list[str]]],
    "faces": list[Face],
    "thrown": list[_typed_dict("thrown", die=_DIE, face=Face, dropped=StrictBool)],  # type: ignore[misc]
    "rerolled": list[tuple[Annotated[StrictInt, Field(ge=0)], Face]],
    "rows": Annotated[dict[str, str], Field(min_length=1)],
    "throws": dict[str, list[Face]],
    "numbers": dict[str, Number | list[Number]],
    "dice": list[_DIE],  # type: ignore[valid-type]
    "bonuses": list[_typed_dict("bonus", label=str, amount=Number, opposing=StrictBool)],  # type: ignore[misc]
}
# These validate the keys of each kind of export that are not lists.
HEADERS: dict[str, TypeAdapter[Any]] = {
    "campaign": TypeAdapter(_typed_dict("campaign", name=Name, created=Moment, joining=StrictBool)),
    "character": TypeAdapter(
        _typed_dict("character", game=Name, kind=Line, name=Name, portrait=NotRequired[Base64Bytes])
    ),
}


@cache
def list_validators(export_kind: str) -> dict[str, TypeAdapter[Any]]:
    """Return a validator for each list in this kind of export, by the list's name."""
    rows: dict[str, Any] = {
        name: _row(name, table) for name, table in (TABLES if export_kind == "campaign" else SHEET_PARTS).items()
    }
    if export_kind == "campaign":
        rows["games"] = Annotated[str, Field(max_length=LARGEST_FILE)]
    else:
        rows |= {"playbooks": Line, "bonds": _typed_dict("bond", other=Name, text=Line, resolved=StrictBool)}
    return {name: TypeAdapter(list[row]) for name, row in rows.items()}  # type: ignore[valid-type]


@cache
def state_validator(name: str) -> TypeAdapter[Any]:
    """Return the validator for a row's state as a `Change` stores it, for the table with this name."""
    journaled = getattr(TABLES[name].model, "journaled", ())
    fields = [field for field in TABLES[name].fields if field.name in (*journaled, "lapsed", "source")]
    return TypeAdapter(_typed_dict(name, **{field.name: NotRequired[_type_of(field)] for field in fields}))


def _row(name: str, table: Table) -> Any:
    types = {field.name: _type_of(field) for field in table.fields}
    return _typed_dict(name, **types | {key: NotRequired[types[key]] for key in table.optional.split()})


def _type_of(field: "models.Field[Any, Any]") -> Any:
    kind: Any
    match field:
        case models.JSONField():
            kind = JSON_FIELDS[field.name]
        case models.BinaryField():
            kind = Base64Bytes
        case models.BooleanField():
            kind = StrictBool
        case models.DateTimeField():
            kind = Moment
        case models.CharField() | models.TextField():
            kind = Annotated[str, Field(max_length=field.max_length or 10 * LARGEST_FILE)]
        case _:
            kind = Number
    return kind | None if field.null else kind
