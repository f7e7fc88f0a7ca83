"""Finds the rules whose items a basket holds, without comparing it with every rule.

Both matchers give each distinct side of a rule a `node`. `rules` has a number `rule` for each, and
`sides` are antecedent, consequent or itemset.
"""

import math
from typing import Any

from ..engines.duck import DuckDBRunner
from ..mining.job import Job
from ..render import Sql, Table

# Baskets go in batches that reach about this many nodes, which bounds the memory.
STEPS_PER_BATCH = 3_000_000
TRIAL_BATCH = 200
ROWS_PER_RULE = 20


def matcher(
    job: Job, lines: Table, rules: Table, sides: list[str], loose: bool = False
) -> "TreeMatcher | JoinMatcher":
    if isinstance(job.runner, DuckDBRunner):
        return TreeMatcher(job, lines, rules, sides, loose)
    return JoinMatcher(job, lines, rules, sides)


class JoinMatcher:
    """On any engine: a side is looked for in the baskets that hold its rarest item."""

    def __init__(self, job: Job, lines: Table, rules: Table, sides: list[str]) -> None:
        self.job = job
        job.step("Matching the rules")
        self.context: dict[str, Any] = {"lines": lines, "rules": rules}
        self.context["sides"] = list(map(Sql, sides))
        self.find("side_items")
        self.words, self.members = self.find("words"), self.find("members")
        [(longest,)] = job.fetch("use/joins/longest", members=self.members)
        self.context["places"] = range(1, longest + 1)
        self.find("paths")
        self.find("held")
        self.links, self.holders = self.find("links"), self.find("holders")

    def find(self, name: str, **context: Any) -> Table:
        """The rows of the template use/joins/NAME."""
        table = self.job.make(name, f"use/joins/{name}", **self.context | context)
        self.context[name] = table
        return table


class TreeMatcher:
    """On DuckDB: the sides form a prefix tree, and a basket walks down the branches it holds."""

    def __init__(
        self, job: Job, lines: Table, rules: Table, sides: list[str], loose: bool = False
    ) -> None:
        self.job = job
        job.step("Indexing the rules")
        context = job.shared | {"lines": lines, "rules": rules, "loose": loose}
        context["sides"] = list(map(Sql, sides))
        context["words"] = job.make("words", "use/match/words", **context)
        in_parts = job.runner.make_in_parts
        size = (rules.rows or 0) * ROWS_PER_RULE
        context["paths"] = in_parts("paths", "use/match/paths", size, **context)
        self.nodes = job.make("nodes", "use/match/nodes", **context)
        self.links = job.make("links", "use/match/links", nodes=self.nodes, **context)
        job.step("Grouping the baskets")
        [(size,)] = job.fetch("use/row_count", rows=lines)
        self.baskets = in_parts("carts", "use/match/baskets", size, **context)

    def find(self, name: str, **context: Any) -> Table:
        """The rows of the template use/match/NAME, over all the baskets."""
        job, template, total = self.job, f"use/match/{name}", self.baskets.rows or 0
        context |= job.shared | {"baskets": self.baskets, "nodes": self.nodes, "links": self.links}
        found = job.make(name, template, first=0, end=0, **context)
        [(steps,)] = job.fetch("use/match/effort", first=0, end=TRIAL_BATCH, **context)
        size = math.ceil(STEPS_PER_BATCH / max(steps, 20))
        for first in range(0, total, size):
            job.step(f"Matching baskets: {first:,} of {total:,} done")
            batch = job.runner.dialect.render(template, first=first, end=first + size, **context)
            job.runner.run("insert", found, batch)
        return Table(found.text)
