"""Writes the report: one HTML file that needs nothing else."""

import os
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any

import jinja2

from ..errors import InputError
from ..use.destination import check_destination, draft_of, files_of, is_stream
from ..use.published import Published
from ..use.summary import method
from .contents import contents
from .names import column_name


def write(
    published: Published,
    run: dict[str, Any],
    to: str | os.PathLike[str],
    title: str | None,
    force: bool,
) -> Path:
    if Path(to).suffix.lower() not in (".html", ".htm") and not is_stream(Path(to)):
        raise InputError(f"The report is a web page. Name a file that ends in .html, not {to}.")
    options = published.options
    path = check_destination(to, files_of(options), force)
    script = files(plotly()).joinpath("package_data/plotly.min.js").read_text("utf-8")
    without_sql = replace(options, by=options.by and (column_name(options.by) or "the baskets"))
    day = str(run["created_at"])[:10]
    page = template("report.html").render(
        title=title or "What is bought together",
        day=day,
        version=run["version"],
        method=method(published.runner, run, without_sql),
        data=contents(published) | {"day": day},
        plotly=script,
    )
    with draft_of(path) as draft:
        draft.write_text(page, "utf-8")
    return path


def plotly() -> ModuleType:
    """Plotly, provided that all of the `report` extra is installed."""
    try:
        import_module("networkx")
        return import_module("plotly")
    except ImportError as error:
        raise InputError(
            "Charts need Plotly and NetworkX: pip install 'sqlapriori[report]'"
        ) from error


@cache
def template(name: str) -> jinja2.Template:
    loader = jinja2.PackageLoader(__package__, "assets")
    pages = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return pages.get_template(name)
