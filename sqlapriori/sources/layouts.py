"""Turns each layout into rows of a basket and an item. An empty basket keeps a row, with NULL."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..errors import InputError
from ..options import Options
from ..render import Sql
from . import cells
from .names import factors, mentioned
from .rows import Rows, Sample, is_duckdb, quoted

ROW = "sqlapriori_row"


@dataclass(frozen=True)
class Long:
    """Rows in the long layout, before and after --where, and the names of their columns."""

    rows: Rows
    whole: Rows
    basket: tuple[str, ...]
    item: str
    condition: str | None  # that a line meets if its item is kept
    aliases: Mapping[str, str] = field(default_factory=dict)  # of the product table's columns

    def named(self, name: str) -> str:
        """What the rows call a column that an option names."""
        return self.aliases.get(name, name)


def lengthen(sample: Sample, rows: Rows, options: Options) -> Long:
    """`rows` are those of the sample's that --where keeps."""
    runner, whole = sample.runner, sample.rows
    if options.layout == "long":
        return Long(rows, whole, options.basket, options.item[0], options.items_where)
    own_value = rows.columns.keys() & factors(options.value, rows.columns)
    if options.value and (own_value or not options.items_table):
        raise InputError(
            f"--value needs an amount for each item, and the {options.layout} layout has none. "
            "Name a price column of an --items-table."
        )
    carried = _carried(rows, options)
    item = "sqlapriori_item" if "item" in map(str.lower, carried) else "item"
    template, context = _reshaping(sample, options)
    context |= {"carried": quoted(runner, carried), "item": runner.dialect.identifier(item)}
    context["row"] = None if options.basket else runner.dialect.identifier(ROW)

    def reshaped(each: Rows) -> Rows:
        sql = runner.dialect.render(template, rows=each.sql, **context)
        kinds = runner.columns(sql) if is_duckdb(runner) else {}
        if kinds.get(item) == "nested":
            raise InputError(
                f"{options.item[0]!r} is a list of records. Pick the field that names the item "
                "with --query, as in: SELECT [each.sku FOR each IN items] AS items FROM ..."
            )
        if rows.columns and not kinds:
            kinds = {name: rows.columns[name] for name in carried} | {item: "other", ROW: "integer"}
        untyped = rows.untyped | {item} if options.item_match == "loose" else rows.untyped
        long = Rows(sql, kinds, untyped)
        if each is rows and options.item_match == "loose":  # which reads them again
            table = runner.make("long", "use/all", table=sql)
            return replace(long, sql=Sql(f"{table} AS source"), local=True, steady=True)
        return long

    long = reshaped(rows)
    whole = reshaped(whole) if options.where else long
    return Long(long, whole, options.basket or (ROW,), item, options.items_where)


def _carried(rows: Rows, options: Options) -> list[str]:
    """The columns that each of a row's items takes along."""
    wanted = [*options.basket, options.by]
    if not options.items_table and (options.label or options.category):
        raise InputError(
            f"In the {options.layout} layout a row has several items, so --label and --category "
            "must come from an --items-table."
        )
    wanted += [n for n in mentioned(options.items_where, rows.columns) if n not in options.item]
    names = [name for name in wanted if name and (name in rows.columns or not rows.columns)]
    return list(dict.fromkeys(names))


def _reshaping(sample: Sample, options: Options) -> tuple[str, dict[str, object]]:
    """The template for the layout, and what it needs to know of the item columns."""
    runner, rows = sample.runner, sample.rows
    dialect = runner.dialect
    fast = dialect.name == "duckdb"
    first = options.item[0]
    if options.layout in ("list", "lines") and len(options.item) == 1:
        items = dialect.identifier(first)
        kind = rows.columns.get(first, "list")
        if kind == "text" and fast:
            mark = dialect.literal(cells.separator(sample.values[first]) or ",")
            items = dialect.render("input/text_list", column=items, separator=mark)
        elif kind != "list" and not all(map(cells.is_json_list, sample.values.get(first, []))):
            raise InputError(f"{first!r} does not hold lists. Choose another --item or --layout.")
        return "input/unnested" if fast else "input/list", {"items": items}

    for name in options.item:
        if rows.columns.get(name) in ("list", "nested"):
            raise InputError(f"{name!r} holds lists or records. Mine it alone, as --layout list.")
    onehot = options.layout == "onehot"
    same_kind = len({rows.columns.get(name) for name in options.item}) == 1
    columns = [
        {
            "name": dialect.identifier(name),
            "title": dialect.literal(rows.titles.get(name, name) + ("" if onehot else "=")),
            str(rows.columns.get(name, "unknown")): True,
        }
        for name in options.item
    ]
    context = {
        "columns": columns,
        "onehot": onehot,
        "categorical": options.layout == "categorical",
        "same_kind": same_kind and bool(rows.columns),
        "absent": _absent(sample, options) if onehot else None,
        "words_for_no": [dialect.literal(word) for word in cells.NO if "\\" not in word],
    }
    return "input/wide_unnested" if fast else "input/wide", context


def _absent(sample: Sample, options: Options) -> list[Sql] | None:
    """How the one-hot columns of text say no, where that is cheap to learn. Refuses other text."""
    runner, rows = sample.runner, sample.rows
    texts = [name for name in options.item if rows.columns.get(name) == "text"]
    if not texts or not runner.live:
        return None
    seen = {cell for name in texts for cell in set(sample.values[name]) if cell is not None}
    if is_duckdb(runner):
        known = list(map(runner.dialect.literal, sorted(seen)[:4] or [""]))
        found = runner.fetch(
            "input/flag_values", rows=rows.sql, columns=quoted(runner, texts), known=known
        )
        seen = {cell for (cell,) in found}.union(seen or [""])
    for cell in sorted(seen):
        if cells.flag(cell) is None:
            raise InputError(
                f"A one-hot column holds {cell!r}, which is neither yes, no nor a quantity. Mend "
                "it, choose the columns with --item, or use --layout categorical."
            )
    absent = sorted({cell for cell in seen if not cells.flag(cell)}) or [""]
    return list(map(runner.dialect.literal, absent)) if is_duckdb(runner) else None
