"""Takes stored rules or lists to a table of baskets: to score them, or list those behind a rule."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from typing import Any

from ..config import under
from ..engines import Session, stored
from ..engines.duck import DuckDBRunner
from ..engines.duck_session import carried
from ..errors import InputError
from ..mining import prepare
from ..mining.job import Job
from ..opening import open_job
from ..options import Options
from ..progress import Progress
from ..render import Sql, Table
from ..sources import need_duckdb
from .destination import check_options
from .matching import TreeMatcher, matcher
from .published import Published, category_prefixes
from .recommending import Request, Suggestions, ranking
from .serving import Carts, Lists

ORIGIN = ("table", "query", "input")
ROWS = (*ORIGIN, "encoding", "where")
COLUMNS = (
    "layout",
    "basket",
    "item",
    "item_match",
    "present",
    "quantity",
    "keep_returns",
    "bin",
    "items_table",
    "items_key",
    "items_where",
)
SOURCE_OPTIONS = (*ROWS, *COLUMNS, "by", "output", "memory_limit", "threads", "temp_dir")


def score_by_rules(
    published: Published,
    db: Any,
    given: Mapping[str, Any],
    request: Request,
    progress: Progress | None,
) -> Suggestions:
    """Store each basket's suggestions in `db`, and return them."""
    limit, run = request.places, published.options
    context = ranking(run, request.rank_by) | published.shape
    with _open_carts(db, run, given, progress) as (session, job):
        runner = job.runner
        _check_segments(job, bool(run.by), "mine")
        context["prefixes"] = category_prefixes(runner, run)
        copy: Sql
        if isinstance(runner, DuckDBRunner):
            copy = carry(Sql("rules"), published.runner, runner)
        else:
            copy = _stored_rules(published, job)
        rules = job.make("suggestive", "use/suggestive", rules=copy, **context)
        lines = _lines(job)
        found = matcher(job, lines, rules, ["antecedent"], _is_loose(run))
        ids = _basket_columns(job, published.runner.columns(Sql("rules")))
        context |= {"rules": rules, "ids": ids}
        scores = job.view(
            "scores", "use/scores", suggestions=found.find("suggestions", limit=limit), **context
        )
        unused = ["Rules know nothing of a customer's past, so --customer was passed over."]
        return _store(session, job, scores, unused * (request.customer is not None))


def score_by_lists(
    lists: Lists | None,
    run: Options,
    db: Any,
    given: Mapping[str, Any],
    request: Request,
    progress: Progress | None,
) -> Suggestions:
    """The same from `lists` in a private database, or else from those that `db` has stored."""
    limit, by_past = request.places, request.customer is not None
    with _open_carts(db, run, {**given, "customer": request.customer}, progress) as (session, job):
        runner = job.runner
        if lists and isinstance(lists.runner, DuckDBRunner) and isinstance(runner, DuckDBRunner):
            tables = {
                name: carry(each, lists.runner, runner) for name, each in lists.tables.items()
            }
            lists = Lists(runner, tables)
        else:
            lists = Lists.stored(runner, job.options.prefix)
        lists.check_past(request)
        if not lists.context["by"] and not given.get("by"):  # the segments are the run's alone
            job = replace(job.changed(by=None), source=replace(job.source, segment=None))
        _check_segments(job, lists.context["by"], "make the lists")
        loose = isinstance(runner, DuckDBRunner) and (_is_loose(run) or _is_loose(job.options))
        carts = Carts(job, lists, _lines(job, by_past), by_past, loose)
        notes = carts.check_items()
        best = carts.best(limit, by_past=by_past, new_only=request.new_only)
        ids = _basket_columns(job, ["segment", "score", "basis", "because_of", "reason"])
        return _store(session, job, carts.explained(best, ids), notes)


def _lines(job: Job, with_customer: bool = False) -> Table:
    stage = job.runner.view if job.source.rereadable else job.runner.copy_source
    return stage("lines", "input/lines", with_customer=with_customer, **job.shared)


def _store(session: Session, job: Job, scores: Table, notes: list[str]) -> Suggestions:
    job.step("Storing the suggestions")
    job.runner.publish(job.options.prefix, {"recommendations": scores})
    return Suggestions.fetched(session, scores, notes)


def _check_segments(job: Job, by: bool, making: str) -> None:
    if job.options.by and not by:
        raise InputError(f"This result has no segments. Drop --by, or {making} with it.")
    if by and not job.options.by:
        raise InputError("Each segment has its own lists. Name the baskets' segment with --by.")


def _stored_rules(published: Published, job: Job) -> Sql:
    """The engine's own copy of the rules, as nothing is uploaded to it."""
    found = stored.to_load(job.runner, job.runner.relations(), job.options.prefix)
    ours = published.runner.fetch("use/run_identity", run=Sql("run"))
    if job.runner.fetch("use/run_identity", run=found["run"].sql) != ours:
        raise InputError("The database holds another run by now. Load that one, and score again.")
    return found["rules"].sql


def baskets(published: Published, db: Any, selected: Sql, progress: Progress | None) -> Sql:
    """A SELECT of the baskets that hold each selected rule, read as the run read them."""
    if published.options.input == "-":
        raise InputError("These rules came from standard input, which cannot be read again.")
    options = Options.parse(_recorded(published.options, *ROWS, *COLUMNS, "by", "category"))
    with open_job(db, options, progress, stores=False) as (_, job):
        runner = need_duckdb(
            job.runner, "Listing a rule's baskets", "Mine a file of them with --input."
        )
        ours = published.runner.make("selected", "use/numbered", rules=selected)
        lines = job.make("lines", "input/lines")
        if job.source.categories:
            lines = prepare.add_ancestors(job, lines)[0]
        rules = carry(ours, published.runner, runner)
        found = TreeMatcher(job, lines, rules, ["itemset"], _is_loose(options)).find("holders")
        found = carry(found, runner, published.runner)
    ids = _basket_columns(job, published.runner.columns(Sql("rules")))
    return published.render("use/rule_baskets", holders=found, rules=ours, ids=ids)


@contextmanager
def _open_carts(
    db: Any, run: Options, given: Mapping[str, Any], progress: Progress | None
) -> Iterator[tuple[Session, Job]]:
    """Baskets are read as the run's were if they have its columns, and else as a new source."""
    own = _recorded(run, "by", "prefix") | {
        name: value
        for name, value in given.items()
        if value not in (None, ()) and value is not False
    }
    alike = _recorded(run, *COLUMNS)
    if run.layout == "lines":  # any text file would pass for that
        del alike["layout"]
    if run.target:  # it is to be guessed, so new records need not have it
        alike["item"] = [name for name in run.item if name != run.target]
        alike["bin"] = [each for each in run.bin if not each.startswith(f"{run.target}=")]
    alike.pop("quantity", None)  # carts may lack it, and a plainly named one is found again
    with ExitStack() as stack:

        def attempt(options: dict[str, Any]) -> tuple[Session, Job]:
            opening = open_job(db, Options.parse(options), progress, names=["recommendations"])
            return stack.enter_context(opening)

        # Standard input can be read only once.
        for options in [alike] if alike and own.get("input") != "-" else []:
            with suppress(InputError):
                session, job = attempt(under(own, options))
                break
        else:
            session, job = attempt(own)
        check_options(db, job.options, job.runner)
        yield session, job


def _recorded(options: Options, *names: str) -> dict[str, Any]:
    return {name: value for name, value in options.given().items() if name in names}


def _is_loose(options: Options) -> bool:
    return options.item_match == "loose"


def _basket_columns(job: Job, others: Iterable[str]) -> list[Sql]:
    """The source's names for them, where those are not taken by the other columns."""
    taken = {"rank", "item", "item_label", *others}
    names = job.options.basket or ("basket",)
    return [
        job.runner.dialect.identifier(f"basket_{name}" if name.lower() in taken else name)
        for name in names
    ]


def carry(table: Sql, origin: DuckDBRunner, target: DuckDBRunner) -> Table:
    with carried({"rows": table}, origin, target) as copies:
        return target.make("carried", "use/all", table=copies["rows"])
