"""--target: a column's value is an item of its basket, such as churned=yes, in any layout."""

from dataclasses import replace

from ..render import Sql
from .source import Lines, Source


def add(source: Source, lines: Lines) -> Source:
    """Each line comes twice: for its own item, and for its value of the target."""
    options = lines.options
    if not options.target:
        return source
    rows = replace(lines.rows, sql=source.rows)
    source = replace(source, target_prefix=rows.literal(f"{options.target}="))
    if options.layout == "categorical":  # where it is one of the item columns
        return source

    def own(value: Sql, target: Sql | None = None) -> Sql:
        prefix = source.target_prefix
        return rows.render("shaping/own_or_target", own=value, target=target, prefix=prefix)

    return replace(
        source,
        rows=rows.render("shaping/twice"),
        item=own(source.item, rows.column(options.target)),
        label=source.label and own(source.label),
        value=source.value and own(source.value),
        categories=tuple(replace(each, column=own(each.column)) for each in source.categories),
        rereadable=False,
    )
