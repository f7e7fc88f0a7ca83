"""Copies result tables from another engine into DuckDB, through a file to spare memory."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any
from uuid import UUID

from ..options import DEFAULT_MEASURES, EXTRA_MEASURES
from ..render import Sql
from .duck import DuckDBRunner

ITEMS = ("items", "antecedent", "consequent")
ITEM = ("item", "other", "because_of")
# The types of our own figures, by the pattern of their names. The first that fits holds.
TYPES = {
    ".*_labels": "VARCHAR[]",
    ".*label|basis|reason|change": "VARCHAR",
    f"({'|'.join(DEFAULT_MEASURES + EXTRA_MEASURES)})(_[12])?": "DOUBLE",
    "(adjusted_lift|expected_count)(_[12])?": "DOUBLE",
    "seconds|score|share|popularity": "DOUBLE",
    "size|format_version": "INTEGER",
    ".*_count(_[12])?|rank|customers.*|baskets.*": "BIGINT",
    "joined|pruned|counted|frequent|skipped_rows|split_ids": "BIGINT",
    "cut_by_max_length|could_be_chance|has_findings|follows_simpler": "BOOLEAN",
    "created_at": "TIMESTAMP",
}
# The other columns hold the user's values. In a mix, which SQLite allows, the first type here wins.
USERS_TYPES = {
    str: "VARCHAR",
    float: "DOUBLE",
    Decimal: "DECIMAL(38, {scale})",
    int: "BIGINT",
    bool: "BOOLEAN",
    datetime: "TIMESTAMP",
    date: "DATE",
    UUID: "UUID",
    bytes: "BLOB",
}
BATCH = 5000


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    values: Iterator[Sequence[Any]]


class _Seen:
    """The types of the values in one of the user's columns."""

    def __init__(self) -> None:
        self.types: set[type] = set()
        self.scale = 0

    def add(self, values: Sequence[Any]) -> None:
        self.types.update(map(type, values))
        if Decimal in self.types:
            places = (-int(each.as_tuple().exponent) for each in values if type(each) is Decimal)
            self.scale = max([self.scale, *places])

    def __str__(self) -> str:
        found = (name for each, name in USERS_TYPES.items() if each in self.types)
        return next(found, "VARCHAR").format(scale=self.scale)


def copy_all(
    local: DuckDBRunner, tables: Iterable[tuple[str, Rows]], has_infinity: bool = True
) -> None:
    items = _Seen()  # shared, so that an empty table of rules takes its type from the itemsets
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.json")
        for name, rows in tables:
            columns = [column.lower() for column in rows.columns]
            known = {c: type for c in columns if (type := _known_type(c))}
            seen = {c: items if c in ITEMS + ITEM else _Seen() for c in columns if c not in known}
            with path.open("w") as file:
                sizes = [file.write(line) for line in _lines(columns, rows.values, seen)]
            types = {c: known.get(c) or f"{seen[c]}{'[]' * (c in ITEMS)}" for c in columns}
            local.fetch(
                "export/copy",
                table=Sql(name),
                path=local.dialect.literal(str(path)),
                columns={local.dialect.identifier(c): Sql(types[c]) for c in columns},
                has={} if has_infinity else dict.fromkeys(columns, True),
                longest=max(sizes, default=0),
            )


def _known_type(column: str) -> str | None:
    return next((type for names, type in TYPES.items() if re.fullmatch(names, column)), None)


def _lines(
    columns: list[str], rows: Iterator[Sequence[Any]], seen: dict[str, _Seen]
) -> Iterator[str]:
    """Each line holds a batch of rows, column by column, which is several times quicker."""
    while batch := list(islice(rows, BATCH)):
        values = dict(zip(columns, zip(*batch, strict=True), strict=True))
        for column in (each for each in columns if each in ITEMS or each.endswith("_labels")):
            if any(isinstance(each, str) for each in values[column]):
                values[column] = json.loads(f"[{','.join(v or 'null' for v in values[column])}]")
        for column, types in seen.items():
            cells = values[column]
            types.add(list(chain(*filter(None, cells))) if column in ITEMS else cells)
        yield json.dumps(values, default=_as_text) + "\n"


def _as_text(value: object) -> str:
    return "".join(f"\\x{byte:02x}" for byte in value) if isinstance(value, bytes) else str(value)
