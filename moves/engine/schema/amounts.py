"""Amounts and conditions: the little that a game file can compute."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sheets.domain.schema import Key

REFERENCE = r"[a-z][a-z0-9_]*(\.[a-z0-9_-]+){0,2}"


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _terms(value: Any) -> Any:
    return [str(term) if type(term) is int else term for term in _listed(value)]


Reference = Annotated[str, Field(pattern=rf"^{REFERENCE}$")]
# A whole number, a reference such as "weapon.harm" or "-actor.armor", or a list of those to add up.
# "not weapon" counts 1 where the reference is zero.
Amount = Annotated[
    list[Annotated[str, Field(pattern=rf"^(-?\d{{1,6}}|(-|not )?{REFERENCE})$")]],
    BeforeValidator(_terms, int | str | list[int | str]),
]
# A reference that must not be zero, "not" and one that must, or a list of those that must all hold.
Condition = Annotated[
    list[Annotated[str, Field(pattern=rf"^(not )?{REFERENCE}$")]], BeforeValidator(_listed, str | list[str])
]
Keys = Annotated[list[Key], BeforeValidator(_listed, str | list[str])]
