"""--bin: a number's ranges as items, such as age=18..35, which holds 18 and not 35."""

import shlex
from bisect import bisect_right
from contextlib import suppress
from dataclasses import replace
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise

from ..columns import cells, conversions
from ..columns.names import bins, find
from ..columns.rows import NUMERIC, Rows
from ..errors import InputError
from ..options import Options
from ..render import Sql
from ..wording import listed, repeated

OFF = "none"  # keeps a column's values as they are


def ranged(options: Options, item: str) -> str:
    """The item that a run with these options makes of one such as age=27."""
    name, _, value = (part.strip() for part in item.rpartition("="))
    specs = bins(options.bin, [name])
    column = find(name, specs)
    if not column or specs[column] == OFF or not cells.NUMBER.fullmatch(value):
        return item
    edges = _edges(column, specs[column])
    return f"{column}={_names(edges)[bisect_right(edges, Decimal(value.replace(',', '.')))]}"


def make(rows: Rows, numbers: tuple[str, ...], options: Options) -> tuple[dict[str, Sql], Options]:
    """For each column with ranges, a row's range; and the options, with the edges.

    The `numbers` are columns that may get ranges unasked.
    """
    specs = bins(options.bin, rows.columns)
    if specs and options.layout != "categorical":
        raise InputError("--bin is for a table of records. Add --layout categorical, or drop it.")
    specs |= dict.fromkeys(_unasked(rows, [n for n in numbers if n not in specs]), "")
    ranges = {}
    for name, spec in specs.items():
        if spec != OFF:
            value, is_count = _number(rows, name), not spec or spec.isdigit()
            edges = (
                _quantiles(rows, name, value, int(spec or 4)) if is_count else _edges(name, spec)
            )
            limits, names = [Sql(f"{edge:f}") for edge in edges], rows.literals(_names(edges))
            ranges[name] = rows.render("shaping/range", value=value, edges=limits, names=names)
            specs[name] = ",".join(map(str, limits)) + "," * (len(edges) == 1)  # so it is no count
    return ranges, replace(options, bin=tuple(f"{name}={spec}" for name, spec in specs.items()))


def _unasked(rows: Rows, names: list[str]) -> list[str]:
    """Of the numbers with many values, those with fractions. The others get an offer."""
    values = {}
    for name in names:
        with suppress(InputError):  # some of its cells are no numbers
            values[name] = _number(rows, name)
    fractions: list[str] = []
    whole: list[str] = []
    for row in rows.fetch("shaping/spreads", values=list(values.values())) if values else []:
        many = [
            name for name, count in zip(values, row[::2], strict=True) if count > cells.MANY_VALUES
        ]
        fractions = [n for n, count in zip(values, row[1::2], strict=True) if count and n in many]
        whole = [name for name in many if name not in fractions]
    if fractions:
        rows.notes.append(f"Took {listed(fractions)} by quartiles. Choose other ranges with --bin.")
    if whole:
        pasted = shlex.join(repeated("--bin", whole))
        rows.notes.append(
            f"Each number in {listed(whole)} is its own item. For ranges, add {pasted}"
        )
    return fractions


def _number(rows: Rows, name: str) -> Sql:
    kind = rows.columns.get(name, "other")
    if kind == "text" and rows.on_duckdb:
        return conversions.numbers(rows, name).checked("--bin needs numbers: mend the file.")
    if kind not in (*NUMERIC, "other"):
        raise InputError(f"--bin needs a column of numbers, and {name!r} is not one.")
    return rows.column(name)


def _edges(name: str, spec: str) -> list[Decimal]:
    parts = [part.strip() for part in spec.removesuffix(",").split(",")]
    if not all(map(cells.NUMBER.fullmatch, parts)):
        raise InputError(f"--bin cannot be {name}={spec}: give {name}=5 or {name}=18,35,65.")
    return sorted({Decimal(part).normalize() for part in parts})


def _quantiles(rows: Rows, name: str, value: Sql, count: int) -> list[Decimal]:
    if not 2 <= count <= 100:
        raise InputError(f"--bin makes 2 to 100 quantiles. For one edge, write {name}={count},")
    found = rows.fetch("shaping/quantiles", value=value, count=count)
    if not found or found[0][0] is None:
        raise InputError(f"There are no numbers to see in {name!r}. Give edges: --bin {name}=18,35")
    least, *edges = (Decimal(str(each)) for each in found[0])
    steps = [b - a for a, b in pairwise(sorted({least, *edges}))]
    # An edge needs no more digits than place it within a hundredth of a range.
    digit = Decimal(10) ** min(0, min(steps, default=least).adjusted() - 2)
    return sorted({((each / digit).to_integral(ROUND_FLOOR) * digit).normalize() for each in edges})


def _names(edges: list[Decimal]) -> list[str]:
    return [f"{low}..{high}" for low, high in pairwise(["", *(f"{each:f}" for each in edges), ""])]
