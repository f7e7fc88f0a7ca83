"""Turns each layout into rows of a basket and an item. An empty basket keeps a row, with NULL."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from ...errors import InputError
from ...options import Options
from ...render import Sql
from .. import cells
from ..choose import LAYOUTS, Choice
from ..names import factors, is_expression, mentioned
from ..rows import NUMERIC, Rows

ROW, QUANTITY = "sqlapriori_row", "sqlapriori_quantity"


@dataclass(frozen=True)
class Lines:
    """Rows in the long layout, and the names of their columns."""

    rows: Rows
    basket: tuple[str, ...]
    item: str
    quantity: str | None
    condition: str | None  # that a line meets if its item is kept
    aliases: Mapping[str, str] = field(default_factory=dict)  # of the product table's columns

    def described(self, name: str) -> str:
        """What the rows call a column: the product table's, if both have it."""
        return self.aliases.get(name, name)

    def own(self, name: str) -> str:
        """What the rows call a column: the source's, if both have it."""
        return name if name in self.rows.columns else self.described(name)

    def column(self, name: str, condition: Sql | None = None) -> Sql:
        [column], is_float = self.rows.quoted([name]), self.rows.columns.get(name) == "float"
        return self.rows.render("lines/column", column=column, is_float=is_float, only=condition)


def reshape(
    rows: Rows, choice: Choice, options: Options, extras: list[str], ranges: Mapping[str, Sql]
) -> Lines:
    """Each line takes along the `extras`, and the columns that the options use."""
    layout = LAYOUTS[choice.layout]
    if not layout.cell:
        return Lines(rows, choice.basket, choice.item[0], options.quantity, options.items_where)
    carried = _carried(rows, choice, options, extras)
    item = "sqlapriori_item" if "item" in map(str.lower, carried) else "item"
    kept = {"carried": rows.quoted(carried), "item": rows.quoted([item])[0]}
    context: dict[str, object] = kept | {"row": None if choice.basket else rows.quoted([ROW])[0]}
    context["keys"] = rows.quoted(choice.item)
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
        mark = rows.literals([choice.quantity_mark])[0]
        long = long.through("lines/quantities", item=kept["item"], mark=mark).stored("quantities")

    kinds = rows.runner.columns(long.sql) if rows.on_duckdb else {}
    if kinds.get(item) == "nested":
        raise InputError(f"{choice.item[0]!r} is a list of records. Name it alone with --item.")
    if rows.columns and not kinds:
        kinds = {name: rows.columns[name] for name in carried} | {item: "other", ROW: "integer"}
    untyped = rows.untyped | {item} if options.item_match == "loose" else rows.untyped
    long = Rows(rows.runner, long.sql, kinds, untyped, {}, long.rereadable, long.rereadable)
    quantity = QUANTITY if choice.quantity_mark else None
    return Lines(long, choice.basket or (ROW,), item, quantity, options.items_where)


def _carried(rows: Rows, choice: Choice, options: Options, extras: list[str]) -> list[str]:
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
    if options.by and not rows.columns and is_expression(options.by, []):
        raise InputError(f"An expression as --by needs --db in the {choice.layout} layout.")
    wanted = [*choice.basket, *extras, options.by, *mentioned(options.by, rows.columns)]
    wanted += [n for n in mentioned(options.items_where, rows.columns) if n not in choice.item]
    names = [name for name in wanted if name and (name in rows.columns or not rows.columns)]
    return list(dict.fromkeys(names))


def _list(rows: Rows, choice: Choice) -> Sql:
    [name], [column] = choice.item, rows.quoted(choice.item)
    kind = rows.columns.get(name, "list")
    if kind == "text" and rows.runner.dialect.name == "duckdb":
        [separator] = rows.literals([choice.separator])
        return rows.render("layouts/text_list", column=column, separator=separator)
    first = rows.first_rows([name], 100) if kind != "list" else []
    if any(cell and not cell.startswith(("[", "null")) for (cell,) in first):
        raise InputError(f"{name!r} does not hold lists. Choose another --item or --layout.")
    return column


def _cells(rows: Rows, choice: Choice, template: str, ranges: Mapping[str, Sql]) -> list[Sql]:
    """For each item column, the item that its cell stands for."""
    kinds = {name: rows.columns.get(name, "unknown") for name in choice.item}
    for name in (name for name in kinds if kinds[name] in ("list", "nested")):
        raise InputError(f"{name!r} holds lists or records. Mine it alone, as --layout list.")
    types = set(kinds.values())
    context = {
        "same_kind": "unknown" not in types and (len(types) == 1 or types <= set(NUMERIC)),
        "absent": _absent(rows, choice) if LAYOUTS[choice.layout].is_sparse else None,
        "present": rows.literals(choice.present),
        "words_for_no": rows.literals(word for word in cells.NO if "\\" not in word),
    }
    return [
        rows.render(
            template,
            cell=ranges.get(name) or rows.quoted([name])[0],
            title=rows.literals([rows.titles.get(name, name)])[0],
            prefix=rows.literals([f"{rows.titles.get(name, name)}="])[0],
            kind={"range" if name in ranges else kind: True},
            **context,
        )
        for name, kind in kinds.items()
    ]


def _absent(rows: Rows, choice: Choice) -> list[Sql] | None:
    """How the one-hot columns of text say no, where that is cheap to learn. Refuses other text."""
    texts = [name for name in choice.item if rows.columns.get(name) == "text"]
    if not texts:
        return None
    columns = rows.quoted(texts)
    first = rows.first_rows(texts, 20 if rows.on_duckdb else 1000)
    seen = {cell for row in first for cell in row if cell is not None}
    if rows.on_duckdb:
        seen = set(sorted(seen)[:4] or [""])
        found = rows.fetch("lines/flag_values", columns=columns, known=rows.literals(seen))
        seen |= {cell for (cell,) in found}
    yes = {word.lower() for word in choice.present}
    unknown = [cell for cell in seen if cells.flag(cell) is None and cell.lower() not in yes]
    # Beside the word that --present gives, the commonest other one means no.
    uses = Counter(chain(*first))
    for cell in sorted(unknown, key=lambda cell: (-uses[cell], cell))[bool(yes) :]:
        [counts] = rows.fetch("lines/holders", columns=columns, cell=rows.literals([cell])[0])
        raise InputError(
            f"The one-hot column {texts[counts.index(max(counts))]!r} holds {cell!r}, which is "
            "neither yes, no nor a quantity. Mend it, name the word for yes with --present, "
            "choose the columns with --item, or use --layout categorical."
        )
    absent = sorted(cell for cell in seen if not (cells.flag(cell) or cell.lower() in yes)) or [""]
    return rows.literals(absent) if rows.on_duckdb else None
