"""The best rules: a short, varied list for people to read."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..options import Options
from .published import Published

MOST_SEGMENTS = 5


@dataclass(frozen=True)
class Rule:
    """A rule with one item on the right. Items are given by label, or else as text."""

    segment: Any
    baskets: int
    antecedent: list[str]
    consequent: str
    support_count: int
    antecedent_count: int
    consequent_count: int
    adjusted_lift: float | None  # None in a result that was not checked for basket size
    customers: int | None  # None if the source does not say who bought
    could_be_chance: bool
    values: list[str] = field(repr=False)  # of its items, as text
    has_category: bool = field(repr=False)

    @property
    def items(self) -> list[str]:
        return [*self.antecedent, self.consequent]

    @property
    def support(self) -> float:
        return self.support_count / self.baskets

    @property
    def confidence(self) -> float:
        return self.support_count / self.antecedent_count

    @property
    def lift(self) -> float:
        return self.confidence * self.baskets / self.consequent_count


def best_rules(published: Published, limit: int) -> list[Rule]:
    segments = published.fetch("use/best_segments", limit=min(MOST_SEGMENTS, limit))
    return [
        rule
        for segment in segments
        for rule in best_of(ranked(published, *segment), limit // len(segments), published.options)
    ]


def best_of(rules: list[Rule], limit: int, options: Options) -> list[Rule]:
    """With a target, its values share the places, the rarest first."""
    required = {*options.containing, *options.antecedent, *options.consequent}
    if not options.target:
        return varied(rules, limit, required)
    values = sorted({(rule.consequent_count, rule.consequent) for rule in rules})
    lists = [
        varied([rule for rule in rules if rule.consequent == value], limit, {value, *required})
        for _, value in values
    ]
    turns = [
        (rule.could_be_chance, turn, n, rule)
        for n, own in enumerate(lists)
        for turn, rule in enumerate(own)
    ]
    chosen = sorted(turns, key=lambda each: each[:3])[:limit]
    return [rule for *_, rule in sorted(chosen, key=lambda each: (each[0], each[2], each[1]))]


def ranked(published: Published, number: int, segment: Any, baskets: int) -> list[Rule]:
    """All that could be among the best rules of one row of use/best_segments, best first."""
    rows = published.fetch("use/best_rules", segment=number if published.options.by else None)
    return [Rule(segment, baskets, *row) for row in rows]


def varied(rules: list[Rule], limit: int, again: Collection[str] = ()) -> list[Rule]:
    """The first rules that have no item in common, apart from those that may show `again`."""
    best: list[Rule] = []
    shown: set[str] = set()

    def fill(candidates: Iterable[Rule], places: int) -> None:
        for rule in candidates:
            named = zip(rule.items, rule.values, strict=True)
            fresh = {name for name, value in named if name not in again and value not in again}
            if len(best) >= places:
                break
            if not fresh & shown and all(set(rule.items) != set(each.items) for each in best):
                best.append(rule)
                shown.update(fresh)

    for doubtful in (False, True):
        alike = [rule for rule in rules if rule.could_be_chance == doubtful]
        # Categories always gain more baskets than products do, so they get a third of the places.
        fill((rule for rule in alike if not rule.has_category), limit - limit // 3)
        fill((rule for rule in alike if rule.has_category), limit)
        fill(alike, limit)
    return best
