"""What `compare` says: of its groups, and of the changes."""

import math
from itertools import islice
from typing import Any

from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..render import Table
from ..use.variety import varied
from ..wording import counted
from .analysis import SHOWN, Answer, by_segment

PRODUCTS_SHOWN = 5
MISSED = 5  # lines that a product would have had in the other group, had it sold alike
FEW_BASKETS = 200
ACCOUNTED = "any difference could be chance, or a product selling more, or larger baskets"

Row = dict[str, Any]


def notes(
    job: Job,
    whole: PreparedSource,
    groups: list[PreparedSource],
    conditions: list[str | None],
    items: Table,
) -> list[str]:
    """Which baskets each group has, and which products it favours. An export cannot ask."""
    total, *sizes = (
        sum(row[0] for row in job.fetch("prepare/thresholds", segments=each.segments))
        for each in (whole, *groups)
    )
    if not total:
        return []
    lines = [
        f"Group {number} is {counted(size, 'basket')}: {' '.join((each or 'the rest').split())}"
        for number, (size, each) in enumerate(zip(sizes, conditions, strict=True), 1)
    ]
    first, second = (group.basket_sizes for group in groups)
    [(shared,)] = job.fetch("analyses/compare/overlap", first=first, second=second)
    if shared:
        lines.append(
            f"In both groups: {counted(shared, 'basket')}. Each group counts the lines of them "
            "that are its own, as --where would."
        )
    if neither := total - sum(sizes) + shared:
        lines.append(f"In neither group, and left out: {counted(neither, 'basket')}.")
    lines += [
        f"Group {number} is so small that only a very large change can show."
        for number, size in enumerate(sizes, 1)
        if size < FEW_BASKETS
    ]
    for own, other in ((0, 1), (1, 0)):
        context = {
            "own": groups[own].line_counts,
            "other": groups[other].line_counts,
            "labels": whole.labels,
            "limit": PRODUCTS_SHOWN,
        }
        least = math.ceil(MISSED * sizes[own] / sizes[other])
        if only := job.fetch("analyses/compare/sold_in_one", items=items, least=least, **context):
            names, more = ", ".join(name for name, _ in only), only[0][1] - len(only)
            rest = f" and {more:,} more" if more else ""
            lines.append(f"Sold only in group {own + 1}: {names}{rest}.")
        if gaining := job.fetch("analyses/compare/sells_more", lines=whole.lines, **context):
            names = ", ".join(f"{name} ({ratio:,.1f} times)" for name, ratio in gaining)
            lines.append(f"A larger share of the sales in group {own + 1}: {names}.")
    return lines


def tell(answer: Answer) -> list[str]:
    [(tried, changed)] = answer.rows.aggregate("count(*), count(change)").fetchall()
    if not tried:
        return ["Neither group has a rule to compare. Try a lower --min-support or --min-count."]
    if not changed:
        rules = counted(tried, "rule")
        return [f"Nothing has changed in what goes with what. In the {rules}, {ACCOUNTED}."]
    best = answer.first(min(changed, 10_000))
    own = [row for row in best if not row["follows_simpler"]] or best[:1]
    lines = []
    for where, rows in (segments := by_segment(answer, own)):
        lines.append(f"What differs most{where}:")
        for row in islice(varied(rows, _items_of, times=2), SHOWN // len(segments)):
            lines += _in_words(row)
    return [
        *lines,
        "",
        "The figures say how many of the baskets with what is named first also have the rest. A "
        "lift of 1 means as often as any basket does.",
        f"Changed: {changed:,} of {counted(tried, 'rule')}. In the others, {ACCOUNTED}.",
    ]


def _items_of(row: Row) -> set[Any]:
    return {*row["antecedent"], *row["consequent"]}


def _in_words(row: Row) -> list[str]:
    left, right = (
        " + ".join(map(str, row.get(f"{side}_labels") or row[side]))
        for side in ("antecedent", "consequent")
    )
    more, less = (2, 1) if row["change"] == "stronger" else (1, 2)
    if row[f"lift_{more}"] < 1:
        words = f"{left} keeps away from {right} more in group {less}"
    else:
        words = f"{left} goes with {right} more in group {more}"
        if customers := row.get(f"customers_{more}"):
            words += f", where {counted(customers, 'customer')} bought them together"
    figures = (
        f"group {g}: {row[f'support_count_{g}']:,} of {row[f'antecedent_count_{g}']:,} "
        f"({row[f'confidence_{g}']:.0%}), lift {row[f'lift_{g}']:.1f}"
        for g in (1, 2)
    )
    return [f"  {words}.", "      {:44}  {}".format(*figures)]
