"""SQLAPRIORI_ENGINES names the engines to test, or is `all`. Then a missing one is a failure."""

import os
import signal

import pytest

from .base import ClickHouse, DuckDB, Missing, Snowflake, SQLite
from .googlesql import GoogleSQL
from .servers import MySQL, PostgreSQL, Spark, Trino

ENGINES = {
    each.dialect: each
    for each in (DuckDB, SQLite, PostgreSQL, MySQL, ClickHouse, Trino, GoogleSQL, Snowflake, Spark)
}
ASKED = os.environ.get("SQLAPRIORI_ENGINES", "").replace(",", " ").split()
SEEDS = 8 if ASKED else 3
if unknown := set(ASKED) - {*ENGINES, "dbt", "cluster", "all"}:
    raise pytest.UsageError(f"SQLAPRIORI_ENGINES names no engine in {sorted(unknown)}")


def require(name, start, quick=False):
    """What `start` returns, if the engine is to be tested."""
    if not (name in ASKED or "all" in ASKED or (quick and not ASKED)):
        pytest.skip(f"{name} is tested with SQLAPRIORI_ENGINES={name}, or by .ci/engines")
    try:
        return start()
    except Missing as reason:
        (pytest.fail if ASKED else pytest.skip)(f"{name} cannot be tested: {reason}")


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """Gives an engine by name, with no tables in it. Each is started once."""
    running = {}

    def get(name):
        if name not in running:
            kind = ENGINES[name]
            running[name] = require(name, lambda: kind(tmp_path_factory.mktemp(name)), kind.quick)
        running[name].clear()
        return running[name]

    yield get
    for engine in running.values():
        engine.stop()


@pytest.fixture(autouse=True)
def heeding_ctrl_c():
    """A shell's background job ignores it, and so would the programs that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=ENGINES)
def engine(request, started):
    return started(request.param)
