"""Counts candidates, by one of two plans.

dense   Each item has a bitmap over all baskets, and an itemset's bitmap is the AND of its items'.
sparse  Pairs are counted straight from the baskets. Longer itemsets use bitmaps that range over
        just the baskets holding their rarest item, the anchor.

A dense search turns to anchor bitmaps at size 3 if it has so many candidates that these pay off.
"""

import math
from dataclasses import dataclass
from typing import Any

from ..render import Table
from . import guards, prepare
from .job import Data, Job

DENSE_FROM = 0.01  # the share of all possible pairs that an average basket holds
PAIRS_PER_CANDIDATE = 10  # what listing a candidate costs, in pairs counted
FEW_PAIRS = 3_000_000
SIEVE_CELLS = 2**21
PAIRS_PER_CELL = 8  # with fewer, making and reading the cells outweighs counting into them
LARGEST_ARRAY = 4_000_000


@dataclass(frozen=True)
class Statistics:
    longest: int  # the most items in a basket
    basket_pairs: float  # the pairs in all baskets
    possible_pairs: float  # the same, if each basket held every item
    places: int  # the most items in a segment
    ids: int  # the items in all segments
    min_count: int | None  # the lowest threshold


@dataclass(frozen=True)
class Sieve:
    """Each anchor has `width` cells, and `own` of them count a single partner."""

    own: int = 128
    width: int = 256
    places: int = 0
    batches: tuple[range, ...] = ()  # of anchors, each with few enough cells for an array


def is_dense(statistics: Statistics | None) -> bool:
    """Anchor bitmaps are always the shorter, so dense wins only where pairs are dear to list."""
    if not statistics:
        return False
    candidates = statistics.ids * statistics.places / 2
    bitmap_cost = DENSE_FROM * statistics.possible_pairs + PAIRS_PER_CANDIDATE * candidates
    return statistics.basket_pairs > max(FEW_PAIRS, bitmap_cost)


def outgrows_dense(statistics: Statistics, baskets: int, triples: int) -> bool:
    """Whether the triples' bitmaps have more words than anchor bitmaps have bits to set."""
    baskets_per_segment = baskets * statistics.places / max(statistics.ids, 1)
    return triples * baskets_per_segment / 63 > statistics.basket_pairs


def size_sieve(statistics: Statistics | None) -> Sieve:
    if not statistics or not statistics.ids:
        return Sieve()
    room = int(min(SIEVE_CELLS, statistics.basket_pairs / PAIRS_PER_CELL)) // statistics.ids
    width = min(max(room, 128), statistics.places)
    own = width
    if width < statistics.places:
        own = 2 ** (width.bit_length() - 2)
        width = 2 * own
    if statistics.ids * width > max(statistics.basket_pairs, LARGEST_ARRAY):
        return Sieve(own, width)  # most cells would stay empty
    step = math.ceil(statistics.ids / math.ceil(statistics.ids * width / LARGEST_ARRAY))
    batches = tuple(range(first, first + step) for first in range(0, statistics.ids, step))
    return Sieve(own, width, statistics.places, batches)


def words_per_block(baskets_per_bitmap: float | None) -> int:
    """Wide rows count faster, but short bitmaps would leave them mostly empty."""
    if baskets_per_bitmap is None:
        return 4
    return 1 if baskets_per_bitmap < 200 else 4 if baskets_per_bitmap < 8000 else 16


class Counter:
    """Holds the baskets and bitmaps of one search. Ask it for the levels in order."""

    def __init__(self, job: Job, data: Data, items: Table) -> None:
        self.job = job
        self.items = items
        self.has_kin = bool(data.kin)
        self.baskets = prepare.group_baskets(job, data, items)
        self.statistics = None
        if job.runner.live:
            [figures] = job.fetch(
                "count/statistics", baskets=self.baskets, items=items, segments=data.segments
            )
            self.statistics = Statistics(*figures)
            guards.check_longest_basket(job, self.statistics.longest)
        plan = job.options.plan
        self.dense = is_dense(self.statistics) if plan == "auto" else plan == "dense"
        self.base: Table | None = None  # the bitmaps of items (dense) or of pairs (sparse)
        self.parents: Table | None = None  # those of the itemsets that the candidates extend
        self.words = 0

    def method(self, size: int) -> str:
        if size == 1:
            return "items"
        return "bitmaps" if self.dense else "pairs" if size == 2 else "anchor bitmaps"

    def needs_candidates(self, size: int) -> bool:
        return size > (1 if self.dense else 2)

    def count(
        self, size: int, candidates: Table | None, shorter: Table | None, segments: Table
    ) -> Table:
        """The candidates with their counts, which may leave out some that are not frequent.

        `shorter` has the frequent itemsets of one item fewer.
        """
        if not shorter:
            return self.job.make("counted_1", "count/items", baskets=self.baskets, items=self.items)
        if not candidates or not self.needs_candidates(size):
            return self._count_pairs(segments)
        if size == 3:
            self._review_plan(candidates)
        if not self.base:
            self.parents = self.base = self._base_bitmaps(shorter, candidates)
        else:
            older = self.parents
            self.parents = self._from_bitmaps(
                f"bitmaps_{size - 1}", "count/parent_bitmaps", candidates, frequent=shorter
            )
            self.job.drop(older if older != self.base else None)
        if size == 3:
            self.job.drop(self.baskets)
        return self._from_bitmaps(f"counted_{size}", "count/bitmaps", candidates)

    def close(self) -> None:
        self.job.drop(self.baskets, self.base, self.parents)

    def _review_plan(self, triples: Table) -> None:
        if not (self.dense and self.statistics and self.job.options.plan == "auto"):
            return
        if outgrows_dense(self.statistics, self.baskets.rows or 0, triples.rows or 0):
            self.job.drop(self.base)
            self.dense, self.base = False, None

    def _count_pairs(self, segments: Table) -> Table:
        job, statistics = self.job, self.statistics
        sieve = size_sieve(statistics)
        context: dict[str, Any] = {
            "baskets": self.baskets,
            "items": self.items,
            "segments": segments,
            "min_count": statistics and statistics.min_count,
            "sieve": sieve,
        }
        if not job.runner.dialect.sql.sieves:
            pairs = job.make("pairs", "count/plain_pairs", **context)
            counted = job.make(
                "counted_2", "count/pairs", second_look=False, cells=pairs, **context
            )
            job.drop(pairs)
            return counted
        with job.runner.small_keys():
            cells = [
                job.make("cells", "count/sieve", anchors=batch, **context)
                for batch in sieve.batches or [None]
            ]
        context["cells"] = job.union("all_cells", cells)
        shared = sieve.width > sieve.own
        if shared and job.options.top and not self.has_kin:
            # The exact cells already bound the threshold, which spares most of the second look.
            exact = job.view("exact_pairs", "count/pairs", second_look=False, **context)
            context["segments"] = prepare.raise_thresholds(job, [exact], segments)
            job.drop(exact)
        with job.runner.small_keys():
            counted = job.make("counted_2", "count/pairs", second_look=shared, **context)
        job.drop(context["cells"], *cells)
        return counted

    def _base_bitmaps(self, frequent: Table, candidates: Table) -> Table:
        job = self.job
        members = job.make(
            "bitmap_members",
            "count/singles" if self.dense else "count/partners",
            frequent=frequent,
            candidates=candidates,
            items=self.items,
        )
        context: dict[str, Any] = {"members": members, "local": not self.dense}
        scoped = job.make("scoped_baskets", "count/scoped_baskets", baskets=self.baskets, **context)
        length = job.fetch("count/bitmap_length", scoped=scoped)[0][0] if job.runner.live else None
        self.words = words_per_block(length)
        placed = job.make("placed_baskets", "count/placed_baskets", scoped=scoped)
        job.drop(scoped)
        base = job.make(
            "base_bitmaps", "count/base_bitmaps", placed=placed, words=self.words, **context
        )
        job.drop(members, placed)
        return base

    def _from_bitmaps(self, name: str, template: str, candidates: Table, **more: Table) -> Table:
        return self.job.make(
            name,
            template,
            candidates=candidates,
            parents=self.parents,
            base=self.base,
            local=not self.dense,
            words=self.words,
            **more,
        )
