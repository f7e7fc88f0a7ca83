"""The best rules: a short, varied list for people to read."""

import math
from dataclasses import dataclass
from typing import Any

from .published import Published

MOST_SEGMENTS = 5
CHANCE = 0.05


@dataclass(frozen=True)
class Rule:
    """A rule with one item on the right. Items are given by label, or else as text."""

    segment: Any
    antecedent: list[str]
    consequent: str
    support_count: int
    antecedent_count: int
    consequent_count: int
    baskets: int
    item_count: int  # of its segment, frequent or not

    @property
    def support(self) -> float:
        return self.support_count / self.baskets

    @property
    def confidence(self) -> float:
        return self.support_count / self.antecedent_count

    @property
    def lift(self) -> float:
        return self.confidence * self.baskets / self.consequent_count

    @property
    def p_value(self) -> float:
        """By Fisher's exact test, one-sided; 1 for a rule with no lift."""
        ab, a, b, n = self.support_count, self.antecedent_count, self.consequent_count, self.baskets
        if self.lift <= 1:
            return 1
        term = math.exp(_log_comb(b, ab) + _log_comb(n - b, a - ab) - _log_comb(n, a))
        total = 0.0
        while term > total * 1e-9:
            total += term
            term *= (a - ab) * (b - ab) / ((ab + 1) * (n - a - b + ab + 1))
            ab += 1
        return total

    @property
    def could_be_chance(self) -> bool:
        """Whether so strong a rule is no surprise among all the rules of its size."""
        return self.p_value > CHANCE / max(1, math.comb(self.item_count, len(self.antecedent) + 1))


def _log_comb(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def best_rules(published: Published, limit: int) -> list[Rule]:
    segments = published.fetch("use/best_segments", limit=min(MOST_SEGMENTS, limit))
    return [
        rule for segment in segments for rule in best_of(published, segment, limit // len(segments))
    ]


def best_of(published: Published, segment: tuple[Any, ...], limit: int) -> list[Rule]:
    """The best rules of one row of use/best_segments."""
    place, value, baskets, item_count = segment
    options, literal = published.options, published.runner.dialect.literal
    # Every rule holds a required item, so those may show again.
    required = {*options.containing, *options.antecedent, *options.consequent}
    best: list[Rule] = []
    shown: set[str] = set()
    # Categories always have more leverage than their products, so they get a third of the places.
    mixed = [(False, limit - limit // 3), (True, limit)] if options.category else []
    for with_category, places in [*mixed, (False, limit)]:
        while len(best) < places:
            candidates = published.fetch(
                "use/best_rules",
                segment=place if options.by else None,
                shown=[literal(name) for name in shown],
                again=[literal(name) for name in sorted(required)],
                with_category=with_category,
            )
            before = len(best)
            for antecedent, [consequent], fresh, *counts in candidates:
                items = {*antecedent, consequent}
                known = any(items == {*rule.antecedent, rule.consequent} for rule in best)
                if len(best) < places and not shown.intersection(fresh) and not known:
                    ab, a, b = counts
                    best.append(Rule(value, antecedent, consequent, ab, a, b, baskets, item_count))
                    shown.update(fresh)
            if len(best) == before:
                break
    return best
