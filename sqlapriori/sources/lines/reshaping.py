"""Turns each layout into rows of a basket and an item. An empty basket keeps a row, with NULL."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ...columns import cells
from ...columns.names import factors
from ...columns.rows import NUMERIC, Rows, need_duckdb
from ...errors import InputError
from ...options import Options
from ...render import Sql
from ...shaping import Lines
from ..choose import LAYOUTS, Choice
from . import flags

ROW, QUANTITY = "sqlapriori_row", "sqlapriori_quantity"


def reshape(
    rows: Rows, choice: Choice, options: Options, used: list[str], ranges: Mapping[str, Sql]
) -> Lines:
    """Each line takes along the columns that are `used`."""
    layout = LAYOUTS[choice.layout]
    described = next((name for name in options.item if name not in (rows.columns or [name])), None)
    if not layout.cell:
        return Lines(rows, options, choice.basket, choice.item[0], options.quantity, described)
    carried = _carried(rows, choice, options, used)
    item = "sqlapriori_item" if "item" in map(str.lower, carried) else "item"
    row = None if choice.basket else ROW
    context = {"carried": carried, "item": item, "keys": choice.item, "row": row}
    unnests = rows.runner.dialect.name == "duckdb"  # in one pass, which is faster
    if layout.has_names and len(choice.item) == 1:
        is_json = rows.columns.get(choice.item[0]) == "text"
        template = "lines/unnested" if unnests else "lines/list"
        long = rows.through(template, items=_list(rows, choice), is_json=is_json, **context)
    else:
        template = "lines/wide_unnested" if unnests else "lines/wide"
        items = _cells(rows, choice, layout.cell, ranges)
        long = rows.through(template, cells=items, sparse=layout.is_sparse, **context)
    if choice.quantity_mark:
        mark = rows.literal(choice.quantity_mark)
        long = long.through("lines/quantities", item=item, mark=mark).stored("quantities")
        rows.notes.append("The number beside an item is its quantity, and no part of its name.")

    kinds = rows.runner.columns(long.sql) if rows.on_duckdb else {}
    if kinds.get(item) == "nested":
        raise InputError(f"{choice.item[0]!r} is a list of records. Name it alone with --item.")
    if rows.columns and not kinds:
        kinds = {name: rows.columns[name] for name in carried} | {item: "other", ROW: "integer"}
    untyped = rows.untyped | {item} if options.item_match == "loose" else rows.untyped
    long = replace(long, columns=kinds, untyped=untyped, local=long.rereadable, in_order=False)
    quantity = QUANTITY if choice.quantity_mark else None
    return Lines(long, options, choice.basket or (ROW,), item, quantity, described)


def _carried(rows: Rows, choice: Choice, options: Options, used: list[str]) -> list[str]:
    own_value = rows.columns.keys() & factors(options.value, rows.columns)
    if options.value and (own_value or not options.items_table):
        raise InputError(
            f"--value needs an amount for each item, and the {choice.layout} layout has none. "
            "Name a price column of an --items-table."
        )
    if not options.items_table and (options.label or options.category):
        raise InputError(
            f"In the {choice.layout} layout a row has several items, so --label and --category "
            "must come from an --items-table."
        )
    wanted = dict.fromkeys([*choice.basket, *used])
    return [name for name in wanted if name in rows.columns or not rows.columns]


def _list(rows: Rows, choice: Choice) -> Sql | str:
    [name] = choice.item
    kind = rows.columns.get(name, "list")
    if kind == "text" and rows.runner.dialect.name == "duckdb":
        cell, separator = _unless_null(rows, name), choice.separator
        context = {"separator": rows.literal(separator), "is_long": len(separator) > 1}
        return rows.render("layouts/text_list", cell=cell, **context)
    first = rows.first_rows([name], 100) if kind != "list" else []
    if any(cell and not re.match(r"\[(?!\s*\{)|null", cell) for (cell,) in first):
        if kind == "text":
            remedy = "Split it in a --query or, if each cell is one item, add --layout long."
            need_duckdb(rows.runner, f"Splitting {name!r}, which is no JSON list of items,", remedy)
        raise InputError(f"{name!r} does not hold lists. Choose another --item or --layout.")
    return name


def _cells(rows: Rows, choice: Choice, template: str, ranges: Mapping[str, Sql]) -> list[Sql]:
    """For each item column, the item that its cell stands for."""
    kinds = {name: rows.columns.get(name, "unknown") for name in choice.item}
    for name in (name for name in kinds if kinds[name] in ("list", "nested")):
        raise InputError(f"{name!r} holds lists or records. Mine it alone, as --layout list.")
    types, has_names = set(kinds.values()), LAYOUTS[choice.layout].has_names
    context = {
        "same_kind": "unknown" not in types and (len(types) == 1 or types <= set(NUMERIC)),
        "absent": flags.absent(rows, choice) if LAYOUTS[choice.layout].is_sparse else None,
        "present": rows.literals(choice.present),
        "words_for_no": rows.literals(word for word in cells.NO if "\\" not in word),
    }
    return [
        rows.render(
            template,
            cell=_unless_null(rows, name) if has_names else ranges.get(name, name),
            title=rows.literal(rows.titles.get(name, name)),
            prefix=rows.literal(f"{rows.titles.get(name, name)}="),
            kind={"range" if name in ranges else kind: True},
            **context,
        )
        for name, kind in kinds.items()
    ]


def _unless_null(rows: Rows, name: str) -> Sql | str:
    """The cell, unless it is a text file's word for an empty one."""
    if name not in rows.untyped:
        return name
    return rows.render("columns/known", column=name, missing=rows.literals(cells.NULL_WORDS))
