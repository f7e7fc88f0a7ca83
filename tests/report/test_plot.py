"""`Result.plot`: the report's charts, for notebooks."""

import json
import re
import sys

import pytest
from helpers import TEXTBOOK, shop
from shops import unrelated

import sqlapriori


@pytest.mark.parametrize("kind", ["network", "heatmap", "levels"])
def test_a_figure_is_the_reports_chart(store, kind):
    page = store.file.read_text("utf-8")
    data = json.loads(re.search('type="application/json">(.*?)</script>', page)[1])
    for shown, segment in zip(data["segments"], [None, "NULL"], strict=True):
        figure = store.result.plot(kind, segment=segment)
        assert json.loads(figure.to_json())["data"] == shown["charts"][kind]["data"] != []
        assert f"(branch: {shown['name']})" in figure.layout.title.text


def test_a_scatter_has_each_rule():
    result = sqlapriori.mine(shop(TEXTBOOK), min_count=2)
    dots = [dot for each in result.plot("scatter").data for dot in zip(each.x, each.y, strict=True)]
    assert sorted(dots) == sorted(result.rules.select("support, confidence").fetchall())


def test_basket_size_is_not_drawn_as_a_link():
    result = sqlapriori.mine(unrelated(1), min_count=30)
    assert len(result.rules.filter("len(antecedent || consequent) = 2 AND lift > 1.3")) > 50
    assert "No pair beats chance" in result.plot().layout.title.subtitle.text
    assert {cell for row in result.plot("heatmap").data[0].z for cell in row} == {0, None}


def test_itemsets_alone_give_unchecked_pairs():
    figure = sqlapriori.mine(shop(TEXTBOOK), min_count=2, no_rules=True).plot()
    assert "Not checked for basket size" in figure.layout.title.subtitle.text
    assert {"I1", "I5"} <= set(figure.layout.yaxis.ticktext)


def test_mistakes_are_named(store, monkeypatch):
    with pytest.raises(sqlapriori.InputError, match="heatmap"):
        store.result.plot("heat map")
    with pytest.raises(sqlapriori.InputError, match="north"):
        store.result.plot(segment="nort")
    monkeypatch.setitem(sys.modules, "networkx", None)
    with pytest.raises(sqlapriori.InputError, match=r"sqlapriori\[report\]"):
        store.result.plot()
