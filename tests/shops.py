"""Generated shops in which nothing goes together, and ways to plant something in them."""

from random import Random

import duckdb
from helpers import create


def unrelated(seed, baskets=2500, items=50):
    """Baskets of very different sizes, with skewed items. No two items are associated."""
    random = Random(seed)
    names, weights = [f"i{n}" for n in range(items)], [1 / (n + 3) for n in range(items)]
    sizes = (1 + int(random.expovariate(1 / 5)) for _ in range(baskets))
    return shuffled([set(random.choices(names, weights, k=size)) for size in sizes], seed)


def shuffled(baskets, seed, trades=20):
    """Keeps each basket's size and each item's count, by curveball trades (Strona et al., 2014)."""
    random, baskets = Random(seed), [set(basket) for basket in baskets]
    for _ in range(trades * len(baskets) // 2):
        a, b = (random.randrange(len(baskets)) for _ in "ab")
        shared, pool = baskets[a] & baskets[b], sorted(baskets[a] ^ baskets[b])
        random.shuffle(pool)
        cut = len(baskets[a]) - len(shared)
        baskets[a], baskets[b] = shared.union(pool[:cut]), shared.union(pool[cut:])
    return baskets


def planted(baskets, items, count, seed=0):
    """The same, with the items added to some of the baskets."""
    chosen = set(Random(seed).sample(range(len(baskets)), count))
    return [basket | set(items) if n in chosen else basket for n, basket in enumerate(baskets)]


def with_rare_bundles():
    """Seventy common items, and rarer ones that often, but not always, come together."""
    random = Random(2)
    common = [{f"i{(n + 9 * k * k) % 70}" for k in range(1 + n % 4)} for n in range(420)]
    return common + [
        {*random.sample("pqrs", random.randint(1, 4)), *random.sample(["i0", "i1"], n % 3)}
        for n in range(12)
    ]


def kept_apart(baskets, one, other):
    """The same, with `other` moved out of the baskets that hold `one`, to others of their size."""
    baskets = [set(basket) for basket in baskets]
    free = [basket for basket in baskets if not basket & {one, other}]
    for basket in baskets:
        if {one, other} <= basket:
            alike = (each for each in free if len(each) >= len(basket) and other not in each)
            if (taker := next(alike, None)) and (spare := taker - basket):
                basket ^= {other, min(spare)}
                taker ^= {other, min(spare)}
    return baskets


def with_columns(baskets, path=":memory:", **columns):
    """A table sales(order_id, item, ...). Other columns are functions of a basket's number."""
    rows = [
        (n, item, *(value(n) for value in columns.values()))
        for n, basket in enumerate(baskets)
        for item in sorted(basket)
    ]
    types = {"order_id": "INTEGER", "item": "VARCHAR"} | dict.fromkeys(columns, "INTEGER")
    return create(duckdb.connect(path), "sales", rows, **types)
