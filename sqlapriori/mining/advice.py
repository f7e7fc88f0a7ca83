"""When a run finds no rules: which setting to lower, and to what."""

import math
from dataclasses import replace

from ..errors import LimitError
from ..options import flag
from . import focus, top
from .job import Job
from .tables import FrequentItemsets, PreparedSource

FILTERS = (
    "max_p_value",
    "min_customers",
    "antecedent",
    "consequent",
    "max_antecedent",
    "max_consequent",
)


def for_no_rules(job: Job, prepared: PreparedSource, frequent: FrequentItemsets) -> list[str]:
    options = job.options
    if options.no_rules and frequent.itemsets.rows:
        return []
    if options.max_length == 1 and frequent.itemsets.rows:
        return ["A rule needs two items: raise --max-length to 2."]
    [(confidence, lift)] = job.fetch(
        "rules/best_reach",
        confidence=float(options.min_confidence),
        on_left=bool(options.antecedent),
        on_right=bool(options.consequent),
        itemsets=frequent.itemsets,
        subsets=frequent.subsets,
        segments=frequent.segments,
    )
    if confidence is None:
        return [lower_support(job, prepared)]
    if confidence < float(options.min_confidence):
        return [f"No rule is that confident: lower --min-confidence to {rounded_down(confidence)}."]
    if options.min_lift and lift and lift < float(options.min_lift):
        return [f"No rule has that much lift: lower --min-lift to {rounded_down(lift)}."]
    filters = " or ".join(flag(name) for name in FILTERS if getattr(options, name))
    return [f"No rule passed the filters: lower --min-support, or drop {filters or '--min-lift'}."]


def lower_support(job: Job, prepared: PreparedSource) -> str:
    """Look for the commonest pair, or failing that the commonest item."""
    length = max(2, len(job.constraints))
    probe = job.changed(top=1, min_support=None, max_length=length)
    lowest = job.make("lowest", "prepare/lowest_segments", segments=prepared.segments)
    prepared = replace(focus.narrow(job, prepared), segments=lowest, basket_sizes=None)
    try:
        with job.unreported():
            searched = top.search(probe, prepared)
    except LimitError:
        searched = None
    if not searched or searched.cuts:
        return "No items are together that often: try a lower --min-support or --min-count."
    levels = searched.levels
    for level in levels[1:] + levels[:1]:
        for count, baskets in job.fetch(
            "level/best_count", frequent=level.frequent, segments=lowest
        ):
            setting = f"--min-count {count} (--min-support {rounded_down(count / baskets)})"
            if level.size > 1:
                return f"No items are together that often. The commonest pair needs {setting}."
            return f"No basket holds two items that could make a rule. One alone needs {setting}."
    return "There are no baskets with such items. Check the source, --where, --basket and --item."


def rounded_down(value: float) -> str:
    """Two significant digits that, given as a threshold, still let the value pass."""
    places = max(0, 1 - math.floor(math.log10(value)))
    return f"{math.floor(value * 10**places) / 10**places:.{places}f}"
