"""From any frame of itemsets to a frame of rules, split and measured by a run's own stages."""

import math
import sys
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self, cast

import numpy
import pandas

from ..engines.duck import DuckDBRunner
from ..mining import rules
from ..mining.tables import FrequentItemsets
from ..options import Options
from ..render import Table
from .jobs import job_on

METRICS = (
    *("antecedent support", "consequent support", "support", "confidence", "lift"),
    *("representativity", "leverage", "conviction", "zhangs_metric", "jaccard", "certainty"),
    "kulczynski",
)


@dataclass(frozen=True)
class Family:
    """Some itemsets and all their subsets. An itemset's id is its place in the list."""

    itemsets: list[frozenset[Any]]
    supports: Any  # of the given ones, which come first
    links: Any  # rows of an itemset, the itemset of one of its items, and the subset without it

    @classmethod
    def of(cls, frame: pandas.DataFrame, may_lack: bool) -> Self:
        given = dict(zip(map(frozenset, frame["itemsets"]), frame["support"], strict=True))
        itemsets = list(given)
        ids = {itemset: id for id, itemset in enumerate(itemsets)}
        links = []
        for id, itemset in enumerate(itemsets):  # the list grows by the subsets that it lacks
            for item in itemset if len(itemset) > 1 else ():
                links.append(id)
                for part in (single := frozenset([item]), itemset - single):
                    links.append(found := ids.setdefault(part, len(itemsets)))
                    if found < len(itemsets):
                        continue
                    if not may_lack:
                        raise KeyError(
                            f"The frame lacks {set(part)}, whose support the rules of "
                            f"{set(itemset)} need. Filter the rules instead of the itemsets, or "
                            "pass support_only=True."
                        )
                    itemsets.append(part)
        supports = numpy.array(list(given.values()), float)
        return cls(itemsets, supports, numpy.array(links, int).reshape(-1, 3))

    def rules(self, metric: str, least: float, baskets: int) -> pandas.DataFrame:
        """The rules of the given itemsets, with every metric."""
        confidence = self._confidence_below(least) if metric == "confidence" else Fraction(0)
        # As under --containing, only the itemsets that are marked as wanted are split.
        options = Options(min_confidence=confidence, containing=("",), max_rules=sys.maxsize // 2)
        sizes = numpy.fromiter(map(len, self.itemsets), int)
        given = pandas.DataFrame({"id": numpy.arange(len(sizes)), "size": sizes})
        given["support"] = pandas.Series(self.supports)
        links = pandas.DataFrame(self.links, columns=["itemset", "item", "subset"])
        with job_on(options, given=given, subsets=links) as job:
            itemsets = job.make(
                "itemsets", "mlxtend/itemsets", given=len(self.supports), prunes=bool(confidence)
            )
            segments = job.subquery("segments", "mlxtend/segments", baskets=baskets)
            frequent = FrequentItemsets(
                itemsets, itemsets, Table("subsets"), segments, sizes.max().item()
            )
            runner = cast(DuckDBRunner, job.runner)
            select = runner.dialect.render(
                "mlxtend/rules",
                rules=rules.choose(job, frequent),
                metric=runner.dialect.identifier(metric),
                least=runner.dialect.literal(str(float(least))),
            )
            found = runner.connection.sql(select.text).df()
        sets = pandas.Series(self.itemsets, dtype=object).to_numpy()
        return found.assign(**{side: sets[found[side]] for side in ("antecedents", "consequents")})

    def _confidence_below(self, least: float) -> Fraction:
        """A bound to prune by, clear of rounding. Edited supports may allow none."""
        whole, _, subset = self.supports[self.links.T]
        if not (0 < least <= 1 and numpy.all((whole > 0) & (whole <= subset))):
            return Fraction(0)
        return Fraction(math.floor(least * 9999), 10_000)
