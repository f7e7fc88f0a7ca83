"""Joins the product table to the lines. A line whose product is missing from it stays."""

import shlex
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..columns import names
from ..columns.names import ID, ITEM, NAME, PRODUCTS, find, says
from ..columns.rows import NUMERIC, Rows
from ..engines.runner import Relation
from ..errors import Error, InputError
from ..options import Options
from ..render import Sql
from ..wording import choices
from .notices import FIRST_LINES
from .source import Lines


def join(lines: Lines, products: Rows, checks: bool = True) -> Lines:
    rows, own, options = lines.rows, lines.rows.columns, lines.options
    pointer = _pointer(lines, products)
    key = _key(products, pointer, options)
    item = lines.described_item or lines.item

    # A label or category is the product table's if it has one; any other column, the source's.
    named = (options.label, *options.category)
    wanted = [name for name in named if name in products.columns or not products.columns]
    if own:
        amounts = names.factors(options.value, [*own, *products.columns])
        by = [options.by] if options.by in products.columns else []
        wanted += [name for name in (item, *by, *amounts) if name not in own]
    elif pointer != lines.item:
        wanted.append(lines.item)
    aliases = {name: f"sqlapriori_product_{n}" for n, name in enumerate(wanted, 1) if name}
    in_sql = names.mentioned(options.items_where, products.columns)
    if options.by and names.is_expression(options.by, [*own, *products.columns]):
        in_sql += names.mentioned(options.by, products.columns)
    columns = [(name, name) for name in dict.fromkeys(in_sql) if not find(name, own)]
    columns += aliases.items()

    kinds = {own.get(pointer), products.columns.get(key)}
    # Which table has the condition's columns is for the engine to say, if we cannot look.
    condition = Sql(options.items_where) if options.items_where and not own else None
    context = {
        "products": products.sql,
        "key": key,
        "pointer": pointer,
        "columns": columns,
        "as_text": len(kinds) > 1 and not kinds <= set(NUMERIC),
        "loose": options.item_match == "loose" and kinds == {"text"},
        "condition": condition,
    }
    if checks:
        rows.notes.extend(_check(rows, pointer, key, context))
    joined = replace(
        rows.through("shaping/products", **context),
        columns={**own, **{new: products.columns[old] for old, new in columns}} if own else {},
        untyped=rows.untyped | {new for old, new in columns if old in products.untyped},
    )
    return replace(
        lines,
        rows=joined,
        item=item if item in own or item == pointer else aliases[item],
        aliases=aliases,
        condition="sqlapriori_kept = 1" if condition else None,
    )


def offer(lines: Lines, tables: list[Relation]) -> None:
    """If the items are ids and one other table names them, tell how to use it."""
    rows, options = lines.rows, lines.options
    are_ids = rows.columns.get(lines.item) == "integer" or says(ID, lines.item)
    if not (are_ids or lines.item.lower() == "sku") or rows.runner.dialect.name == "bigquery":
        return  # BigQuery bills each look
    others = [each for each in tables if not each.shown.startswith(f"{options.prefix}_")]
    others = [each for each in others if len(others) <= 10 or says(PRODUCTS, each.name)]
    found = []
    for table in [each for each in others if not each.is_view and each.shown != options.table][:10]:
        with suppress(Error):  # it may not be read, or its key repeats
            products = Rows.of_table(rows.runner, table)
            kinds = products.columns
            key = find(lines.item, kinds) or (says(PRODUCTS, table.name) and find("id", kinds))
            labels = [name for name in kinds if kinds[name] == "text" and says(NAME, name)]
            if key and labels:
                keyed = Options(layout=options.layout, items_key=key)
                trial = replace(lines, rows=replace(rows, notes=[]), options=keyed)
                if not join(trial, products).rows.notes:
                    found.append(["--items-table", table.shown, "--label", labels[0]])
    if len(found) == 1:
        rows.notes.append(f"To show the products' names, add {shlex.join(found[0])}")


def _pointer(lines: Lines, products: Rows) -> str:
    """The lines' column that holds a product's key."""
    own, key = lines.rows.columns, lines.options.items_key or ""
    if lines.options.layout != "long":
        return lines.item
    if not own:
        describes = "name" in lines.item.lower() or not (
            says(ITEM, lines.item) or says(ID, lines.item)
        )
        return key if says(ITEM, key) and describes else lines.item
    same = find(key, own) if key else None
    if same and (says(ITEM, same) or (lines.item not in own and same.lower() != "id")):
        return same
    if lines.item in own:
        return lines.item
    named = [name for name in own if says(ITEM, name)]
    found = [name for name in named if find(name, products.columns)] or named
    found = [name for name in found if says(ID, name)] or found
    if len(found) != 1:
        raise InputError(
            "It is not clear which column of the source points to the product table. Give it the "
            "name of that table's key, with --query or a view, and name it with --items-key."
        )
    return found[0]


def _key(products: Rows, pointer: str, options: Options) -> str:
    if options.items_key or not products.columns:
        return names.match("column", options.items_key or pointer, products.columns)
    if same := find(pointer, products.columns):
        return same
    others = [name for name in products.columns if name not in (options.label, *options.category)]
    likely = [name for name in others if name.lower() == "id" or says(ITEM, name)] or others
    if says(ID, pointer):
        likely = [name for name in likely if says(ID, name)] or likely
    if len(likely) == 1:
        return likely[0]
    keys = [["--items-key", name] for name in likely or products.columns]
    raise choices("which column is the product table's key", keys)


def _check(rows: Rows, pointer: str, key: str, context: dict[str, Any]) -> list[str]:
    """Refuse a key that repeats, and tell if the first lines have a product that is missing."""
    if not rows.runner.live:
        rows.runner.check("product_key", products=context["products"], key=rows.quoted(key))
    for (repeated,) in rows.fetch("shaping/repeated_key", **context):
        exact = ", or --item-match exact" if context["loose"] else ""
        raise InputError(
            f"{repeated!r} is on several rows of the product table, so {key!r} is not its key. "
            f"Remove the repeats, or give another --items-key{exact}."
        )
    joined = rows.first(FIRST_LINES, [pointer]).through("shaping/products", **context)
    return [
        f"Some products, such as {missing!r}, are not in the product table's {key!r} column."
        for (missing,) in joined.fetch("shaping/missing_product", **context)
        if missing is not None
    ]
