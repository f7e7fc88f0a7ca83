"""SQLite joins by nested loops where it can make no index, which small cases do not show."""

import sqlite3
from random import Random

import pytest

import sqlapriori

STEPS_PER_LINE = 3000  # of its virtual machine: twice what the dearest job takes


@pytest.mark.parametrize("key", [int, str])
@pytest.mark.parametrize("job", [sqlapriori.mine, sqlapriori.bundles, sqlapriori.substitutes])
@pytest.mark.slow
def test_work_stays_in_step_with_the_lines(job, key):
    random = Random(1)
    lines = [
        (key(basket), basket % 700, 3 * kit + part)
        for basket in range(3000)
        for kit in random.sample(range(400), 2)
        for part in range(3)
        if random.random() < 0.9
    ]
    connection = sqlite3.connect(":memory:")
    kind = "INTEGER" if key is int else "TEXT"
    connection.execute(f"CREATE TABLE sales (order_id {kind}, customer_id INTEGER, item INTEGER)")
    connection.executemany("INSERT INTO sales VALUES (?, ?, ?)", lines)
    connection.commit()
    thousands = []
    connection.set_progress_handler(lambda: thousands.append(1), 1000)
    job(connection, min_count=5)
    assert 0 < 1000 * len(thousands) < STEPS_PER_LINE * len(lines)
