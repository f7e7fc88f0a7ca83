"""Weighs a rule's count against what the sizes of its baskets alone would lead to.

Big baskets hold more of everything, and one shopper may buy the same list every week. Neither is a
finding. docs/findings.md has the method, and sql/evidence/macros.sql its formulas.
"""

from functools import cached_property

from ..errors import InputError
from ..render import Sql, Table
from ..wording import counted
from . import holders
from .job import Job
from .tables import FrequentItemsets, PreparedSource, SizedBaskets

CHANCE = 0.05  # the most that a segment may risk of showing any rule by chance
HANDFUL = 10  # customers
FEW = 2000  # itemsets in a segment, whose baskets are quicker to find one by one
FEW_UP_TO = 4  # items in an itemset, for an export, which cannot count them


class SizeModel:
    """How common each item is among the baskets of each size; with `only`, just those items."""

    def __init__(
        self, job: Job, prepared: PreparedSource, sized: SizedBaskets, only: Table | None = None
    ) -> None:
        self.job, self.prepared, self.sized, self.only = job, prepared, sized, only

    @cached_property
    def item_classes(self) -> Table:
        return self.job.make(
            "item_classes",
            "evidence/item_classes",
            baskets=self.sized.baskets,
            class_counts=self.sized.class_counts,
            items=self.sized.items,
            relatives=self.prepared.relatives,
            only=self.only,
        )

    @cached_property
    def has_one_class(self) -> bool:
        """If so, an itemset's count tells all, and its baskets need not be found."""
        classes = self.job.fetch("evidence/class_count", item_classes=self.item_classes)
        return bool(self.job.shared["records"]) or classes == [(1,)]

    def expected(
        self, rules: Table, sides: Table | None = None, by_customer: bool = False
    ) -> Table:
        """`expected_count` for each `antecedent` and `consequent`; without `sides`, of items."""
        return self.job.subquery(
            "expected",
            "evidence/expected",
            rules=rules,
            sides=sides or self.item_classes,
            by_customer=by_customer,
        )

    def evidence_of_all(self, frequent: FrequentItemsets) -> "Evidence":
        by_customer = self.job.options.counts_customers
        if by_customer and not self.job.source.customer:
            raise InputError("--min-customers needs to know who bought. Add --customer COL.")
        longest = frequent.longest if by_customer else frequent.longest - 1
        return Evidence(self, frequent.itemsets, frequent.subsets, longest, by_customer)

    def evidence_of(
        self, rules: list[Table], frequent: FrequentItemsets, longest: int, by_customer: bool
    ) -> "Evidence":
        """Of just what these rules need. None has more than `longest` items."""
        longest = min(frequent.longest, longest) - (not by_customer)
        needed = self.job.make(
            "needed",
            "evidence/needed",
            rules=rules,
            itemsets=frequent.itemsets,
            longest=longest,
            by_customer=by_customer,
        )
        return Evidence(self, needed, frequent.subsets, longest, by_customer)

    def note_few_customers(self) -> None:
        job = self.job
        found = job.fetch(
            "evidence/few_customers", basket_sizes=self.prepared.basket_sizes, handful=HANDFUL
        )
        for segment, baskets, customers in found[:3]:
            where = f"Where {job.options.by} is {segment!s}, all" if job.options.by else "All"
            job.notes.append(
                f"{where} {baskets:,} baskets are from {counted(customers, 'customer')}, so what "
                "is found there tells of their habits alone."
            )
        if found[3:]:
            job.notes.append(f"The same holds for {counted(len(found) - 3, 'smaller segment')}.")


class Evidence:
    """The baskets and customers behind some itemsets, which must include each one's parent.

    A table of rules has the ids `itemset`, `antecedent` and `consequent`, their `segment`,
    `support_count` and `antecedent_count`.
    """

    def __init__(
        self, model: SizeModel, itemsets: Table, subsets: Table, longest: int, by_customer: bool
    ) -> None:
        self.job, self.model = model.job, model
        self.itemsets, self.subsets, self.longest = itemsets, subsets, longest
        self.by_customer = by_customer

    def weighed(self, rules: Table) -> Table:
        """The rules with their `expected_count`, and what `judged` needs of their customers."""
        return self.job.subquery(
            "weighed",
            "evidence/weighed",
            rules=rules,
            expected=self.expected(rules),
            visits=self.visits,
            customers=self.customers,
        )

    def expected(self, rules: Table) -> Table:
        return self.model.expected(rules, self._sides, self.by_customer)

    def judged(
        self, weighed: Table, level: float = CHANCE, fewer: bool = False, explained: bool = False
    ) -> Table:
        """Adds `beats_chance`: with `fewer`, for meeting less often than expected.

        If `explained`, a column of that name says how many times the expected count is no surprise.
        """
        return self.job.subquery(
            "judged",
            "evidence/judged",
            rules=weighed,
            segments=self.model.prepared.segments,
            line_counts=self.model.prepared.line_counts,
            by_customer=self.by_customer,
            level=Sql(f"{level:.6e}"),
            fewer=fewer,
            explained=explained,
        )

    @cached_property
    def visits(self) -> Table | None:
        if not self.by_customer:
            return None
        return self.job.make("visits", "evidence/visits", holders=self._holders)

    @cached_property
    def customers(self) -> Table | None:
        return self.visits and self.job.make("customers", "evidence/customers", visits=self.visits)

    @cached_property
    def _sides(self) -> Table:
        model = self.model
        if not self.by_customer and (self.longest < 2 or self.itemsets.rows == 0):
            return model.item_classes
        return self.job.make(
            "sides",
            "evidence/sides",
            holders=self._holders if self.by_customer or not model.has_one_class else None,
            visits=self.visits,
            itemsets=self.itemsets,
            subsets=self.subsets,
            item_classes=model.item_classes,
        )

    @cached_property
    def _holders(self) -> Table:
        job, sized, itemsets, longest = self.job, self.model.sized, self.itemsets, self.longest
        if itemsets.rows is None:
            are_few = longest <= FEW_UP_TO
        else:
            are_few = itemsets.rows <= FEW * (self.model.prepared.segments.rows or 1)
        if are_few and sized.has_signatures:
            return holders.by_signature(
                job, sized, itemsets, self.subsets, longest, self.by_customer
            )
        return holders.by_parents(job, sized, itemsets, longest, self.by_customer)
