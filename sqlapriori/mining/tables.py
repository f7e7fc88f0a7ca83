"""The work tables that the steps of a run hand on. docs/glossary.md explains the words."""

from dataclasses import dataclass

from ..render import Sql, Table
from .thresholds import Cut


@dataclass(frozen=True)
class PreparedSource:
    """The source as lines, and what is known of it before the search."""

    lines: Table
    line_counts: Table  # of each item
    total_lines: int  # 0 in an export, which cannot ask
    segments: Table  # each with its number of baskets and its threshold
    labels: Table | None = None
    named_items: Table | None = None  # those that --containing, --exclude and the like name
    relatives: Table | None = None  # with --category: each item with each of its ancestors
    basket_sizes: Table | None = None  # if the job weighs its rules against basket size
    item_categories: Table | None = None  # with --category, where categories are not mined
    huge_baskets: int = 0  # how many are far larger than the rest, if their sizes are known


@dataclass(frozen=True)
class SizedBaskets:
    """The baskets with their size class, and their customer and time where the job has those."""

    baskets: Table  # a row each, with its `segment` and `size`
    basket_items: Table  # a row for each numbered item in each
    items: Table
    class_counts: Table  # how many of each size class hold each item
    has_signatures: bool  # as under the fast plans


@dataclass(frozen=True)
class Level:
    """The itemsets of one size. Items and pairs have no table of candidates, as none is pruned."""

    size: int
    joined_from: Table | None
    candidates: Table | None
    counted: Table  # only `explain` keeps it standing
    frequent: Table
    subsets: Table
    method: Sql
    seconds: float | None


@dataclass(frozen=True)
class SearchedLevels:
    """`segments` has the final thresholds. Under --top, earlier levels may reach below them."""

    items: Table
    levels: list[Level]
    segments: Table
    sized: SizedBaskets | None
    cuts: list[Cut]

    def length_limit(self, given: int | None) -> int | None:
        """The --max-length under which a search at these thresholds would not run away."""
        return min((cut.length for cut in self.cuts), default=given)

    @property
    def tables(self) -> list[Table | None]:
        kept = ((level.candidates, level.frequent, level.subsets) for level in self.levels)
        sized = [self.sized.baskets, self.sized.class_counts] if self.sized else []
        return [self.items, *sized, *(table for tables in kept for table in tables)]


@dataclass(frozen=True)
class FrequentItemsets:
    """The itemsets of all sizes, the links to their subsets, and the most items that one has."""

    items: Table
    itemsets: Table
    subsets: Table
    segments: Table
    longest: int
