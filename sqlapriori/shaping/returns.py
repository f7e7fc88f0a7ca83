"""Returns are no purchases: an item is in a basket when its quantities there sum above zero."""

from dataclasses import replace

from ..columns import cells, conversions
from ..columns.names import QUANTITY, says
from ..columns.rows import NUMERIC, Rows
from ..errors import InputError
from ..options import Options
from ..wording import counted
from .source import Lines, Source


def quantity_column(rows: Rows, options: Options) -> str | None:
    """The column that --quantity names, else the one that is plainly so named."""
    if name := options.quantity:
        if options.layout != "long":
            raise InputError(f"--quantity needs a row for each item. Drop it for {options.layout}.")
        if rows.columns.get(name) not in ("other", None) and not _holds_numbers(rows, name):
            raise InputError(f"--quantity needs a column of numbers, and {name!r} is not one.")
        return name
    if options.keep_returns or options.layout != "long":
        return None
    named = [
        n for n in rows.columns if says(QUANTITY, n) and n not in options.basket + options.item
    ]
    if not rows.runner.live:  # an export was told of a text column, if it is one of numbers
        named = [name for name in named if rows.columns[name] in NUMERIC]
    return next((name for name in sorted(named, key=len) if _holds_numbers(rows, name)), None)


def _holds_numbers(rows: Rows, name: str) -> bool:
    if rows.columns[name] != "text":
        return rows.columns[name] in NUMERIC
    first = rows.first_rows([name], 1000)
    filled = [cell for (cell,) in first if cell and cell.strip().lower() not in cells.MISSING]
    strays = sum(not cells.AMOUNT.fullmatch(cell) for cell in filled)
    return 2 * strays <= len(filled) if rows.on_duckdb else not strays


def leave_out(source: Source, lines: Lines) -> Source:
    """The source without the lines of what was not bought. Only pairs with a return are netted."""
    rows, runner, options = lines.rows, lines.rows.runner, lines.options
    if not (name := lines.quantity) or options.keep_returns:
        return source
    is_text = rows.columns.get(name) == "text"
    quantity = rows.column(name)
    # Where a row is a basket, one without an item still counts.
    context = {"source": source, "needs_item": options.layout == "long"}
    context["suspect"] = rows.render("shaping/may_be_return", quantity=quantity, is_text=is_text)
    if runner.live and not rows.fetch("shaping/first_return", **context):
        return source
    if rows.on_duckdb and not rows.local:  # a view or a query is not worked out three more times
        rows = rows.stored("rows_with_returns")
        context["source"] = source = replace(source, rows=rows.sql, rereadable=True)
    if is_text and rows.on_duckdb:
        found = conversions.numbers(rows, name)
        has_sign = found.stray and "holds '-" in found.stray  # other text counts as bought
        found = found if has_sign else replace(found, stray=None)
        quantity = found.checked("Mend the file, or add --keep-returns.")
    elif is_text:
        quantity = rows.render("shaping/portable_number", column=quantity)
    netted = runner.copy_source(
        "returned_lines", "input/shaping/returned_lines", quantity=quantity, **context
    )
    returns = runner.make("returns", "input/shaping/returns", lines=netted, **context)
    for (count,) in rows.fetch("shaping/return_count", returns=returns):
        if count:
            rows.notes.append(
                f"Left out {counted(int(count), 'line')} of returns, where an item's "
                f"{options.quantity or 'quantity'} in a basket sums to zero or less, and any "
                "basket with nothing else. To count them, add --keep-returns"
            )
    return replace(source, rows=rows.render("shaping/bought", returns=returns, **context))
