"""A table, a view or a query."""

from ...engines.runner import Relation, Runner
from ...render import Sql
from ..names import find, match
from ..rows import Rows


def of_query(runner: Runner, query: str) -> Rows:
    return Rows.of(runner, Sql(f"(\n{query.strip().rstrip(';')}\n)"))


def of_table(runner: Runner, table: Relation) -> Rows:
    local = runner.dialect.name == "duckdb" and not table.is_view
    return Rows.of(
        runner, table.sql, local=local, rereadable=runner.source_is_locked and not table.is_view
    )


def named(runner: Runner, name: str) -> Relation:
    """The table with this literal name, else the one it names with a schema."""
    if not runner.live:
        return Relation("", name, runner.dialect.identifier(*name.split(".")))
    relations = runner.relations()
    known = {f"{each.schema}.{each.name}": each for each in relations if "." in name}
    known |= {each.shown: each for each in relations if not each.in_default_schema}
    known |= {each.name: each for each in relations if each.in_default_schema}
    elsewhere = "." in name and not find(name, known) and runner.lookup(name)
    return elsewhere or known[match("table", name, known)]
