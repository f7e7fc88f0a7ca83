"""What `compare` says: of its groups, and of the changes."""

from collections import Counter
from typing import Any

from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..render import Table
from ..wording import counted
from .analysis import Answer, by_segment

SHOWN = 10
PRODUCTS_SHOWN = 6
MISSED = 5  # lines that a product would have had in the other group, had it sold alike
FEW_BASKETS = 200

Row = dict[str, Any]


def notes(
    job: Job,
    whole: PreparedSource,
    groups: list[PreparedSource],
    conditions: list[str | None],
    items: Table,
) -> list[str]:
    """Which baskets each group has, and which products only it has. An export cannot ask."""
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
    for own, other in ((0, 1), (1, 0)):
        if sizes[own] < FEW_BASKETS:
            lines.append(f"Group {own + 1} is so small that only a very large change can show.")
        found = job.fetch(
            "analyses/compare/sold_in_one",
            own=groups[own].line_counts,
            other=groups[other].line_counts,
            labels=whole.labels,
            items=items,
            least=-(-MISSED * sizes[own] // sizes[other]),
            limit=PRODUCTS_SHOWN,
        )
        if found:
            names, more = [name for name, _ in found], found[0][1] - len(found)
            rest = f" and {more:,} more" if more else ""
            lines.append(f"Sold only in group {own + 1}: {', '.join(names)}{rest}.")
    return lines


def tell(answer: Answer) -> list[str]:
    [(tried, changed)] = answer.rows.aggregate("count(*), count(change)").fetchall()
    if not tried:
        return ["No rule was found in either group, so nothing has changed that can be shown."]
    if not changed:
        return [
            f"Nothing has changed: none of the {counted(tried, 'rule')} differs by more than "
            "chance, the products' own sales and the size of baskets account for."
        ]
    own = [row for row in answer.first(min(changed, 10_000)) if not row["follows_simpler"]]
    lines = []
    for where, rows in (segments := by_segment(answer, own)):
        lines.append(f"What differs most{where}:")
        for row in _varied(rows)[: SHOWN // len(segments)]:
            lines += _in_words(row)
    lines.append(f"{changed:,} of {counted(tried, 'rule')} changed.")
    return lines


def _varied(rows: list[Row]) -> list[Row]:
    """No two changes have two products in common, and no product is in more than two."""
    varied: list[Row] = []
    shown: list[set[Any]] = []
    uses = Counter[Any]()
    for row in rows:
        items = {*row["antecedent"], *row["consequent"]}
        if len(varied) == SHOWN:
            break
        if all(uses[item] < 2 for item in items) and all(len(items & each) < 2 for each in shown):
            varied.append(row)
            shown.append(items)
            uses.update(items)
    return varied


def _in_words(row: Row) -> list[str]:
    left, right = (
        " + ".join(map(str, row.get(f"{side}_labels") or row[side]))
        for side in ("antecedent", "consequent")
    )
    more = 2 if row["change"] == "stronger" else 1
    figures = (
        f"group {g}: {row[f'confidence_{g}']:4.0%} of {row[f'antecedent_count_{g}']:,} baskets, "
        f"lift {row[f'lift_{g}']:.1f}"
        for g in (1, 2)
    )
    return [f"  {left} goes with {right} more in group {more}.", "      {:42}{}".format(*figures)]
