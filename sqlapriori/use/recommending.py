"""Suggests items for a cart."""

from typing import Any

from ..measures import lowest_first
from ..options import Options, whole
from ..render import Sql
from .published import Published, checked, measure, measures

RANK_BY = "confidence"
PER_BASKET = 5


def ranking(options: Options, rank_by: str) -> dict[str, Any]:
    """What use/suggestive needs to rank all the rules of a run."""
    column = measure(rank_by, measures(options))
    return {"rank_by": column, "ascending": lowest_first(column.text), "cart": None, "segments": []}


def for_cart(published: Published, cart: Any, limit: Any, rank_by: str, segment: Any) -> Sql:
    context = ranking(published.options, rank_by) | {
        "cart": published.items(cart, unknown_ok=True),
        "segments": published.segments(segment),
    }
    return published.render(
        "use/cart_suggestions",
        rules=published.render("use/suggestive", rules=Sql("rules"), **context),
        limit=None if limit is None else checked("limit", whole, limit),
    )
