"""The type of a game file's dice."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from moves.engine.dice.formula_dice import WrittenDice
from sheets.domain import old_spellings
from sheets.domain.spec import file_of


def _read(value: Any, info: ValidationInfo) -> WrittenDice:
    if not isinstance(value, str):
        raise ValueError("expected dice in quotes, such as '2d6'")
    file = file_of(info)
    return WrittenDice(old_spellings.sixty_six(value) if file.format_1 else value, file.tables)


Written = Annotated[WrittenDice, PlainValidator(_read, str), PlainSerializer(str)]
