"""`recommend`: suggestions for one cart or many, from whatever a database has stored."""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Unpack

import duckdb

from .analyses.analysis import only_set
from .config import configurable
from .engines import Session, connect, stored
from .errors import InputError
from .keywords import RecommendOptions
from .options import ORIGINS, Options, flag
from .progress import Progress
from .render import Sql
from .use import applying, recommending, saving
from .use.destination import check_destination, check_options, files_of
from .use.published import Published
from .use.recommending import Request, Suggestions
from .use.serving import Lists

FOR_ANY = ("prefix", "dialect", "format", "to", "force")
TRY_RELATED = "`sqlapriori related` makes lists that have suggestions for every cart."


@configurable("recommend", (*applying.SOURCE_OPTIONS, *FOR_ANY))
def recommend(
    db: Any,
    items: Any = None,
    *,
    limit: Any = None,
    method: str | None = None,
    customer: Any = None,
    new_only: bool = False,
    rank_by: str | None = None,
    segment: Any = None,
    source: Any = None,
    progress: Progress | None = None,
    **options: Unpack[RecommendOptions],
) -> duckdb.DuckDBPyRelation:
    """Suggest what to add to the cart `items`, from PREFIX_related or else from the stored rules.

    Or name baskets with `table`, `query` or `input`, in `db` or in `source`, to score them all into
    PREFIX_recommendations. `customer` is an id for one cart, and a column for many.
    """
    request = Request(limit, method, rank_by, customer, new_only)
    return suggest(db, items, request, segment, source, progress, options).rows


def suggest(
    db: Any,
    items: Any,
    request: Request,
    segment: Any,
    source: Any,
    progress: Progress | None,
    given: Mapping[str, Any],
) -> Suggestions:
    given = only_set(given)
    options = Options.parse(given)
    many = _is_for_many(items, request, segment, source, given)
    check_options(db, options)
    if source is not None and not options.output and isinstance(db, str | os.PathLike):
        given["output"] = db
    carts = db if source is None else source
    lists = published = found = None
    with connect(db, Options(dialect=options.dialect), Progress(), read_only=True) as session:
        runner, prefix = session.runner, options.prefix
        run = _options_of_run(session, prefix)
        items = recommending.in_ranges(run, () if items is None else items)
        if options.to:
            check_destination(options.to, [source, *files_of(run)], options.force)
        if not request.uses_related(bool(stored.find(runner, prefix, "related"))):
            tables = stored.to_load(runner, runner.relations(), prefix)
            private = session.snapshot({name: table.sql for name, table in tables.items()})
            published = Published(private, run)
        elif not many:
            select, notes = Lists.stored(runner, prefix).for_cart(items, request, segment)
            found = Suggestions.fetched(session, Sql(f"({select}) AS suggested"), notes)
        elif source is not None:
            own = Lists.stored(runner, prefix).tables
            lists = Lists(session.snapshot(own), {name: Sql(name) for name in own})
    given["prefix"] = options.prefix
    if published and many:
        found = applying.score_by_rules(published, carts, given, request, progress)
    elif published:
        select = recommending.for_cart(published, items, request, segment)
        found = Suggestions(published.runner, select, published.unknown(items))
    elif not found:
        found = applying.score_by_lists(lists, run, carts, given, request, progress)
    if published and not found.rows.limit(1).fetchall():
        found.notes.append(f"No rule has anything to add. {TRY_RELATED}")
    if options.to:
        saving.save(found.runner, found.select, options.to, options.format, options.force)
    return replace(found, by=run.by if published else options.by)


def _is_for_many(
    items: Any, request: Request, segment: Any, source: Any, given: dict[str, Any]
) -> bool:
    many = any(map(given.get, ORIGINS)) or (items is None and source is not None)
    if (items is not None) if many else (items is None and request.customer is None):
        raise InputError("Give either a cart's items, or one of --table, --query, --input.")
    for_many = {name: each for name, each in given.items() if name not in FOR_ANY}
    for name in only_set({"segment": segment} if many else {"source": source, **for_many}):
        raise InputError(f"{flag(name)} is for {'a cart' if many else 'a table of baskets'}.")
    return many


def _options_of_run(session: Session, prefix: str) -> Options:
    """Those of the stored run, by whose columns carts are read. The defaults, if there is none."""
    run = stored.find(session.runner, prefix).get("run")
    found = session.runner.fetch("store/run_options", run=run.sql) if run else []
    return Options.parse(json.loads(found[0][0]) if found else {})
