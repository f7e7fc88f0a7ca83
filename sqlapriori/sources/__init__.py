"""Turns the user's table, view or query into rows of baskets and items."""

from dataclasses import replace

from ..engines.runner import Kind, Relation, Runner
from ..errors import InputError
from ..options import Options
from ..render import Sql
from . import infer
from .names import match
from .source import Category, Reading, Source

__all__ = ["Reading", "Source", "read"]


def read(runner: Runner, options: Options) -> Reading:
    dialect = runner.dialect
    table = None
    if options.query:
        whole = Sql(f"(\n{options.query.strip().rstrip(';')}\n) AS source")
    else:
        table = named(runner, options.table) if options.table else infer.find_table(runner, options)
        whole = Sql(f"{table.sql} AS source")
        options = replace(options, table=table.shown)
    rows = whole
    if options.where:
        rows = dialect.render("input/where", rows=whole, condition=Sql(options.where))
    own = runner.columns(rows)
    products = named(runner, options.items_table).sql if options.items_table else None
    kinds = (runner.columns(products) if products else {}) | own

    def column(name: str | None) -> str | None:
        return name and match("column", name, kinds)

    if not runner.live and not (options.basket and options.item):
        raise InputError("Without --db, name the columns with --basket and --item.")

    options = replace(
        options,
        basket=tuple(match("column", name, own) for name in options.basket),
        item=tuple(match("column", name, kinds) for name in options.item),
        category=tuple(match("column", name, kinds) for name in options.category),
        label=column(options.label),
        by=column(options.by),
        value=column(options.value),
    )
    if len(options.item) > 1:
        raise InputError("The long layout has one item column. Give --item once.")
    if not (options.basket and options.item):
        basket, item = infer.find_columns(runner, rows, own, options)
        options = replace(options, basket=basket, item=(item,))
    [item] = options.item
    if item in options.basket:
        raise InputError(f"{item!r} cannot be both --basket and --item.")
    if products:
        whole, rows = (
            join_products(runner, each, own, products, options) for each in (whole, rows)
        )
    options = replace(options, layout="long", category=narrowest_first(runner, rows, options))

    def quoted(name: str | None) -> Sql | None:
        return dialect.identifier(name) if name else None

    source = Source(
        rows=rows,
        basket=tuple(map(dialect.identifier, options.basket)),
        item=dialect.render(
            "input/item",
            column=quoted(item),
            is_float=kinds.get(item) == "float",
            condition=Sql(options.items_where) if options.items_where else None,
        ),
        segment=quoted(options.by),
        label=quoted(options.label),
        categories=tuple(
            Category(dialect.identifier(name), dialect.literal(f"{name}="))
            for name in options.category
        ),
        value=quoted(options.value),
        before_where=whole if options.where else None,
        steady=bool(runner.steady and table and not table.is_view)
        and not (options.where or options.items_where or products),
    )
    return Reading(source, options, [])


def named(runner: Runner, name: str) -> Relation:
    """The table with this literal name, else the one it names with a schema."""
    if not runner.live:
        return Relation("", name, runner.dialect.identifier(*name.split(".")))
    relations = runner.relations()
    known = {f"{each.schema}.{each.name}": each for each in relations if "." in name}
    known |= {each.shown: each for each in relations if not each.in_default_schema}
    known |= {each.name: each for each in relations if each.in_default_schema}
    return known[match("table", name, known)]


def join_products(
    runner: Runner, rows: Sql, own: dict[str, Kind], products: Sql, options: Options
) -> Sql:
    quote = runner.dialect.identifier
    columns = runner.columns(products)
    key = match("column", options.items_key or options.item[0], columns)
    for (repeated,) in runner.fetch("input/repeated_key", products=products, key=quote(key)):
        raise InputError(f"{repeated!r} is on several rows of the product table. Fix --items-key.")
    reference = key if key in own and key.lower() != "id" else options.item[0]
    return runner.dialect.render(
        "input/products",
        rows=rows,
        products=products,
        columns=[quote(name) for name in columns if name not in own],
        key=quote(key),
        reference=quote(reference),
    )


def narrowest_first(runner: Runner, rows: Sql, options: Options) -> tuple[str, ...]:
    if len(options.category) < 2 or not runner.live:
        return options.category
    shares = infer._distinct_shares(runner, rows, list(options.category))
    return tuple(sorted(options.category, key=lambda name: -shares[name]))
