"""The tables that are mined: each is sales(order_id, item) in a DuckDB file, made once and kept."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PUBLIC = Path(__file__).parent.parent.parent / "shared" / "data" / "fimi"
FILES = PUBLIC.with_name("files")
CACHE = Path(tempfile.gettempdir(), "sqlapriori-benchmark")
SEED = int(os.environ.get("SEED", "1"))  # of the supermarkets


def chance(keys: str) -> str:
    """SQL for a number between 0 and 1 that depends only on the keys."""
    return f"((hash(hash({keys})::VARCHAR) % 1000003 + 0.5) / 1000003)"


def fimi(name: str) -> str:
    return f"""
        SELECT order_id, unnest(string_split(trim(line), ' '))::INTEGER AS item
        FROM (
            SELECT row_number() OVER ()::INTEGER AS order_id, line
            FROM read_csv('{PUBLIC / name}.dat.gz', columns = {{line: VARCHAR}}, delim = '\t',
                          header = false, auto_detect = false)
        )"""


def remixed(baskets: int) -> str:
    """Each basket is 80% of one retail basket and 20% of another."""
    return f"""
        WITH retail AS (SELECT order_id, list(item) AS items FROM ({fimi("retail")}) GROUP BY ALL)
        SELECT n::INTEGER AS order_id, unnest(list_distinct(
            [x FOR x IN a.items IF hash(n * 100003 + x) % 100 < 80]
            || [x FOR x IN b.items IF hash(n * 100019 + x) % 100 < 20]
        )) AS item
        FROM range({baskets}) AS numbers(n)
        JOIN retail AS a ON a.order_id = hash(2 * n) % 88162 + 1
        JOIN retail AS b ON b.order_id = hash(2 * n + 1) % 88162 + 1"""


def warehouse(baskets: int, items: int, skew: float, huge: int = 0) -> str:
    """Text keys, rows in no order, one in twenty repeated, and 2,000 planted bundles of four."""
    return f"""
        WITH sizes AS (
            SELECT n, if(n < {huge}, 3000, 1 + floor(-8 * ln({chance("n")})))::INTEGER AS size
            FROM range({baskets}) AS numbers(n)
        ), lines AS (
            SELECT n, floor({items} * pow({chance("n, k")}, {skew}))::INTEGER AS item
            FROM (SELECT n, unnest(range(size)) AS k FROM sizes)
            UNION ALL
            SELECT n, hash(4 * floor(2000 * pow({chance("n, 'bundle'")}, 2))::INTEGER + k) % {items}
            FROM sizes, range(4) AS members(k)
            WHERE {chance("n, 'planned'")} < 0.6 AND {chance("n, k, 'bought'")} < 0.7
        )
        SELECT format('ORD-2026-{{:08d}}', n) AS order_id, 'product number ' || item AS item
        FROM (SELECT *, 0 AS copy FROM lines
              UNION ALL SELECT *, 1 FROM lines WHERE {chance("n, item, 'again'")} < 0.05)
        ORDER BY hash(hash(n, item, copy)::VARCHAR)"""


def supermarket(baskets: int, types: bool = False, text: bool = False) -> str:
    """68,500 products, the commonest in a twelfth of the baskets and the 64 commonest on an eighth
    of the lines. Basket sizes have a median of 5 and a mean of 9, and reach 161. A quarter of the
    lines are companions of an earlier one. With `types`, the products are grouped into 2,200.
    """

    def draw(keys: str) -> str:
        return chance(f"{SEED}, {keys}")

    normal = f"sqrt(-2 * ln({draw('n, 1')})) * cos(2 * pi() * {draw('n, 2')})"
    item = f"floor(2200 * pow({draw('product')}, 2.5))" if types else "product"
    lines = f"""
        WITH sizes AS (
            SELECT n, least(161, greatest(1, round(exp(1.63 + 1.1 * {normal}))))::INTEGER AS size
            FROM range({baskets}) AS numbers(n)
        ), places AS (
            SELECT n, k, if({draw("n, k, 'companion'")} < 1 / 3, k % 4, 0) AS step
            FROM (SELECT n, unnest(range(size)) AS k FROM sizes)
        ), products AS (
            SELECT n, floor(pow(1 + 15.18 * {draw("n, k - step, 'product'")}, 4))::BIGINT
                + 7 * step AS product
            FROM places
        )
        SELECT DISTINCT n::INTEGER AS order_id, {item}::INTEGER AS item FROM products"""
    if not text:
        return f"{lines} ORDER BY order_id"
    return f"""
        SELECT format('R-{{:010d}}', order_id) AS order_id, 'product type ' || item AS item
        FROM ({lines}) ORDER BY hash(hash(order_id, item)::VARCHAR)"""


def walk_ins(huge: int, size: int) -> str:
    """100,000 baskets of eight among 20,000 items, and some huge ones."""
    return f"""
        SELECT n::INTEGER AS order_id, floor(20000 * pow({chance("n, k")}, 2))::INTEGER AS item
        FROM range(100000) AS baskets(n), range(8) AS places(k)
        UNION ALL
        SELECT -1 - n, item FROM range({huge}) AS baskets(n), range(20000) AS items(item)
        WHERE {chance("n, item, 'huge'")} < {size} / 20000"""


def survey(baskets: int) -> str:
    """Dense and nearly all different: 20 answers of 3 each, pulled towards one of 8 profiles."""
    return f"""
        SELECT n::INTEGER AS order_id, (3 * k + if(
            {chance("n, k")} < 0.6, hash(n % 8 * 100 + k) % 3, hash(n * 100 + k) % 3
        ))::INTEGER AS item
        FROM (SELECT n, unnest(range(20)) AS k FROM range({baskets}) AS numbers(n))"""


TEXTBOOK = """
    SELECT order_id, unnest(items) AS item
    FROM unnest([[1, 2, 5], [2, 4], [2, 3], [1, 2, 4], [1, 3], [2, 3], [1, 3], [1, 2, 3, 5],
                 [1, 2, 3]]) WITH ORDINALITY AS baskets(items, order_id)"""
UNCOMMON_ITEM = 2012  # in one of 600 remixed baskets

TABLES = {
    **{name: fimi(name) for name in ("retail", "T10I4D100K", "chess", "mushroom", "connect")},
    "remixed-3M": remixed(300_000),
    "remixed-31M": remixed(3_000_000),
    "remixed-310M": remixed(30_000_000),
    "stores": f"SELECT *, (hash(order_id) % 100)::INTEGER AS store FROM ({remixed(3_000_000)})",
    "warehouse": warehouse(1_200_000, 50_000, skew=2),
    "flat": warehouse(1_000_000, 60_000, skew=1, huge=5),
    "survey": survey(500_000),
    "Ta-Feng": f"SELECT order_id, product_id AS item FROM '{FILES / 'tafeng.parquet'}'",
    "Online Retail": f"""
        SELECT InvoiceNo AS order_id, Description AS item
        FROM read_csv('{FILES / "online_retail.csv.gz"}', all_varchar = true)
        WHERE Description IS NOT NULL""",
    "supermarket": supermarket(156_000),
    "supermarket-types": supermarket(156_000, types=True),
    "supermarket-3M": supermarket(300_000),
    "supermarket-28M": supermarket(3_000_000),
    "supermarket-text": supermarket(1_100_000, types=True, text=True),
    **{f"walk-ins-{n}x{size}": walk_ins(n, size) for n, size in [(0, 0), (5, 9900), (1, 15000)]},
}


@dataclass(frozen=True)
class Workload:
    table: str
    support: str
    dense: bool = False
    quick: bool = False
    small: bool = False  # enough for the miners written in Python


WORKLOADS = [
    Workload("retail", "0.0005", quick=True, small=True),
    Workload("T10I4D100K", "0.001", quick=True, small=True),
    Workload("Ta-Feng", "5/91227", quick=True),
    Workload("Online Retail", "0.005", quick=True),
    Workload("supermarket", "16/156000", quick=True),
    Workload("supermarket-types", "0.001", quick=True),
    Workload("chess", "0.6", dense=True, quick=True),
    Workload("mushroom", "0.1", dense=True),
    Workload("connect", "0.85", dense=True),
    Workload("survey", "0.02", dense=True),
    Workload("supermarket-28M", "0.0002"),
    Workload("supermarket-text", "2600/1100000"),
    Workload("remixed-31M", "0.005"),
    Workload("remixed-31M", "0.0005"),
    Workload("warehouse", "0.001"),
    Workload("warehouse", "0.0003"),
    Workload("flat", "0.0002"),
]


def available(table: str) -> bool:
    return PUBLIC.is_dir() or str(PUBLIC.parent) not in TABLES[table]


def database(table: str) -> Path:
    seed = f"-{SEED}" if table.startswith("supermarket") and SEED != 1 else ""
    path = CACHE / f"{table}{seed}.duckdb"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        # In a process of its own, as the miners would inherit this one's peak memory.
        script = "import duckdb, sys; duckdb.connect(sys.argv[1]).execute(sys.argv[2]).close()"
        create = f"SET enable_progress_bar = false; CREATE TABLE sales AS {TABLES[table]}"
        subprocess.run([sys.executable, "-c", script, draft, create], check=True)
        draft.rename(path)
    return path
