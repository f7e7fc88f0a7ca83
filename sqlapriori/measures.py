"""The measures of a rule. Each has a record here, and a formula in sql/rules/measures.sql."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    name: str
    use: str  # completes "Use it to ..."
    shown: str = "{:,.3f}"
    needs: str | None = "measures"  # the option that adds it; None if every rule has it
    lowest_first: bool = False  # whether less is better


MEASURES = {
    measure.name: measure
    for measure in [
        Measure("support", "see how many baskets a rule concerns", "{:.2%}", needs=None),
        Measure("confidence", "predict B from A", "{:.1%}", needs=None),
        Measure(
            "lift", "see how much A raises the chance of B; 1 is no link", "{:,.2f}", needs=None
        ),
        Measure("leverage", "rank by the baskets gained over chance", "{:.5f}", needs=None),
        Measure("conviction", "see how much less often the rule fails than by chance", needs=None),
        Measure("zhangs_metric", "put attraction and repulsion on one scale"),
        Measure("jaccard", "find items that are seldom apart"),
        Measure("certainty", "see how much of the doubt about B goes"),
        Measure("kulczynski", "compare across data sets"),
        Measure("cosine", "measure similarity"),
        Measure("imbalance", "spot rules whose sides differ much in frequency"),
        Measure("odds_ratio", "state an effect's size as statisticians do"),
        Measure("chi_square", "test for any link, on large counts"),
        Measure("improvement", "see what the last items add"),
        Measure("p_value", "tell a rule from luck", "{:.1e}", lowest_first=True),
        Measure("adjusted_lift", "see the lift that basket size does not explain", "{:,.2f}"),
        Measure("customers", "see how many people stand behind a rule", "{:,}", needs="customer"),
        Measure("value", "see what was spent on the rule's items", "{:,.0f}", needs="value"),
        Measure("consequent_value", "see what was spent on B", "{:,.0f}", needs="value"),
    ]
}
DEFAULT_MEASURES = tuple(name for name, each in MEASURES.items() if not each.needs)
EXTRA_MEASURES = tuple(name for name, each in MEASURES.items() if each.needs == "measures")


def spelled(name: str) -> str:
    """A measure's name as its column has it: p-value, P Value and pvalue are all p_value."""
    letters = re.sub(r"[\s_-]", "", name).lower()
    known = (each for each in MEASURES if each.replace("_", "") == letters)
    return next(known, name.replace("-", "_").lower())


def lowest_first(name: str) -> bool:
    return name in MEASURES and MEASURES[name].lowest_first
