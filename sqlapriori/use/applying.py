"""Takes a result's rules to a table of baskets: to score them, or to list those behind a rule."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from ..config import under
from ..engines.duck import DuckDBRunner
from ..engines.duck_session import carried
from ..errors import InputError
from ..mining import prepare
from ..mining.job import Job
from ..opening import open_job
from ..options import Options, whole
from ..progress import Progress
from ..render import Sql, Table
from .destination import check_options
from .matching import Matcher, duckdb_of
from .published import Published, checked
from .recommending import ranking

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


def score(
    published: Published,
    db: Any,
    given: Mapping[str, Any],
    limit: Any,
    rank_by: str,
    progress: Progress | None,
) -> Sql:
    """Store each basket's suggestions in `db`, and return a SELECT of them for `published`."""
    limit = checked("limit", whole, limit)
    context = ranking(published.options, rank_by) | published.shape
    given = {
        name: value
        for name, value in given.items()
        if value not in (None, ()) and value is not False
    }
    with _open_carts(db, published.options, given, progress) as job:
        runner = duckdb_of(job, "Scoring a table")
        check_options(db, job.options, runner)
        runner.check_destination(job.options.prefix, ["recommendations"])
        ours = published.runner.make("suggestive", "use/suggestive", rules=Sql("rules"), **context)
        rules = _carry(ours, published.runner, runner)
        lines = job.make("lines", "input/lines")
        matcher = Matcher(job, lines, rules, ["antecedent"], _is_loose(published))
        found = matcher.walk("suggestions", limit=limit)
        ids = _basket_columns(published, job)
        job.step("Storing the suggestions")
        context = {"suggestions": found, "rules": rules, "ids": ids, "ordered": False}
        scores = runner.view("scores", "use/scores", **context | published.shape)
        runner.publish(job.options.prefix, {"recommendations": scores})
        found = _carry(found, runner, published.runner)
    return published.render("use/scores", suggestions=found, rules=ours, ids=ids, ordered=True)


def baskets(published: Published, db: Any, selected: Sql, progress: Progress | None) -> Sql:
    """A SELECT of the baskets that hold each selected rule, read as the run read them."""
    if published.options.input == "-":
        raise InputError("These rules came from standard input, which cannot be read again.")
    options = Options.parse(_recorded(published.options, *ROWS, *COLUMNS, "by", "category"))
    with open_job(db, options, progress, stores=False) as (_, job):
        runner = duckdb_of(job, "Listing a rule's baskets")
        ours = published.runner.make("selected", "use/numbered", rules=selected)
        lines = job.make("lines", "input/lines")
        if job.source.categories:
            lines = prepare.add_ancestors(job, lines)[0]
        rules = _carry(ours, published.runner, runner)
        found = Matcher(job, lines, rules, ["itemset"], _is_loose(published)).walk("holders")
        found = _carry(found, runner, published.runner)
    ids = _basket_columns(published, job)
    return published.render("use/rule_baskets", holders=found, rules=ours, ids=ids)


@contextmanager
def _open_carts(
    db: Any, run: Options, given: dict[str, Any], progress: Progress | None
) -> Iterator[Job]:
    """Baskets are read as the run's were if they have its columns, and else as a new source."""
    own = _recorded(run, "by", "prefix") | given
    alike = _recorded(run, *COLUMNS)
    if run.layout == "lines":  # any text file would pass for that
        del alike["layout"]
    with ExitStack() as stack:

        def attempt(options: dict[str, Any]) -> Job:
            return stack.enter_context(open_job(db, Options.parse(options), progress))[1]

        # Carts may lack the run's quantities. Standard input can be read only once.
        unweighed = {name: value for name, value in alike.items() if name != "quantity"}
        tries = [alike] if alike == unweighed else [alike, unweighed]
        for options in [] if own.get("input") == "-" else tries:
            with suppress(InputError):
                job = attempt(under(own, options))
                break
        else:
            job = attempt(own)
        if bool(job.options.by) != bool(run.by):
            raise InputError("This result has no segments. Drop --by, or mine with it.")
        yield job


def _recorded(options: Options, *names: str) -> dict[str, Any]:
    return {name: value for name, value in options.given().items() if name in names}


def _is_loose(published: Published) -> bool:
    return published.options.item_match == "loose"


def _basket_columns(published: Published, job: Job) -> list[Sql]:
    """The source's names for them, where those are not taken."""
    taken = {"rank", "item", "item_label", *published.runner.columns(Sql("rules"))}
    names = job.options.basket or ("basket",)
    return [
        job.runner.dialect.identifier(f"basket_{name}" if name.lower() in taken else name)
        for name in names
    ]


def _carry(table: Table, origin: DuckDBRunner, target: DuckDBRunner) -> Table:
    with carried({"rows": table}, origin, target) as copies:
        return target.make("carried", "use/all", table=copies["rows"])
