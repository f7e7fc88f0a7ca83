"""Joins the product table to the lines. A line whose product is missing from it stays."""

import shlex
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...errors import Error, InputError
from ...options import Options
from ...render import Sql
from ...wording import choices
from ..names import ID, ITEM, NAME, PRODUCTS, factors, find, is_expression, match, mentioned, says
from ..open.tables import of_table
from ..rows import NUMERIC, Rows
from .notices import FIRST_LINES
from .reshaping import Lines


def join(
    lines: Lines,
    products: Rows,
    described: tuple[str, ...],
    options: Options,
    notes: list[str] | None,
) -> Lines:
    """`described` is the product table's column to mine, if any.

    Without `notes`, the product table has been checked already.
    """
    rows, own = lines.rows, lines.rows.columns
    pointer = _pointer(lines, products, options)
    key = _key(products, pointer, options)
    item = described[0] if described else lines.item

    # A label or category is the product table's if it has one; any other column, the source's.
    named = (options.label, *options.category)
    wanted = [name for name in named if name in products.columns or not products.columns]
    if own:
        amounts = factors(options.value, [*own, *products.columns])
        by = [options.by] if options.by in products.columns else []
        wanted += [name for name in (item, *by, *amounts) if name not in own]
    elif pointer != lines.item:
        wanted.append(lines.item)
    aliases = {name: f"sqlapriori_product_{n}" for n, name in enumerate(wanted, 1) if name}
    in_sql = mentioned(options.items_where, products.columns)
    if options.by and is_expression(options.by, [*own, *products.columns]):
        in_sql += mentioned(options.by, products.columns)
    columns = [(name, name) for name in dict.fromkeys(in_sql) if not find(name, own)]
    columns += aliases.items()

    kinds = {own.get(pointer), products.columns.get(key)}
    # Which table has the condition's columns is for the engine to say, if we cannot look.
    condition = Sql(options.items_where) if options.items_where and not own else None
    context = {
        "products": products.sql,
        "key": rows.identifier(key),
        "pointer": rows.identifier(pointer),
        "columns": list(map(rows.identifiers, columns)),
        "as_text": len(kinds) > 1 and not kinds <= set(NUMERIC),
        "loose": options.item_match == "loose" and kinds == {"text"},
        "condition": condition,
    }
    if notes is not None:
        notes += _check(rows, pointer, key, context)
    joined = replace(
        rows.through("lines/products", **context),
        columns={**own, **{new: products.columns[old] for old, new in columns}} if own else {},
        untyped=rows.untyped | {new for old, new in columns if old in products.untyped},
    )
    return replace(
        lines,
        rows=joined,
        item=item if item in own or item == pointer else aliases[item],
        aliases=aliases,
        condition="sqlapriori_kept = 1" if condition else lines.condition,
    )


def offer(lines: Lines, options: Options) -> list[str]:
    """If the items are ids and one other table names them, a note on how to use it."""
    runner, kind = lines.rows.runner, lines.rows.columns.get(lines.item)
    are_ids = kind == "integer" or says(ID, lines.item) or lines.item.lower() == "sku"
    if not (options.table and are_ids) or runner.dialect.name == "bigquery":  # it bills each look
        return []
    others = [each for each in runner.relations() if each.shown != options.table]
    others = [each for each in others if len(others) < 10 or says(PRODUCTS, each.name)]
    found = []
    for table in [each for each in others if not each.is_view][:10]:
        with suppress(Error):  # it may not be read, or its key repeats
            products = of_table(runner, table)
            kinds = products.columns
            problems: list[str] = []
            key = find(lines.item, kinds) or (says(PRODUCTS, table.name) and find("id", kinds))
            names = [name for name in kinds if kinds[name] == "text" and says(NAME, name)]
            if key and names:
                join(lines, products, (), Options(layout=options.layout, items_key=key), problems)
                found += [] if problems else [["--items-table", table.shown, "--label", names[0]]]
    return [f"To show the products' names, add {shlex.join(found[0])}"] if len(found) == 1 else []


def _pointer(lines: Lines, products: Rows, options: Options) -> str:
    """The lines' column that holds a product's key."""
    own, key = lines.rows.columns, options.items_key or ""
    if options.layout != "long":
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
        return match("column", options.items_key or pointer, products.columns)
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
        rows.runner.check("product_key", products=context["products"], key=context["key"])
    for (repeated,) in rows.fetch("lines/repeated_key", **context):
        exact = ", or --item-match exact" if context["loose"] else ""
        raise InputError(
            f"{repeated!r} is on several rows of the product table, so {key!r} is not its key. "
            f"Remove the repeats, or give another --items-key{exact}."
        )
    joined = rows.first(FIRST_LINES, [pointer]).through("lines/products", **context)
    return [
        f"Some products, such as {missing!r}, are not in the product table's {key!r} column."
        for (missing,) in joined.fetch("lines/missing_product", **context)
        if missing is not None
    ]
