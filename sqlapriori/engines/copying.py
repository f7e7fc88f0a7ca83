"""Copies result tables from another engine into DuckDB, through a file to spare memory."""

import json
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


def copy_all(local: DuckDBRunner, tables: Iterable[tuple[str, Rows]]) -> None:
    items = _Seen()  # shared, so that an empty table of rules takes its type from the itemsets
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.json")
        for name, rows in tables:
            columns = [column.lower() for column in rows.columns]
            seen = {c: items if c in ITEMS else _Seen() for c in columns if c not in TYPES}
            with path.open("w") as file:
                sizes = [file.write(line) for line in _lines(columns, rows.values, seen)]
            types = {c: TYPES.get(c) or f"{seen[c]}{'[]' * (c in ITEMS)}" for c in columns}
            local.fetch(
                "export/copy",
                table=Sql(name),
                path=local.dialect.literal(str(path)),
                columns={local.dialect.identifier(c): Sql(types[c]) for c in columns},
                has=dict.fromkeys(columns, True),
                longest=max(sizes, default=0),
            )


def _lines(
    columns: list[str], rows: Iterator[Sequence[Any]], seen: dict[str, _Seen]
) -> Iterator[str]:
    """Each line holds a batch of rows, column by column, which is several times quicker."""
    while batch := list(islice(rows, BATCH)):
        values = dict(zip(columns, zip(*batch, strict=True), strict=True))
        for column in values.keys() & {*ITEMS, *LABELS}:
            if isinstance(values[column][0], str):
                values[column] = json.loads(f"[{','.join(values[column])}]")
        for column, types in seen.items():
            types.add(list(chain(*values[column])) if column in ITEMS else values[column])
        yield json.dumps(values, default=_as_text) + "\n"


def _as_text(value: object) -> str:
    return "".join(f"\\x{byte:02x}" for byte in value) if isinstance(value, bytes) else str(value)
