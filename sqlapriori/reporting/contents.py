"""What the page holds. Items are numbered, and rows are lists, to keep the file small."""

from collections import defaultdict
from typing import Any

from ..render import Sql
from ..use import recommending
from ..use.best import Rule, best_of, ranked, varied
from ..use.published import Published
from ..use.saving import FORMULA
from ..use.summary import TOO_FEW
from . import charts, stored
from .names import Items, column_name, numbered_apart
from .segments import Segment, Shown, chart_of, shown_segments

MOST_RULES = 100_000
MOST_CART_RULES = 100_000
MOST_SEGMENTS = 40
HIGH_CONFIDENCE = 0.9  # such rules go before any segment's share of the others
BEST = 6


def contents(published: Published) -> dict[str, Any]:
    options, items = published.options, Items()
    for item, label in published.fetch("report/items"):
        items.number(item, label)
    with shown_segments(published, MOST_SEGMENTS) as shown:
        analyses = stored.analyses(shown, items)
        has_related = "related" in analyses
        rules = _rules(shown, items, for_cart=not has_related)
        segments = [_segment(shown, each, items) | rules[each.place] for each in shown.segments]
    return {
        "by": options.by and (column_name(options.by) or "Segment"),
        "value": options.value and (column_name(options.value) or "the money"),
        "checked": published.checked,
        "tooFew": TOO_FEW,
        "formula": FORMULA,
        "names": list(numbered_apart(items.names)),
        "suggestions": stored.SUGGESTIONS,
        "segmentCount": len(shown.names),
        "segments": segments,
        "scatter": vars(charts.scatter([])) | {"most": charts.MOST_DOTS},
        "analyses": analyses,
    }


def _segment(shown: Shown, segment: Segment, items: Items) -> dict[str, Any]:
    options = shown.published.options
    required = {*options.containing, *options.antecedent, *options.consequent}
    candidates = ranked(shown.published, segment.place, segment.name, segment.baskets)
    about = defaultdict(list)
    for rule in candidates:
        for value, name in zip(rule.values, rule.items, strict=True):
            about[value, name].append(rule)

    def row(rule: Rule) -> list[Any]:
        *left, right = items.numbers(rule.values, rule.items)
        counts = [rule.support_count, rule.antecedent_count, rule.consequent_count]
        lift = rule.adjusted_lift
        verdict = [round(lift, 3), rule.customers, rule.could_be_chance] if lift else []
        return [left, [right], *counts, *verdict]

    drawn = (kind for kind in charts.KINDS if kind != "scatter")
    return {
        "name": segment.name,
        "baskets": segment.baskets,
        "itemCount": segment.item_count,
        "minCount": segment.min_count,
        "ruleCount": segment.rule_count,
        "best": list(map(row, best_of(candidates, BEST, options))),
        "bestOf": {
            items.number(value, name): list(map(row, varied(own, BEST, {name, *required})))
            for (value, name), own in about.items()
        },
        "charts": {kind: vars(chart_of(kind, shown, segment)) for kind in drawn},
    }


def _rules(shown: Shown, items: Items, for_cart: bool) -> dict[int, dict[str, Any]]:
    """Each segment's rules, first those that can suggest an item, as `recommend` ranks them."""
    published, runner = shown.published, shown.published.runner
    ranking = recommending.ranking(published.options, recommending.RANK_BY)
    chosen = runner.make(
        "chosen",
        "report/chosen",
        shown=shown.table,
        suggestive=published.render("use/suggestive", rules=Sql("rules"), **ranking),
        limit=MOST_RULES,
        cart_limit=MOST_CART_RULES if for_cart else 0,
        high=HIGH_CONFIDENCE,
        **published.shape,
    )
    try:
        has = dict.fromkeys(runner.columns(Sql("rules")), True)
        rows = shown.fetch("rules", chosen=chosen, has=has)
        limits = shown.fetch("left_out", chosen=chosen)
    finally:
        runner.drop(chosen)
    found = {}
    for segment in shown.segments:
        [(suggesting, complete_above, largest_cart)] = limits[segment.place] or [[0, None, None]]
        found[segment.place] = {
            "rules": [
                stored.trimmed([items.numbers(left), items.numbers(right), *figures])
                for left, right, *figures in rows[segment.place]
            ],
            "suggesting": suggesting,
            "completeAbove": complete_above,
            "largestCart": largest_cart,
        }
    return found
