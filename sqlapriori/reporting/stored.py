"""The tables of the analyses that are stored beside a run, as the page holds them."""

from typing import Any

from ..render import Sql
from ..use.serving import FAINTEST
from ..use.variety import varied
from .names import Items, column_name, segment_names
from .segments import Shown

MOST_ROWS = 5000  # of each table
MOST_LINKS = 150_000  # rows of related
SUGGESTIONS = 6  # for a cart
SCALE = 2**30  # makes the scores of related whole
# Each table's analysis, its columns of items, and in how many leading rows an item may show.
TABLES = {
    "bundles": ("bundles", ("items",), 1),
    "substitutes": ("substitutes", ("item", "other"), 2),
    "changes": ("compare", ("antecedent", "consequent"), 2),
}
LABELS = {
    "items": "item_labels",
    "item": "item_label",
    "other": "other_label",
    "antecedent": "antecedent_labels",
    "consequent": "consequent_labels",
}


def analyses(shown: Shown, items: Items) -> dict[str, Any]:
    present = {name for _, _, name, _ in shown.published.runner.run("relations")}
    found = {"related": _related(shown, items)} if "related" in present else {}
    return found | {table: _listed(shown, items, table) for table in TABLES if table in present}


def _related(shown: Shown, items: Items) -> dict[str, Any]:
    """Each segment's products as [item, turn, popularity, list], the last only where it is held."""
    published = shown.published
    has = dict.fromkeys(published.runner.columns(Sql("related")), True)
    split, names = _origin(shown, "related", "segment" in has)
    wanted = ["NULL" if each.value is None else each.value for each in shown.segments]
    products = published.fetch(
        "report/related",
        has=has,
        only=list(map(published.runner.dialect.literal, wanted)) if split["follows"] else None,
        limit=MOST_LINKS,
        scale=SCALE,
        suggestions=SUGGESTIONS,
    )
    numbers = {item: items.number(item, name) for _, _, item, name, *_ in products}
    segments: dict[str | None, dict[str, Any]] = {}
    for value, count, item, _, turn, popularity, links in products:
        segment = segments.setdefault(
            value, {"name": names.get(value), "count": count, "products": []}
        )
        listed = links and [trimmed([numbers[other], *figures]) for other, *figures in links]
        segment["products"].append(trimmed([numbers[item], turn, popularity, listed]))
    return split | {"segments": list(segments.values()), "faintest": FAINTEST * SCALE}


def trimmed(row: list[Any]) -> list[Any]:
    while row[-1] is None:
        row.pop()
    return row


def _listed(shown: Shown, items: Items, table: str) -> dict[str, Any]:
    analysis, sides, times = TABLES[table]
    published = shown.published
    kinds = published.runner.columns(Sql(table))
    has = dict.fromkeys(kinds, True)
    figures = [
        name
        for name, kind in kinds.items()
        if name.isidentifier()
        and name not in ("segment", *sides)
        and (kind in ("integer", "decimal", "float") or name == "change")
    ]
    found = published.fetch(
        "report/listed",
        rows=published.render(f"analyses/{analysis}/in_order", has=has),
        has=has,
        sides=[(Sql(side), Sql(LABELS[side]), kinds[side] == "list") for side in sides],
        figures=list(map(Sql, figures)),
        limit=MOST_ROWS,
    )
    split, names = _origin(shown, table, "segment" in has)
    rows = [
        {
            "segment": names.get(segment),
            "sides": list(map(items.numbers, values, labels)),
            **dict(zip(figures, numbers, strict=True)),
        }
        for _, segment, values, labels, *numbers in found
    ]
    total = found[0][0] if found else 0
    return split | {"rows": _varied_first(rows, times), "total": total}


def _origin(
    shown: Shown, table: str, has_any: bool
) -> tuple[dict[str, Any], dict[str | None, str]]:
    """Whether a table `follows` the run's segments or has its own `apart`, and their names."""
    published = shown.published
    stamp = published.stamps.get(table)
    made = {"day": stamp and stamp.created_at[:10], "by": stamp and column_name(stamp.by)}
    if not has_any:
        return made | {"follows": False, "apart": False}, {}
    values = {value for (value,) in published.fetch("report/segment_values", of=Sql(table))}
    by = published.options.by
    follows = bool(by) and values <= shown.names.keys() and (not stamp or stamp.by == by)
    names = shown.names if follows else segment_names(values)
    return made | {"follows": follows, "apart": not follows}, names


def _varied_first(rows: list[dict[str, Any]], times: int) -> list[dict[str, Any]]:
    def items_of(n: int) -> set[Any]:
        return {(rows[n]["segment"], item) for side in rows[n]["sides"] for item in side}

    first = set(varied(range(len(rows)), items_of, times))
    return [rows[n] for n in sorted(range(len(rows)), key=lambda n: n not in first)]
