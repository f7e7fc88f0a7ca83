"""A job on frames of our own making, which need none of the care that a user's source gets."""

from collections.abc import Iterator
from contextlib import contextmanager

import pandas

from ..engines.duck_session import private_database
from ..mining.job import Job
from ..options import Options
from ..render import Sql
from ..sources import Source

CELLS = Source(Sql("cells"), basket=(Sql("basket"),), item=Sql("item"), rereadable=True)


@contextmanager
def job_on(options: Options, **tables: pandas.DataFrame) -> Iterator[Job]:
    """If the job is to search, one of the tables is `cells`."""
    runner = private_database(options)
    with runner.connection as connection:
        for name, frame in tables.items():
            connection.register(name, frame)
        yield Job(runner, options, CELLS, weighs=False)
