"""A sample shop to try the product on."""

import os
from pathlib import Path

from .engines.duck_session import attached, private_database
from .errors import InputError
from .options import Options


def make_demo(file: str | os.PathLike[str] = "sales.duckdb") -> Path:
    """Write a new database of products and order lines, the same each time.

    A name that ends in .csv gets the orders as a web shop would export them.
    """
    path = Path(file).expanduser()
    if path.exists():
        raise InputError(
            f"{path} exists, and the demo never writes over a file. Give it another name, or mine "
            f"that one with: sqlapriori run --{'input' if is_export(path) else 'db'} {path}"
        )
    runner = private_database(Options())
    runner.set(preserve_insertion_order="true")
    products = runner.make("products", "demo/products")
    lines = runner.view("order_lines", "demo/order_lines", products=products)
    if is_export(path):
        runner.fetch("demo/export", lines=lines, path=runner.dialect.literal(str(path.absolute())))
        return path
    catalogue = runner.view("catalogue", "demo/catalogue", products=products)
    with attached(runner, path, "shop"), runner.transaction():
        for name, table in {"products": catalogue, "order_lines": lines}.items():
            runner.run("copy_table", runner.dialect.identifier("shop", name), table)
    return path


def is_export(file: str | os.PathLike[str]) -> bool:
    return Path(file).suffix.lower() == ".csv"
