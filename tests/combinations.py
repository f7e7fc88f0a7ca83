"""Random combinations of options, and the answer that the brute force gives for each."""

import math
from fractions import Fraction

import oracle

PLANS = ["joins", "sparse", "dense"]


def random_options(random, items):
    choices = {
        "min_confidence": [0, Fraction(1, 3), Fraction(1, 2), 1],
        "min_lift": [1, Fraction(3, 2)],
        "max_length": [1, 2, 3, 4],
        "max_antecedent": [1, 2, 3],
        "max_consequent": [1, 2],
        "itemsets": ["closed", "maximal"],
        "drop_redundant": [True],
        "plan": PLANS,
        "by": ["store"],
        "value": ["amount"],
        "category": [["aisle"], ["aisle", "floor"], ["floor", "aisle"]],
        "exclude": [items[-1:]],
        **{
            name: [random.sample(items[:-1], random.randint(1, 2))]
            for name in ("containing", "antecedent", "consequent")
        },
    }
    options = {
        name: random.choice(each) for name, each in choices.items() if random.random() < 0.28
    }
    thresholds = [{"min_count": 3}, {"min_support": Fraction(7, 100)}, {"top": 9}]
    return options | random.choice([*thresholds, {"top": 30, "min_count": 1}])


def expected_for(lines, options, all_baskets):
    """The itemsets and rules of one segment's lines."""
    baskets, kin = {}, []
    for line in lines:
        spent = baskets.setdefault(line["order_id"], {})
        if line["item"]:
            names = [line["item"], *(f"{c}={line[c]}" for c in options.get("category", []))]
            kin += [{a, b} for a in names for b in names if a != b]
            for name in set(names) - set(options.get("exclude", [])):
                spent[name] = spent.get(name, 0) + line["amount"]
    kin = set(map(frozenset, kin))
    counts = oracle.counts(baskets.values(), options.get("max_length"))
    counts = {items: n for items, n in counts.items() if not any(pair <= items for pair in kin)}

    def meets(name, items):
        return name not in options or bool(items & set(options[name]))

    def wanted(items):
        return all(meets(name, items) for name in ("containing", "antecedent", "consequent"))

    floor = options.get("min_count", min(max(math.ceil(all_baskets / 100), 2), 10))
    if "top" in options:
        floor = oracle.top_count(
            {a: n for a, n in counts.items() if wanted(a)}, options["top"], floor
        )
    if "min_support" in options:
        floor = math.ceil(options["min_support"] * len(baskets))
    frequent = {items: n for items, n in counts.items() if n >= floor}

    if "top" in options:
        sizes = sorted(len(items) for items in frequent if len(items) > 1 and wanted(items))
        for too_long in sizes[10 * options["top"] :][:1]:
            frequent = {a: n for a, n in frequent.items() if len(a) < max(too_long, 3)}

    rules = {}
    confidence = options.get("min_confidence", Fraction(1, 10))
    for (left, right), (ab, a, b) in oracle.rules(frequent, confidence).items():
        if (
            wanted(left | right)
            and meets("antecedent", left)
            and meets("consequent", right)
            and len(left) <= options.get("max_antecedent", 99)
            and len(right) <= options.get("max_consequent", 99)
            and Fraction(ab * len(baskets), a * b) >= options.get("min_lift", 0)
            and not (
                "drop_redundant" in options
                and oracle.rival(frequent, left, right) >= Fraction(ab, a)
            )
        ):
            rules[left, right] = (ab, a, b)
            if "value" in options:
                holders = [spent for spent in baskets.values() if left | right <= spent.keys()]
                for items in (left | right, right):
                    rules[left, right] += (sum(spent[item] for spent in holders for item in items),)
    condense = {"closed": oracle.closed, "maximal": oracle.maximal}.get(
        options.get("itemsets"), dict
    )
    return {items: n for items, n in condense(frequent).items() if wanted(items)}, rules
