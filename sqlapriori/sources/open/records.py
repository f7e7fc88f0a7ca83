"""Spreads a column of records, such as [{"sku": "tea", "qty": 2}], into a row for each record."""

import re
from dataclasses import replace

from ...options import Options
from ..names import BASKET, ITEM, find, says
from ..rows import Rows


def spread(rows: Rows, options: Options) -> tuple[Rows, Options]:
    """The records' fields become columns, and then the rows are in the long layout."""
    given = [own for name in options.item if (own := find(name, rows.columns))]
    names = given or [name for name in rows.columns if says(ITEM, name)] or list(rows.columns)[:30]
    may_be = rows.on_duckdb and not given[1:] and options.layout in (None, "long", "list")
    if len(found := [name for name in names if may_be and _holds_records(rows, name)]) != 1:
        return rows, options
    [column] = rows.identifiers(found)
    is_named = find("basket", rows.columns) or any(says(BASKET, name) for name in rows.columns)
    is_text = rows.columns[found[0]] == "text"
    records = rows.through("open/records", column=column, is_text=is_text, numbered=not is_named)
    records = records.stored("records")
    keys = {
        key: f"record.{key}" if find(key, rows.columns) else key
        for (key,) in records.fetch("open/record_keys")
    }
    fields = list(zip(rows.literals(keys), rows.identifiers(keys.values()), strict=True))
    lines = records.through("open/record_fields", fields=fields).stored("record_lines")
    lines = replace(
        lines, columns=rows.runner.columns(lines.sql), untyped=rows.untyped | {*keys.values()}
    )
    return lines, replace(options, layout="long", item=() if given else options.item)


def _holds_records(rows: Rows, name: str) -> bool:
    column, kind = rows.identifier(name), rows.columns[name]
    if kind == "list":
        return "nested" in rows.runner.columns(rows.render("open/elements", column=column)).values()
    first = rows.first_rows([name], 20) if rows.local and kind == "text" else []
    return any(re.match(r"""\[\s*\{\s*["'].*?["']\s*:""", cell or "") for (cell,) in first)
