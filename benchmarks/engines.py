"""Times runs on PostgreSQL and Spark, and the exported DuckDB script, each beside a rival.

    python benchmarks/engines.py script|sqlite|mysql|postgres|spark [TABLE SUPPORT]

It starts its own engine on 127.0.0.1. All miners keep rules with one item on the right and a
confidence of 0.5, store them, and must find equally many.
"""

import shutil
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import miners
import workloads

import sqlapriori

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from engines import servers  # the conformance suite's

workloads.TABLES["remixed-10M"] = workloads.remixed(1_000_000)
OPTIONS = {"table": "sales", "basket": "order_id", "item": "item"}
OPTIONS |= {"min_confidence": miners.CONFIDENCE, "max_consequent": 1}


def rows_of(source):
    with duckdb.connect(source, read_only=True) as connection:
        cursor = connection.execute("FROM sales")
        while batch := cursor.fetchmany(100_000):
            yield from batch


def count_rules(result):
    return result.rules.count("*").fetchall()[0][0]


def mlxtend(source, support, folder):
    """It is given the rows in a DuckDB file, which is quicker than fetching them from a server."""
    (output := folder / "mlxtend.duckdb").unlink(missing_ok=True)
    miners.mlxtend(source, output, support)
    return miners.digest(output)[0]


def script(source, support, folder):
    db = shutil.copy(source, folder / "sales.duckdb")
    text = sqlapriori.export(db, min_support=support, **OPTIONS)
    blind = sqlapriori.export(min_support=support, **OPTIONS)

    def execute(text):
        with duckdb.connect(db) as connection:
            return connection.execute(f"{text}SELECT count(*) FROM apriori_rules").fetchall()[0][0]

    compare(
        live=lambda: count_rules(sqlapriori.mine(db, min_support=support, **OPTIONS)),
        script_with_db=lambda: execute(text),
        script_without=lambda: execute(blind),
    )


def sqlite(source, support, folder):
    with sqlite3.connect(db := folder / "sales.sqlite") as connection:
        connection.execute("CREATE TABLE sales (order_id INTEGER, item INTEGER)")
        connection.executemany("INSERT INTO sales VALUES (?, ?)", rows_of(source))
    compare(sqlapriori=lambda: count_rules(sqlapriori.mine(db, min_support=support, **OPTIONS)))


def mysql(source, support, folder):
    server = servers.MySQL(folder)
    try:
        server.query("CREATE TABLE sales (order_id INTEGER, item INTEGER)")
        server.connection.cursor().executemany(
            "INSERT INTO sales VALUES (%s, %s)", list(rows_of(source))
        )
        run = server.live() | OPTIONS
        compare(sqlapriori=lambda: count_rules(sqlapriori.mine(min_support=support, **run)))
    finally:
        server.stop()


def postgres(source, support, folder):
    server = servers.PostgreSQL(folder)
    try:
        server.query("CREATE TABLE sales (order_id INTEGER, item INTEGER)")
        with server.connection.cursor().copy("COPY sales FROM STDIN") as copy:
            for row in rows_of(source):
                copy.write_row(row)
        server.query("VACUUM ANALYZE sales")
        compare(
            sqlapriori=lambda: count_rules(
                sqlapriori.mine(server.url, min_support=support, **OPTIONS)
            ),
            mlxtend=lambda: mlxtend(source, support, folder),
        )
    finally:
        server.stop()


def spark(source, support, folder):
    from pyspark.ml.fpm import FPGrowth
    from pyspark.sql import SparkSession

    settings = servers.spark_settings(folder / "warehouse") | {"spark.driver.memory": "8g"}
    settings["spark.serializer"] = "org.apache.spark.serializer.KryoSerializer"  # helps FPGrowth
    del settings["spark.driver.extraJavaOptions"]  # it trades speed for a quick start
    session = SparkSession.builder.master("local[*]").config(map=settings).getOrCreate()
    with duckdb.connect(source, read_only=True) as connection:
        connection.table("sales").to_parquet(str(folder / "sales.parquet"))
    session.read.parquet(str(folder / "sales.parquet")).createTempView("sales")

    def ours():
        sqlapriori.mine(session, min_support=support, **OPTIONS)
        return session.table("apriori_rules").count()

    def fpgrowth():
        lists = session.sql("SELECT collect_set(item) AS items FROM sales GROUP BY order_id")
        model = FPGrowth(minSupport=float(support), minConfidence=miners.CONFIDENCE).fit(lists)
        model.freqItemsets.cache().write.saveAsTable("fp_itemsets", mode="overwrite")
        model.associationRules.write.saveAsTable("fp_rules", mode="overwrite")
        session.catalog.clearCache()
        return session.table("fp_rules").count()

    compare(sqlapriori=ours, fpgrowth=fpgrowth)
    session.stop()


def compare(**rivals):
    """Takes turns, twice, so that the second time has a warm engine."""
    counts = set()
    for turn in ("first", "second"):
        for name, mine in rivals.items():
            started = time.perf_counter()
            counts.add(rules := mine())
            print(
                f"{name:16} {turn:7} {time.perf_counter() - started:7.2f} s {rules:12,} rules",
                flush=True,
            )
    if len(counts) > 1:
        sys.exit("The miners disagree.")


def main(engine, table="retail", support="0.0005"):
    with tempfile.TemporaryDirectory() as folder:
        benchmark = {each.__name__: each for each in (script, sqlite, mysql, postgres, spark)}[
            engine
        ]
        benchmark(workloads.database(table), support, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
