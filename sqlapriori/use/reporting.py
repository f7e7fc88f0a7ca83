"""A result as HTML: the report, and the short form that a notebook shows."""

import os
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path, PureWindowsPath
from typing import Any

import jinja2

from ..errors import InputError
from .best import Rule, best_rules, ranked, varied
from .destination import check_destination, draft_of, files_of, is_stream
from .published import Published
from .summary import before_best, figure, in_words, method

MOST_RULES = 5000
MOST_PAIRS = 5000
MOST_SEGMENTS = 40
BEST = 6


def write(
    published: Published,
    run: dict[str, Any],
    to: str | os.PathLike[str],
    title: str | None,
    force: bool,
) -> Path:
    if Path(to).suffix.lower() not in (".html", ".htm") and not is_stream(Path(to)):
        raise InputError(f"The report is a web page. Name a file that ends in .html, not {to}.")
    path = check_destination(to, files_of(published.options), force)
    try:
        plotly = files("plotly").joinpath("package_data/plotly.min.js").read_text("utf-8")
    except ImportError as error:
        raise InputError("The report needs Plotly: pip install 'sqlapriori[report]'") from error
    page = _template("report.html").render(
        title=title or "What is bought together",
        day=str(run["created_at"])[:10],
        version=run["version"],
        method=method(published.runner, run, published.options),
        data=_data(published),
        plotly=plotly,
    )
    with draft_of(path) as draft:
        draft.write_text(page, "utf-8")
    return path


def for_notebook(published: Published, summary: list[str]) -> str:
    best = best_rules(published, 10)
    return _template("notebook.html").render(
        summary=[*summary, *before_best(best, has_rules=False)],
        by=published.options.by,
        rules=best,
        figure=figure,
        in_words=in_words,
    )


def _data(published: Published) -> dict[str, Any]:
    """What the page's script works from."""
    options, runner = published.options, published.runner
    shown = runner.make("shown", "use/report/segments", limit=MOST_SEGMENTS, **published.shape)
    required = {*options.containing, *options.antecedent, *options.consequent}
    segments, checked = {}, {}
    for place, name, baskets, item_count, min_count, rule_count, *_ in sorted(
        runner.fetch("use/all", table=shown), key=lambda row: (-row[2], row[0])
    ):
        rules = ranked(published, place, name, baskets)
        about = defaultdict(list)
        for rule in rules:
            checked[place, tuple(rule.antecedent), (rule.consequent,)] = _verdict(rule)
            for item in rule.items:
                about[item].append(rule)
        segments[place] = {
            "name": name,
            "baskets": baskets,
            "itemCount": item_count,
            "minCount": min_count,
            "ruleCount": rule_count,
            "best": list(map(_embedded, varied(rules, BEST, required))),
            "bestOf": [
                [item, list(map(_embedded, varied(own, BEST, {item, *required})))]
                for item, own in about.items()
            ],
            "rules": [],
            "pairs": [],
            "levels": [],
        }
    for place, left, right, ab, a, b, suggests, value in published.fetch(
        "use/report/rules", shown=shown, limit=MOST_RULES, valued=bool(options.value)
    ):
        embedded = {"left": left, "right": right, "counts": [ab, a, b]}
        embedded |= checked.get((place, tuple(left), tuple(right)), {})
        segments[place]["rules"].append(embedded | {"suggests": suggests, "value": value})
    for part in ("pairs", "levels"):
        for place, *row in published.fetch(f"use/report/{part}", shown=shown, limit=MOST_PAIRS):
            segments[place][part].append(row)
    runner.drop(shown)
    if options.by == "filename" and options.input:
        _drop_folders(list(segments.values()))
    [(_, _, segment_count, _)] = published.fetch("use/totals")
    return {
        "by": options.by,
        "value": options.value,
        "checked": published.checked,
        "segmentCount": segment_count,
        "segments": list(segments.values()),
    }


def _drop_folders(segments: list[dict[str, Any]]) -> None:
    """Segments that are files go by their names alone, numbered where those are alike."""
    seen: Counter[str] = Counter()
    for segment in sorted(segments, key=lambda each: each["name"]):
        name = PureWindowsPath(segment["name"]).name
        seen[name] += 1
        segment["name"] = name if seen[name] == 1 else f"{name} ({seen[name]})"


def _embedded(rule: Rule) -> dict[str, Any]:
    counts = [rule.support_count, rule.antecedent_count, rule.consequent_count]
    return {"left": rule.antecedent, "right": [rule.consequent], "counts": counts} | _verdict(rule)


def _verdict(rule: Rule) -> dict[str, Any]:
    if rule.adjusted_lift is None:
        return {}
    adjusted = round(rule.adjusted_lift, 3)
    return {"adjusted": adjusted, "customers": rule.customers, "chance": rule.could_be_chance}


@cache
def _template(name: str) -> jinja2.Template:
    loader = jinja2.PackageLoader(__package__, "page")
    pages = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return pages.get_template(name)
