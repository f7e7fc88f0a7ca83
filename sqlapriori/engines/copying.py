"""Copies result tables from another engine into DuckDB, through a file to spare memory."""

import json
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any
from uuid import UUID

from ..options import DEFAULT_MEASURES, EXTRA_MEASURES
from ..render import Sql
from .duck import DuckDBRunner

ITEMS = ("items", "antecedent", "consequent")
LABELS = ("item_labels", "antecedent_labels", "consequent_labels")
TYPES = {
    **dict.fromkeys(LABELS, "VARCHAR[]"),
    **dict.fromkeys((*DEFAULT_MEASURES, *EXTRA_MEASURES, "seconds"), "DOUBLE"),
    **dict.fromkeys(("size", "format_version"), "INTEGER"),
    **dict.fromkeys(("support_count", "antecedent_count", "consequent_count"), "BIGINT"),
    **dict.fromkeys(("joined", "pruned", "counted", "frequent", "baskets", "min_count"), "BIGINT"),
    **dict.fromkeys(("skipped_rows", "baskets_before_where", "split_ids"), "BIGINT"),
    "cut_by_max_length": "BOOLEAN",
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


@dataclass(frozen=True)
class Rows:
    columns: list[str]
    values: Iterable[Sequence[Any]]


class _Seen:
    """The types of the values in one of the user's columns."""

    def __init__(self) -> None:
        self.types: set[type] = set()
        self.scale = 0

    def add(self, values: list[Any]) -> None:
        self.types.update(map(type, values))
        if Decimal in self.types:
            places = (-int(each.as_tuple().exponent) for each in values if type(each) is Decimal)
            self.scale = max([self.scale, *places])

    def __str__(self) -> str:
        found = (name for each, name in USERS_TYPES.items() if each in self.types)
        return next(found, "VARCHAR").format(scale=self.scale)


def copy_in(local: DuckDBRunner, name: str, rows: Rows, items: _Seen) -> None:
    columns = [column.lower() for column in rows.columns]
    lists = [column for column in columns if column in ITEMS + LABELS]
    seen = {each: items if each in ITEMS else _Seen() for each in columns if each not in TYPES}
    encode = json.JSONEncoder(default=_as_text).encode
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.json")
        with path.open("w") as file:
            for values in rows.values:
                row = dict(zip(columns, values, strict=True))
                for column in lists:
                    if isinstance(row[column], str | bytes):
                        row[column] = json.loads(row[column])
                for column, types in seen.items():
                    types.add(row[column] if column in ITEMS else [row[column]])
                file.write(encode(row) + "\n")
        typed = {
            local.dialect.identifier(each): Sql(
                TYPES.get(each) or f"{seen[each]}{'[]' if each in ITEMS else ''}"
            )
            for each in columns
        }
        local.fetch(
            "export/copy",
            table=Sql(name),
            path=local.dialect.literal(str(path)),
            columns=typed,
            has=dict.fromkeys(columns, True),
        )


def copy_all(local: DuckDBRunner, tables: Iterable[tuple[str, Rows]]) -> None:
    items = _Seen()  # shared, so that an empty table of rules takes its type from the itemsets
    for name, rows in tables:
        copy_in(local, name, rows, items)


def _as_text(value: object) -> str:
    return "".join(f"\\x{byte:02x}" for byte in value) if isinstance(value, bytes) else str(value)
