"""Tells a file that sqlapriori wrote, in this release or an earlier one, from any other."""

import csv
import glob
import io
import json
import re
import zipfile
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import duckdb

from ..measures import MEASURES

ENOUGH = 2**20  # bytes from a file's start
NOT_IN_SALES = {"antecedent", "support_count", *MEASURES} - {"value", "customers"}
PAGE_OR_SCRIPT = re.compile(
    r'<!doctype html>\n(?s:.*)<footer class="hint">Mined on \S+ with sqlapriori '
    r"|(--.*\n)+-- Written by sqlapriori "
)


def _added_by_a_run(column: str) -> bool:
    return column in MEASURES or bool(re.fullmatch(r"segment|customers|\w+_(labels|count)", column))


def _no_measure(column: str) -> bool:
    return column not in MEASURES


def _any(column: str) -> bool:
    return True


# Each kind of table: the columns that it always has, and what its other columns may be.
TABLES: dict[str, tuple[str, Callable[[str], bool]]] = {
    "rules": ("antecedent consequent antecedent_count consequent_count leverage", _added_by_a_run),
    "itemsets": ("items size support_count support", _added_by_a_run),
    "baskets": ("antecedent consequent", _no_measure),
    "suggestions": ("item antecedent support_count confidence lift", _any),
    "suggestions from related": ("rank item score basis because_of reason", _any),
    "scores": ("method trials hits hit_rate held_out_baskets", _any),
    "related": ("item rank other score support_count adjusted_lift basis", _any),
    "substitutes": ("item other support_count expected_count adjusted_lift", _any),
    "bundles": ("items support_count expected_count adjusted_lift", _any),
    "changes": ("antecedent consequent support_count_1 support_count_2 change", _any),
}


def is_ours(path: Path, writing: Collection[str] = ()) -> bool:
    """`writing` has the columns about to be written, which a program may have picked itself."""
    try:
        with path.open("rb") as file:
            start = file.read(ENOUGH)
        if start.startswith(b"PK"):
            return _is_our_workbook(path)
        text = start.decode(errors="replace").replace("\r\n", "\n")
        if re.fullmatch(r"\s*(\[\s*\]\s*)?", text) and len(start) < ENOUGH:
            return True  # nothing would be lost
        if PAGE_OR_SCRIPT.match(text):
            return True
        row = _first_of_parquet(path) if start.startswith(b"PAR1") else _first_of_text(text)
    except (OSError, ValueError, KeyError, csv.Error, duckdb.Error, zipfile.BadZipFile):
        return False
    sides = [row.get(name) for name in ("antecedent", "consequent", "items")]
    if not all(side is None or str(side).startswith("[") for side in sides):
        return False  # ours are lists
    if list(row) == list(writing) and row.keys() & NOT_IN_SALES:
        return True
    return any(
        row.keys() >= set(always.split()) and all(map(may_be, row.keys() - always.split()))
        for always, may_be in TABLES.values()
    )


def _first_of_text(text: str) -> dict[str, Any]:
    """The first row by column; None for each, if there is none."""
    if text.startswith("[\n\t{"):
        return dict(json.JSONDecoder().raw_decode(text, 3)[0])
    rows = csv.DictReader(io.StringIO(text))
    first = next(rows, {})
    return {name: first.get(name) for name in rows.fieldnames or ()}


def _first_of_parquet(path: Path) -> dict[str, Any]:
    with duckdb.connect() as connection:
        rows = connection.read_parquet(glob.escape(str(path)), hive_partitioning=False)
        first = rows.select("COLUMNS(*)::VARCHAR").limit(1).fetchall()
        return dict(
            zip(rows.columns, first[0] if first else [None] * len(rows.columns), strict=True)
        )


def _is_our_workbook(path: Path) -> bool:
    """One that someone has saved since, or added a sheet to, is theirs."""
    with zipfile.ZipFile(path) as workbook:
        sheets = [name for name in workbook.namelist() if name.startswith("xl/worksheets/sheet")]
        properties = workbook.read("docProps/core.xml")
    return len(sheets) == 1 and b"lastModifiedBy>sqlapriori<" in properties
