"""Joins the product table to the lines. A line whose product is missing from it stays."""

from dataclasses import replace
from typing import Any

from ..engines.runner import Runner
from ..errors import InputError
from ..options import Options
from ..render import Sql
from ..wording import choices
from .layouts import Long
from .names import ID, ITEM, factors, find, match, mentioned, says
from .rows import COUNTED_ROWS, NUMERIC, Rows


def join(
    runner: Runner, long: Long, products: Rows, item: str | None, options: Options, notes: list[str]
) -> Long:
    """`item` is the product table's column to mine, if it is known to be one."""
    dialect, own = runner.dialect, long.rows.columns
    pointer = _pointer(long, products, options)
    key = _key(products, pointer, options)
    item = item or long.item

    # A label or category is the product table's if it has one; any other column, the source's.
    wanted = [
        name
        for name in (options.label, *options.category)
        if name in products.columns or not products.columns
    ]
    if own:
        amounts = factors(options.value, [*own, *products.columns])
        wanted += [name for name in (item, options.by, *amounts) if name not in own]
    elif pointer != long.item:
        wanted.append(long.item)
    aliases = {name: f"sqlapriori_product_{n}" for n, name in enumerate(wanted, 1) if name}
    in_condition = mentioned(options.items_where, products.columns)
    columns = [(name, name) for name in in_condition if not find(name, own)] + [*aliases.items()]

    kinds = {own.get(pointer), products.columns.get(key)}
    # Which table has the condition's columns is for the engine to say, if we cannot look.
    condition = Sql(options.items_where) if options.items_where and not own else None
    context = {
        "products": products.sql,
        "key": dialect.identifier(key),
        "pointer": dialect.identifier(pointer),
        "columns": [tuple(map(dialect.identifier, pair)) for pair in columns],
        "as_text": len(kinds) > 1 and not kinds <= set(NUMERIC),
        "loose": options.item_match == "loose" and kinds == {"text"},
        "condition": condition,
    }
    if runner.live:
        notes += _check(runner, long.rows, key, context)
    else:
        runner.check("product_key", products=products.sql, key=context["key"])

    def joined(rows: Rows) -> Rows:
        return replace(
            rows.through(dialect.render("input/products", rows=rows.sql, **context)),
            columns={**own, **{new: products.columns[old] for old, new in columns}} if own else {},
            untyped=rows.untyped | {new for old, new in columns if old in products.untyped},
        )

    return replace(
        long,
        rows=joined(long.rows),
        whole=joined(long.whole),
        item=item if item in own or item == pointer else aliases[item],
        aliases=aliases,
        condition="sqlapriori_kept = 1" if condition else long.condition,
    )


def _pointer(long: Long, products: Rows, options: Options) -> str:
    """The lines' column that holds a product's key."""
    own, key = long.rows.columns, options.items_key or ""
    if options.layout != "long":
        return long.item
    if not own:
        describes = "name" in long.item.lower() or not (
            says(ITEM, long.item) or says(ID, long.item)
        )
        return key if says(ITEM, key) and describes else long.item
    same = find(key, own) if key else None
    if same and (says(ITEM, same) or (long.item not in own and same.lower() != "id")):
        return same
    if long.item in own:
        return long.item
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


def _check(runner: Runner, lines: Rows, key: str, context: dict[str, Any]) -> list[str]:
    """Refuse a key that repeats, and tell if the first lines have a product that is missing."""
    for (repeated,) in runner.fetch("input/repeated_key", **context):
        exact = ", or --item-match exact" if context["loose"] else ""
        raise InputError(
            f"{repeated!r} is on several rows of the product table, so {key!r} is not its key. "
            f"Remove the repeats, or give another --items-key{exact}."
        )
    first = runner.dialect.render("input/head", rows=lines.sql, limit=COUNTED_ROWS)
    joined = runner.dialect.render("input/products", rows=first, **context)
    [(missing,)] = runner.fetch("input/missing_product", rows=joined, **context)
    if missing is None:
        return []
    return [f"Some products, such as {missing!r}, are not in the product table's {key!r} column."]
