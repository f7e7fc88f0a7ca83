"""Says what a run did, and what a rule means, in plain words."""

import shlex
from decimal import Decimal
from pathlib import PureWindowsPath
from typing import Any

from ..engines.duck import DuckDBRunner
from ..measures import MEASURES
from ..options import Options
from ..wording import counted
from ..wording import printable as printable
from .best import Rule

TOO_FEW = 10  # baskets behind a rule
FIGURES = {
    **dict.fromkeys(["hit_rate", "new_hit_rate", "coverage", "item_coverage"], "{:.2%}"),
    "score": "{:.3f}",
    **dict.fromkeys(["support_count", "size", "rank", "hits"], "{:,}"),
    **{name: measure.shown for name, measure in MEASURES.items()},
}


def summarize(runner: DuckDBRunner, run: dict[str, Any], options: Options) -> list[str]:
    """For whoever made the run: how the source was read, and which options had a say."""
    baskets, unfiltered = run["baskets"], run["baskets_before_where"]
    lines = [f"Mined {counted(baskets, 'basket')} from {origin(options)}."]
    if unfiltered is not None:
        lines.append(f"--where kept {baskets:,} of {counted(unfiltered, 'basket')}.")
    if run["skipped_rows"]:
        lines.append(f"Skipped {counted(run['skipped_rows'], 'row')} without a basket id.")
    chosen = f", as --top {options.top} chose" if options.top else ""
    limit = f"--max-length {options.max_length}"
    return [*lines, *_findings(runner, run, options, chosen, limit), *run["notes"]]


def method(runner: DuckDBRunner, run: dict[str, Any], options: Options) -> list[str]:
    """For those whom a report is sent to. It has counts and names only: no notes, paths or SQL."""
    named = options.table or (options.input if options.input != "-" else None)
    source = f" from {PureWindowsPath(named).name}" if named else ""  # which splits at / too
    lines = [f"Mined {counted(run['baskets'], 'basket')}{source}."]
    if run["baskets_before_where"] is not None:
        lines.append(f"A filter chose them from {run['baskets_before_where']:,}.")
    if options.items_where:
        lines.append("A filter left some items out.")
    limit = f"A limit of {counted(options.max_length or 0, 'item')}"
    return [*lines, *_findings(runner, run, options, "", limit)]


def _findings(
    runner: DuckDBRunner, run: dict[str, Any], options: Options, chosen: str, limit: str
) -> list[str]:
    [(itemsets, rules, segments, highest)] = runner.fetch("use/totals", by=bool(options.by))
    baskets, min_count = run["baskets"], run["min_count"] or 0
    lines = []
    threshold = f"{counted(min_count, 'basket')} (support {percent(min_count / max(baskets, 1))})"
    if options.by:
        split = f"; {counted(run['split_ids'], 'basket id')} fell in more than one"
        apart = f"Each of {counted(segments, 'segment')} of {options.by} was mined apart"
        lines.append(f"{apart}{split if run['split_ids'] else ''}.")
        span = f"{min_count:,} to " if highest and highest > min_count else ""
        threshold = f"{span}{counted(highest or 0, 'basket')} of its segment"
    lines.append(f"An itemset is frequent in at least {threshold}{chosen}.")

    kind = "" if options.itemsets == "all" else f"{options.itemsets} "
    found = counted(itemsets, f"{kind}itemset")
    if not options.no_rules:
        confidence = percent(float(options.min_confidence))
        found += f" and {counted(rules, 'rule')} with confidence of {confidence} or more"
    lines.append(f"Found {found}.")
    if run["cut_by_max_length"]:
        lines.append(f"{limit} ended the search: longer ones may exist.")
    if kind and options.max_length:
        lines.append(
            f"They are {kind}among itemsets of up to {counted(options.max_length, 'item')}."
        )
    return lines


def before_best(best: list[Rule], has_rules: bool) -> list[str]:
    """What to know before reading the best rules, or why there are none."""
    if not best:
        advice = (
            "No rule stands out: none is a pair with a lift above 1, or clearly better than a "
            "shorter rule. To see shorter ones, lower --min-confidence."
        )
        return [advice] * has_rules
    if best[0].adjusted_lift is None:
        return [
            "These rules were not checked for basket size, which alone can give a high lift. "
            "`sqlapriori run` checks them."
        ]
    if not all(rule.could_be_chance for rule in best):
        return []
    if max(rule.support_count for rule in best) < TOO_FEW:
        return ["No rule beats chance: these baskets are too few to judge."]
    allowed = "basket size" if best[0].customers is None else "basket size and repeat customers"
    return [f"No rule beats chance, allowing for {allowed}. These come closest."]


def after_best(best: list[Rule]) -> list[str]:
    """How to read the best rules."""
    lines = [f"To read the first: {in_words(best[0])}"] if best else []
    if any(rule.could_be_chance and rule.adjusted_lift for rule in best):
        behind = "baskets" if best[0].customers is None else "baskets or customers"
        lines.insert(0, f"? could be chance: too few {behind} stand behind what it gains.")
    return lines


def in_words(rule: Rule) -> str:
    """One rule as sentences that explain support, confidence, lift and adjusted lift."""
    left = " and ".join(rule.antecedent)
    plain = (
        f"{rule.support_count:,} of {counted(rule.baskets, 'basket')} hold {left} with "
        f"{rule.consequent}: that {percent(rule.support)} is the support. Of the baskets with "
        f"{left}, {percent(rule.confidence)} also hold {rule.consequent}: that is the confidence. "
        f"It is {rule.lift:,.1f} times the {percent(rule.consequent_count / rule.baskets)} of all "
        f"baskets that hold {rule.consequent}: that is the lift."
    )
    if rule.adjusted_lift is None:
        return plain
    return (
        f"{plain} Big baskets hold more of everything, so the adjusted lift compares only with "
        f"baskets of the same size: {rule.adjusted_lift:,.1f} times."
    )


def figure(column: str, value: Any) -> str | None:
    """A value as a table shows it, if its column is one of figures."""
    if column not in FIGURES or not isinstance(value, int | float | Decimal):
        return None
    return (
        percent(float(value))
        if column == "support" and value < 0.001
        else FIGURES[column].format(value)
    )


def percent(share: float) -> str:
    return f"{float(f'{100 * share:.3g}'):.8f}".rstrip("0").rstrip(".") + "%"


def origin(options: Options) -> str:
    """The source, and how it was read as options to paste."""
    file = "standard input" if options.input == "-" else options.input
    source = options.table or file or ("the query" if options.query else "the data")
    words = [] if options.layout == "long" else ["--layout", str(options.layout)]
    for name, columns in [("--basket", options.basket), ("--item", options.item[:4])]:
        words += [word for column in columns for word in (name, column)]
    return f"{source} ({shlex.join(words)}{' ...' if len(options.item) > 4 else ''})"
