"""What every table of a game file has in common, and the types of its values."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)
from pydantic_core import PydanticCustomError, core_schema

from sheets.domain import old_spellings
from sheets.domain.formula_parser import LONGEST, Tables
from sheets.domain.formulas import Formula
from sheets.domain.limits import LARGEST, LINE, NAME

Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
Name = Annotated[str, Field(min_length=1, max_length=NAME)]
Line = Annotated[str, Field(max_length=LINE)]
Whole = Annotated[int, Field(ge=-LARGEST, le=LARGEST, strict=True)]
Count = Annotated[int, Field(ge=0, le=LARGEST, strict=True)]
Sides = Annotated[int, Field(ge=2, le=100, strict=True)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Keys = Annotated[list[Key], BeforeValidator(listed, str | list[str])]


class File(NamedTuple):
    """What reading one value needs to know of the whole file. A move that is stored on a sheet has no file."""

    format_1: bool = False
    tables: Tables | None = None


def file_of(info: ValidationInfo) -> File:
    return info.context if isinstance(info.context, File) else File()


def _formula(joined_by: str) -> Callable[[Any, ValidationInfo], Formula]:
    def read(value: Any, info: ValidationInfo) -> Formula:
        if isinstance(value, Formula):
            return value
        file = file_of(info)
        if not file.format_1 and not isinstance(value, old_spellings.RewrittenFormula) and len(str(value)) > LONGEST:
            raise ValueError(f"expected a formula of {LONGEST} characters at most")
        return Formula(old_spellings.formula(value, joined_by, format_1=file.format_1), file.tables)

    return read


_WRITTEN = bool | int | str | list[int | str]
Amount = Annotated[Formula, PlainValidator(_formula("+"), _WRITTEN), PlainSerializer(str)]
Condition = Annotated[Formula, PlainValidator(_formula("and"), _WRITTEN), PlainSerializer(str)]
NONE = Formula()


@dataclass(frozen=True)
class Shorthand:
    """Lets a bare string stand for a table with only this field."""

    field: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        table = handler(source)
        return core_schema.no_info_before_validator_function(
            lambda value: {self.field: value} if isinstance(value, str) else value,
            table,
            json_schema_input_schema=core_schema.union_schema([core_schema.str_schema(), table]),
        )


class Spec(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, json_schema_extra=old_spellings.add_deprecated_keys
    )

    # The keys that a format 1 file may not use, separated by spaces.
    since_format_2: ClassVar[str] = ""
    # A function that rewrites this table's old spellings before it is validated.
    rewritten: ClassVar[Callable[[old_spellings.Table], old_spellings.Table]] = dict

    @classmethod
    def written_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _knows_every_key(cls, table: Any, info: ValidationInfo) -> Any:
        if not isinstance(table, dict):
            return table
        if file_of(info).format_1 and not isinstance(table, old_spellings.RewrittenTable):
            for key in table.keys() & cls.since_format_2.split():
                raise PydanticCustomError("too_new", "this needs format = 2 at the top of the file", {"key": key})
        table = cls.rewritten(table)
        for key in table if cls.model_config["extra"] == "forbid" else ():
            if key not in cls.model_fields and key not in cls.written_keys():
                raise PydanticCustomError("unknown_key", "unknown key", {"key": key, "known": cls.written_keys()})
        return table
