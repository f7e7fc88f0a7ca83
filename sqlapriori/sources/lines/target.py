"""--target: a column's value is an item of its basket, such as churned=yes, in any layout."""

from dataclasses import replace

from ...options import Options
from ...render import Sql
from ..source import Source
from .reshaping import Lines


def add(source: Source, lines: Lines, options: Options) -> Source:
    """Each line comes twice: for its own item, and for its value of the target."""
    if not options.target:
        return source
    rows = replace(lines.rows, sql=source.rows)
    source = replace(source, target_prefix=rows.literal(f"{options.target}="))
    if options.layout == "categorical":  # where it is one of the item columns
        return source

    def own(value: Sql, target: Sql | None = None) -> Sql:
        prefix = source.target_prefix
        return rows.render("lines/own_or_target", own=value, target=target, prefix=prefix)

    return replace(
        source,
        rows=rows.render("lines/twice"),
        item=own(source.item, lines.column(options.target)),
        label=source.label and own(source.label),
        value=source.value and own(source.value),
        categories=tuple(replace(each, column=own(each.column)) for each in source.categories),
        rereadable=False,
    )
