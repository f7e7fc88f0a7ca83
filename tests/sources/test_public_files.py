"""Every public file gives its listed answer straight from the file."""

import pytest
from helpers import SHARED, needs_public_data

from sqlapriori import InputError, mine

pytestmark = [needs_public_data, pytest.mark.slow]

RETAIL = {"item": "Description", "keep_returns": True}
VISITS = {"basket": ["Member_number", "Date"]}


@pytest.mark.parametrize(
    ("file", "support", "confidence", "options", "answer"),
    [
        ("groceries.csv", 0.001, 0.5, {}, (9835, 13492, 5829)),
        ("store_lines.csv", 0.003, 0.2, {}, (7501, 1443, 1364)),
        ("store_lines_padded.csv", 0.003, 0.2, {}, (7501, 1443, 1364)),
        ("bakery.csv", 0.01, 0.3, {}, (9531, 63, 18)),
        ("member_visits.csv", 0.001, 0.1, VISITS, (14963, 750, 131)),
        ("online_retail.csv.gz", 0.01, 0.5, RETAIL, (25900, 1037, 356)),
        ("onehot.csv", 0.1, 0.5, {}, (999, 169, 97)),
        ("income_survey.csv", 0.1, 0.9, {}, (8993, 951, 492)),
    ],
)
def test_files(file, support, confidence, options, answer):
    path = SHARED / "files" / file
    result = mine(input=path, min_support=support, min_confidence=confidence, **options)
    print(result)
    assert (result.run["baskets"], len(result.itemsets), len(result.rules)) == answer


@pytest.mark.parametrize(
    ("name", "support", "answer"),
    [
        ("retail", 0.01, (88162, 159)),
        ("T10I4D100K", 0.01, (100000, 385)),
        ("chess", 0.8, (3196, 8227)),
        ("mushroom", 0.1, (8124, 574431)),
        ("connect", 0.9, (67557, 27127)),
    ],
)
def test_fimi(name, support, answer):
    result = mine(input=SHARED / "fimi" / f"{name}.dat.gz", min_support=support, no_rules=True)
    print(result)
    assert (result.run["baskets"], len(result.itemsets)) == answer


@pytest.mark.parametrize(
    ("file", "reading"),
    [
        ("member_visits.csv", "--basket Member_number --basket Date --item itemDescription"),
        ("online_retail.csv.gz", "--basket InvoiceNo --item StockCode"),
    ],
)
def test_files_with_two_readings_list_them(file, reading):
    with pytest.raises(InputError, match=reading):
        mine(input=SHARED / "files" / file)


def test_the_grocery_hierarchy_joins_from_its_file():
    result = mine(
        input=SHARED / "files" / "groceries.csv",
        items_table=SHARED / "files" / "groceries_hierarchy.csv",
        category=["level1", "level2"],
        min_count=1,
        max_length=1,
    )
    assert result.options.category == ("level2", "level1")
    assert len(result.itemsets) == 169 + 55 + 10  # as arules documents the data
    assert not any("product table" in note for note in result.run["notes"])
