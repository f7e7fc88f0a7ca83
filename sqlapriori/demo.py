"""A sample shop to try the product on."""

import os
from pathlib import Path

from .engines.duck_session import attached, private_database
from .errors import InputError
from .options import Options


def make_demo(file: str | os.PathLike[str] = "sales.duckdb") -> Path:
    """Write a new database of products and order lines, the same each time."""
    path = Path(file).expanduser()
    if path.exists():
        raise InputError(
            f"{path} exists, and the demo never writes over a file. Give it another name, or mine "
            f"that one with: sqlapriori run --db {path}"
        )
    runner = private_database(Options())
    runner.set(preserve_insertion_order="true")
    with attached(runner, path, "shop"), runner.transaction():
        products = runner.make("products", "demo/products")
        tables = {
            "products": runner.view("catalogue", "demo/catalogue", products=products),
            "order_lines": runner.view("order_lines", "demo/order_lines", products=products),
        }
        for name, table in tables.items():
            runner.run("copy_table", runner.dialect.identifier("shop", name), table)
    return path
