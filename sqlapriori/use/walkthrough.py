"""What `explain` found, and how it reads as text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..wording import counted
from .result import Result
from .summary import percent, printable

MOST_RULES, SOME_RULES = 20, 5


@dataclass(frozen=True)
class Candidate:
    """An itemset's fate is kept, dropped (too rare), pruned, excluded or related."""

    items: tuple[str, ...]
    fate: str
    support_count: int | None
    missing: tuple[tuple[str, ...], ...] = ()  # the infrequent subsets that it was pruned for


@dataclass(frozen=True)
class Step:
    """One level: its figures, all or some of its itemsets, and its statements."""

    size: int
    joined: int
    pruned: int
    counted: int
    frequent: int
    candidates: list[Candidate]
    statements: list[str]


@dataclass(frozen=True, repr=False)
class Explanation:
    result: Result
    segment: str | None  # the one that the levels are of
    min_count: int
    levels: list[Step]
    statements: list[str]  # those after the last level

    def text(self, sql: bool = False) -> str:
        """The walk-through, and with `sql` the statements of each level."""
        lines = []
        for part, statements in self._parts():
            lines += [*map(printable, part), ""]
            for statement in statements if sql else []:
                lines += [*map(printable, f"{statement};".split("\n")), ""]
        return "\n".join(lines[:-1])

    def __repr__(self) -> str:
        return self.text()

    def _parts(self) -> Iterator[tuple[list[str], list[str]]]:
        options = self.result.options
        opening = self.result.summary()
        if self.segment is not None:
            opening.append(
                f"This follows {options.by} {self.segment}, where the threshold is "
                f"{counted(self.min_count, 'basket')}. Choose another with --segment."
            )
        if options.containing or options.antecedent or options.consequent:
            opening.append("Only baskets with the required items are searched and counted below.")
        yield opening, []
        for step in self.levels:
            yield list(self._level(step)), step.statements
        yield [self._ending(), *self._rules()], self.statements

    def _level(self, step: Step) -> Iterator[str]:
        def examples(*fates: str, of: int) -> Iterator[str]:
            shown = [each for each in step.candidates if each.fate in fates]
            width = max((len(_braced(each.items)) for each in shown), default=0)
            for each in shown:
                yield f"      {_braced(each.items):{min(width, 50)}}  {_reason(each)}".rstrip()
            if 0 < len(shown) < of:
                yield f"      and {of - len(shown):,} more"

        yield f"Size {step.size}"
        if step.size == 1:
            yield f"  Counted {counted(step.counted, 'item')}."
        else:
            how = "frequent items" if step.size == 2 else "sets that differ only in their last item"
            yield f"  Joined  {counted(step.joined, 'candidate')} from {how}."
            why = ", each for a subset that is not frequent" if step.pruned else ""
            yield f"  Pruned  {step.pruned:,}{why}."
            yield from examples("pruned", of=step.pruned)
            yield f"  Counted {step.counted:,}."
        dropped = step.counted - step.frequent
        yield f"  Dropped {dropped:,}."
        yield from examples("dropped", "excluded", "related", of=dropped)
        enough = f", in at least {counted(self.min_count, 'basket')}" if step.frequent else ""
        yield f"  Kept    {step.frequent:,}{enough}."
        yield from examples("kept", of=step.frequent)

    def _ending(self) -> str:
        if not self.levels or not self.levels[-1].frequent:
            return "Nothing was kept, so the search ends."
        if self.levels[-1].size == self.result.options.max_length:
            return "--max-length ends the search."
        return "No two of these can be joined, so the search ends."

    def _rules(self) -> Iterator[str]:
        rules = self.result.find_rules(segment=self.segment)
        [(total,)] = rules.aggregate("count(*)").fetchall()
        if not total:
            return
        shown = total if total <= MOST_RULES else SOME_RULES
        yield from ["", "Rules", f"  Split the frequent itemsets and kept {total:,}."]
        suffix = "_labels" if self.result.options.label else ""
        columns = f"antecedent{suffix}", f"consequent{suffix}", "support_count", "antecedent_count"
        for left, right, both, either in rules.limit(shown).select(*columns).fetchall():
            confidence = f"{both:,}/{either:,} = {percent(both / either)}"
            yield f"      {_braced(left)} -> {_braced(right)}  confidence {confidence}"
        if shown < total:
            yield f"      and {total - shown:,} more"


def _braced(items: Any) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _reason(candidate: Candidate) -> str:
    if candidate.fate == "pruned":
        return f"{_braced(candidate.missing[0])} is not frequent"
    reasons = {"excluded": "left out by --exclude", "related": "an item with its own category"}
    return reasons.get(candidate.fate) or f"{candidate.support_count:,}"
