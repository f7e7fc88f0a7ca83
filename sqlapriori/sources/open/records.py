"""Spreads a column of records, such as [{"sku": "tea", "qty": 2}], into a row for each record."""

import re
from dataclasses import replace

from ...columns.names import BASKET, ITEM, find, says
from ...columns.rows import Rows
from ...options import Options

AS_JSON = r"""\[\s*\{\s*["'].*?["']\s*:"""
AS_FIELDS = r"(\w+:[^|;]*\|)+(quantity|qty):"  # name:tea|quantity:2;name:jam|quantity:1


def spread(rows: Rows, options: Options) -> tuple[Rows, Options]:
    """The records' fields become columns, and then the rows are in the long layout."""
    given = [own for name in options.item if (own := find(name, rows.columns))]
    names = given or [name for name in rows.columns if says(ITEM, name)] or list(rows.columns)[:30]
    may_be = rows.on_duckdb and not given[1:] and options.layout in (None, "long", "list")
    if len(found := [name for name in names if may_be and _holds_records(rows, name)]) != 1:
        return rows, options
    [column] = found
    is_named = find("basket", rows.columns) or any(says(BASKET, name) for name in rows.columns)
    is_text = rows.columns[column] == "text"
    records = rows.through("open/records", column=column, is_text=is_text, numbered=not is_named)
    records = records.stored("records")
    keys = {
        key: f"record.{key}" if find(key, rows.columns) else key
        for (key,) in records.fetch("open/record_keys")
    }
    fields = list(zip(rows.literals(keys), keys.values(), strict=True))
    lines = records.changed("open/record_fields", fields=fields).stored("record_lines")
    lines = replace(lines, untyped=rows.untyped | {*keys.values()})
    options = replace(options, item=() if given else options.item)
    # A row may only wrap its records, as a web shop's {"orders": [...]} does. Then it is no basket.
    are_orders = any(says(ITEM, key) and _starts_with(lines, keys[key], r"\[") for key in keys)
    have_ids = any(says(BASKET, key) for key in keys)
    if not is_named and (are_orders or (have_ids and not rows.first_rows([column], 2)[1:])):
        lines = lines.changed("open/unnumbered")
    return spread(lines, options) if are_orders else (lines, replace(options, layout="long"))


def _holds_records(rows: Rows, name: str) -> bool:
    if (kind := rows.columns[name]) == "list":
        return "nested" in rows.changed("open/elements", column=name).columns.values()
    return rows.local and kind == "text" and _starts_with(rows, name, f"{AS_JSON}|{AS_FIELDS}")


def _starts_with(rows: Rows, name: str, pattern: str) -> bool:
    return any(re.match(pattern, cell or "") for (cell,) in rows.first_rows([name], 20))
