"""The reads and writes that every roll makes, turned into SQL once.

Django takes some twenty times longer to build a small query's SQL than the database takes to answer it. Use
these only where the benchmark shows that this matters; an ordinary queryset is easier to change.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from itertools import chain, count, islice
from typing import Any, ParamSpec, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.query import get_related_populators

P = ParamSpec("P")
T = TypeVar("T")
M = TypeVar("M", bound=Model)


def compiled(build: Callable[P, "QuerySet[Any, T]"]) -> Callable[P, list[T]]:
    """Make a function that builds a queryset return its rows: models, or the tuples of `values_list`.

    Its arguments are positional, and each is a number, a string or a collection of those. It is called once, with
    placeholders, so it may only hand them to filters.
    """

    @lru_cache
    def statement(sizes: tuple[int, ...]) -> _Statement:
        places = map(_Slot, count())
        slots = [RawSQL(", ".join(["%s"] * size), list(islice(places, size))) for size in sizes]
        return _Statement(cast(Any, build)(*slots))

    @wraps(build)
    def run(*args: Any) -> list[T]:
        lists = [[arg] if isinstance(arg, int | str) else _padded(arg) for arg in args]
        return statement(tuple(map(len, lists))).rows(list(chain(*lists))) if all(lists) else []

    return cast(Callable[P, list[T]], run)


def insert(row: M) -> M:
    """`save()` for a new row, with no signals."""
    sql, fields = _insert_sql(type(row))
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, fields))
        [row.pk] = cursor.fetchone()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: Model, *names: str) -> None:
    """`save(update_fields=names)`, with no signals."""
    sql, fields = _update_sql(type(row), names)
    with connection.cursor() as cursor:
        cursor.execute(sql, [*_values(row, fields), row.pk])


def _values(row: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


@cache
def _insert_sql(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, values = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({values}) RETURNING id", fields


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {settings} WHERE id = %s", fields


def _padded(items: Collection[Any]) -> list[Any]:
    """Up to a power of two, so that lists of any length share a few statements."""
    listed = list(items)
    return listed + listed[:1] * ((1 << (len(listed) - 1).bit_length()) - len(listed))


@dataclass(frozen=True)
class _Slot:
    place: int


class _Statement:
    """The steps of Django's own `ModelIterable`, with those that do not depend on the values taken in advance."""

    def __init__(self, queryset: "QuerySet[Any, Any]") -> None:
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        self.compiler, self.model = compiler, None if queryset.query.values_select else queryset.model
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        if self.model:
            self.names = [compiler.select[n][0].target.attname for n in compiler.klass_info["select_fields"]]
            self.related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def rows(self, values: Sequence[Any]) -> list[Any]:
        with connection.cursor() as cursor:
            cursor.execute(self.sql, [values[each.place] if isinstance(each, _Slot) else each for each in self.params])
            rows = self.compiler.apply_converters(cursor.fetchall(), self.converters)
        return list(map(self._instance if self.model else tuple, rows))

    def _instance(self, row: Any) -> Any:
        assert self.model
        instance = self.model.from_db(DEFAULT_DB_ALIAS, self.names, row[: len(self.names)])
        for populator in self.related:
            populator.populate(row, instance)
        return instance
