"""From the source to lines, thresholds and numbered items."""

from dataclasses import replace

from ..errors import Error, not_found
from ..render import Sql, Table
from . import guards, target
from .job import CONSTRAINTS, Job
from .tables import PreparedSource

HUGE = 1000  # items in a basket


def read(job: Job) -> PreparedSource:
    job.step("Reading the source")
    # The lines are read several times, so they are copied unless they cannot change in between.
    stage = job.runner.view if job.source.rereadable else job.runner.copy_source
    facts = job.shared["basket_facts"]
    lines = own_lines = stage(
        "lines",
        "input/lines",
        with_customer=Sql("customer") in facts,
        with_time=Sql("bought_at") in facts,
        **job.shared,
    )
    relatives = item_categories = basket_sizes = None
    huge = 0
    if job.source.categories and job.mines_categories:
        lines, relatives = add_ancestors(job, lines)
    elif job.source.categories:
        item_categories = job.make("item_categories", "prepare/item_categories", lines=lines)
    line_counts, total = count_lines(job, lines)
    job.check("no_baskets", line_counts=line_counts)
    labels = job.make("labels", "prepare/labels", lines=lines) if job.source.label else None
    named_items = find_named_items(job, line_counts, labels)
    job.options = target.settled(job, line_counts, named_items)
    if job.weighs:
        with job.runner.small_keys(total):  # as order numbers often are
            basket_sizes = job.make(
                "basket_sizes",
                "prepare/basket_sizes",
                lines=own_lines,
                relatives=relatives,
                excluded=named_items if job.options.exclude else None,
            )
        huge = note_huge_baskets(job, basket_sizes)
    segments = job.make(
        "segments",
        "prepare/segments",
        lines=lines,
        basket_sizes=basket_sizes,
        min_support=job.options.min_support,
        min_count=job.options.min_count,
    )
    guards.check_exactness(job, segments)
    return PreparedSource(
        lines,
        line_counts,
        total,
        segments,
        labels,
        named_items,
        relatives,
        basket_sizes,
        item_categories,
        huge,
    )


def note_huge_baskets(job: Job, basket_sizes: Table) -> int:
    """Names the largest in the summary, and tells how many there are."""
    found = job.fetch("prepare/huge_baskets", basket_sizes=basket_sizes, huge=HUGE)
    if not found:
        return 0
    named = [f"{' '.join(map(str, basket))} ({lines:,} lines)" for lines, _, *basket in found]
    more = f" and {found[0][1] - len(found):,} more" if found[0][1] > len(found) else ""
    job.notes.append(
        f"Far larger than the rest, as a walk-in account would be: basket{'s' * (len(found) > 1)} "
        f"{', '.join(named)}{more}. To leave such baskets out, use --where."
    )
    return int(found[0][1])


def part_of(job: Job, prepared: PreparedSource, lines: Table) -> PreparedSource:
    """The same for some of the lines, to search them alone."""
    counts, total = count_lines(job, lines)
    return replace(prepared, lines=lines, line_counts=counts, total_lines=total, basket_sizes=None)


def count_lines(job: Job, lines: Table) -> tuple[Table, int]:
    """Those of each item, and all together."""
    line_counts = job.make("line_counts", "prepare/line_counts", lines=lines)
    found = job.fetch("prepare/total_lines", line_counts=line_counts)
    return line_counts, sum(int(lines) for (lines,) in found)


def add_ancestors(job: Job, lines: Table) -> tuple[Table, Table]:
    """The lines with their items' categories as items too, and who is whose ancestor."""
    paths = job.make("paths", "prepare/paths", lines=lines)
    context = {"categories": job.make("categories", "prepare/categories", paths=paths)}
    extras = {"label": job.source.label, "amount": job.source.value}
    kept = [*job.shared["basket_key"], *(Sql(name) for name in extras if extras[name])]
    of_lines = job.make("lineages", "prepare/lineages", lines=lines, kept=kept, **context)
    of_items = job.subquery("named_paths", "prepare/lineages", lines=paths, kept=[], **context)
    return (
        job.view("ancestor_lines", "prepare/ancestor_lines", lineages=of_lines),
        job.make("relatives", "prepare/relatives", lineages=of_items),
    )


def find_named_items(job: Job, line_counts: Table, labels: Table | None) -> Table | None:
    """Look up the items that options name, by value or by label."""
    named = {f"has_{option}": getattr(job.options, option) for option in CONSTRAINTS[:-1]}
    named["is_excluded"] = job.options.exclude
    wanted = [name for names in named.values() for name in names]
    if not (wanted or job.options.target):
        return None
    literal = job.runner.dialect.literal
    every = list(map(literal, wanted))
    names = job.make("names", "prepare/names", line_counts=line_counts, labels=labels)

    def unknown() -> Error:
        known = job.fetch("prepare/known_names", names=names, wanted=every)
        others = job.fetch("prepare/known_names", names=names, wanted=[])
        missing = next(name for name in wanted if (name,) not in known)
        return not_found("item", missing, sorted(name for (name,) in others))

    if wanted:
        job.check("named_items", unknown, names=names, wanted=every)
    start = f"{job.options.target}="
    lengths = sorted({len(start), len(start.encode())})  # engines count characters, or bytes
    columns = {Sql(column): list(map(literal, each)) for column, each in named.items()}
    return job.make(
        "named_items",
        "prepare/named_items",
        names=names,
        named=columns,
        every=every,
        lengths=lengths,
    )


def number_items(job: Job, prepared: PreparedSource) -> Table:
    return job.make(
        "items",
        "prepare/items",
        line_counts=prepared.line_counts,
        segments=prepared.segments,
        named_items=prepared.named_items,
        in_name_order=job.for_explain,
    )
