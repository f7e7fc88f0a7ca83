"""Refuses jobs that would run away, as early as that is certain."""

from functools import partial
from math import comb, isqrt

from ..errors import LimitError
from ..options import Options
from ..render import Sql, Table
from .job import Job
from .tables import FrequentItemsets, Level, PreparedSource

LONGEST_BASKET = 10_000  # frequent items; such a basket alone holds 50 million pairs
LOOK_AHEAD_FROM = 4_000_000  # the most candidates that a level may have and be sure to be quick
CANDIDATES_PER_ITEMSET = 10


def check_longest_basket(job: Job, longest: int) -> None:
    if longest > LONGEST_BASKET and job.options.max_length != 1:
        raise LimitError(
            f"So many baskets hold {longest:,} frequent items or more that their pairs alone could "
            "be frequent. Check --basket, leave them out with --where, or raise --min-count."
        )


def check_exactness(job: Job, segments: Table) -> None:
    """With only 64 bits, a product that overflows would be rounded."""
    if not job.runner.dialect.sql.only_64_bits:
        return
    options = job.options
    support, confidence, lift = (
        max((each or 0).as_integer_ratio())
        for each in (options.min_support, options.min_confidence, options.min_lift)
    )
    most = min(2**63 // max(support, confidence) - 1, isqrt(2**63 // lift) - 1)
    job.check("exactness", segments=segments, most_baskets=most)


def check_level(
    job: Job, prepared: PreparedSource, levels: list[Level], frequent: Table, segments: Table
) -> None:
    """Check a new level against --max-itemsets, and the levels that must follow from it."""
    options, size = job.options, len(levels) + 1
    if frequent.rows is None:
        return
    generous = max(options.max_itemsets, Options.max_itemsets)
    # With these options a search holds more itemsets than it will keep.
    limit = generous if options.top or job.constraints else options.max_itemsets
    found = frequent.rows + sum(level.frequent.rows or 0 for level in levels)
    if found > limit:
        raise _too_many(job, "itemsets", frequent, segments, fitting_length=size - 1)

    most_siblings = min(frequent.rows, levels[0].frequent.rows or 0) if levels else 0
    if frequent.rows * most_siblings // 2 <= LOOK_AHEAD_FROM or size == options.max_length:
        return
    longer, joined = _look_ahead(job, levels, frequent, segments)
    # Categories bar some of those mixes, and --top cuts them short.
    if found + longer > limit and not (prepared.relatives or options.top):
        raise _too_many(job, "itemsets", frequent, segments, fitting_length=size)
    if joined > CANDIDATES_PER_ITEMSET * generous:
        raise LimitError(
            f"Itemsets of size {size + 1} would have {joined:,} candidates, too many to count. "
            + _remedy(job, frequent, segments, f"--max-length {size}")
        )


def _look_ahead(job: Job, levels: list[Level], frequent: Table, segments: Table) -> tuple[int, int]:
    """How many longer itemsets are sure to be frequent, and how many the next level joins."""
    room = (job.options.max_length or 64) - len(levels)
    longer = joined = 0
    for children, families, twice_joined in job.fetch(
        "level/forecast",
        frequent=frequent,
        parents=levels[-1].frequent,
        segments=segments,
    ):
        longer += families * sum(comb(children, added) for added in range(2, room + 1))
        joined += int(twice_joined) // 2
    return longer, joined


def check_itemsets(job: Job, itemsets: Table, segments: Table) -> None:
    limit = job.options.max_itemsets
    if itemsets.rows is None or itemsets.rows > limit:
        error = partial(_too_many, job, "itemsets", itemsets, segments)
        job.check("limit", error, what=Sql("itemsets"), rows=itemsets, limit=limit)


def check_rules(job: Job, rules: Table, frequent: FrequentItemsets) -> None:
    limit = job.options.max_rules
    if rules.rows is None or rules.rows > limit:
        error = partial(too_many_rules, job, frequent)
        job.check("limit", error, what=Sql("rules"), rows=rules, limit=limit, constraints=[])


def too_many_rules(job: Job, frequent: FrequentItemsets) -> LimitError:
    return _too_many(job, "rules", frequent.itemsets, frequent.segments)


def _too_many(
    job: Job, what: str, itemsets: Table, segments: Table, fitting_length: int = 2
) -> LimitError:
    limit = getattr(job.options, f"max_{what}")
    other = f"--max-length {min(max(fitting_length, 1), 3)}"
    if what == "rules":
        other = "--max-consequent 1, a higher --min-confidence, --no-rules"
    return LimitError(
        f"There are more than {limit:,} {what} (--max-{what}), so nothing was stored. "
        + _remedy(job, itemsets, segments, other)
    )


def _remedy(job: Job, itemsets: Table, segments: Table, other: str) -> str:
    [(segment, baskets, min_count, high_count)] = job.fetch(
        "level/fullest_segment", frequent=itemsets, segments=segments
    )
    where = f"In the segment {segment!r}, an" if job.source.segment else "An"
    if job.source.segment:
        higher = f"a floor for small segments, such as --min-count {max(high_count + 1, 20)}"
    elif job.options.top or high_count in (min_count, baskets):  # they are tied
        higher = f"--min-count {high_count + 1} or more"
    else:
        higher = "--top 1000 in place of the threshold"
    return (
        f"{where} itemset needs only {min_count:,} of the {baskets:,} baskets, and each subset of "
        f"what they share is an itemset too. Try {other}, or {higher}."
    )
