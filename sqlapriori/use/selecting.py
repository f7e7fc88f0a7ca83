"""Filters and sorts the rules or the itemsets of a result."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..errors import not_found
from ..measures import lowest_first
from ..options import PARSERS, checked, number, whole
from ..render import Sql
from .published import Published, measure, measures

SIZES = ("count", "length", "antecedent", "consequent")


def select(published: Published, rules: bool, filters: Mapping[str, Any]) -> Sql:
    given = {name: value for name, value in filters.items() if not _is_unset(value)}
    sides = {"containing": "items"}
    known = ["support", "support_count", "size", "count", "length"]
    if rules:
        sides |= {"antecedent": "antecedent", "consequent": "consequent"}
        known = [*measures(published.options), *SIZES]
    others = [*sides, "exclude", "segment", "sort", "ascending", "limit"]

    bounds = []
    for name, value in given.items():
        if name.startswith(("min_", "max_")):
            column = measure(name[4:], known)
            as_in_a_run = PARSERS.get(f"min_{column}", _signed)
            bound = checked(name, whole if column.text in SIZES else as_in_a_run, value)
            bounds.append((column, Sql(">=" if name.startswith("min_") else "<="), bound))
        elif name not in others:
            raise not_found("filter", name, others + [f"min_{each}" for each in known])
    ascending = bool(given.get("ascending"))
    sort = given.get("sort", ("leverage" if rules else "support") if ascending else None)
    sort = measure(sort, known) if sort else None
    return published.render(
        "use/selected",
        rules=rules,
        required={sides[name]: published.items(given[name]) for name in sides if name in given},
        excluded=published.items(given.get("exclude", ())),
        segments=published.segments(given.get("segment")),
        bounds=bounds,
        sort=sort,
        ascending=ascending or lowest_first(str(sort)),
        limit=checked("limit", whole, given["limit"]) if "limit" in given else None,
    )


def _is_unset(value: Any) -> bool:
    return value is None or (isinstance(value, list | tuple | set) and not value)


def _signed(value: Any) -> Fraction:
    try:
        return Fraction(float(value))
    except (ValueError, TypeError, OverflowError):
        return number(value)  # a percentage, or else its complaint
