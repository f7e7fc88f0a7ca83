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
    def could_be_chance(self) -> bool:
        """Whether so strong a rule is no surprise among all the rules of its size (a G-test)."""
        ab, a, b, n = self.support_count, self.antecedent_count, self.consequent_count, self.baskets
        cells = [(ab, a * b), (a - ab, a * (n - b)), (b - ab, (n - a) * b)]
        cells.append((n - a - b + ab, (n - a) * (n - b)))
        half_g = sum(seen * math.log(seen * n / margins) for seen, margins in cells if seen)
        p_value = math.erfc(math.sqrt(max(half_g, 0))) / 2
        return p_value * math.comb(self.item_count, len(self.antecedent) + 1) > CHANCE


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
