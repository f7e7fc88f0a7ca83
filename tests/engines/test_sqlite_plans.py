"""SQLite joins by nested loops where it can make no index, which small cases do not show."""

import sqlite3
from random import Random

import pytest

import sqlapriori

STEPS_PER_LINE = 3000  # of its virtual machine: twice what the dearest job takes
JOBS = [  # in order, as the later ones read what the earlier ones store
    (sqlapriori.mine, {"min_count": 5, "plan": "joins", "max_p_value": 0.05}),
    (sqlapriori.mine, {"min_count": 5}),
    (sqlapriori.recommend, {"table": "sales"}),
    (sqlapriori.bundles, {"min_count": 5}),
    (sqlapriori.substitutes, {"min_count": 5}),
    (sqlapriori.compare, {"group": "customer_id < 350"}),
    (sqlapriori.related, {"customer": "customer_id"}),
    (sqlapriori.recommend, {"table": "sales", "customer": "customer_id"}),
]


@pytest.mark.parametrize("key", [int, str])
@pytest.mark.slow
def test_work_stays_in_step_with_the_lines(key):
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
    for job, options in JOBS:
        thousands.clear()
        job(connection, **options)
        assert 0 < 1000 * len(thousands) < STEPS_PER_LINE * len(lines), (job, options)
