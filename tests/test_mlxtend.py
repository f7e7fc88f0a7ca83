"""sqlapriori.mlxtend gives the frames that mlxtend does."""

import inspect
import re

import mlxtend.frequent_patterns as theirs
import mlxtend.preprocessing
import numpy
import pandas
import pytest
from helpers import ROOT, TEXTBOOK
from pandas.testing import assert_frame_equal

import sqlapriori.mlxtend.frequent_patterns as ours
from sqlapriori.mlxtend import TransactionEncoder
from sqlapriori.mlxtend.rules import METRICS

MANUAL = ROOT / "docs/python.md"
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::RuntimeWarning")


def onehot(seed, rows=40, columns=7):
    """With empty rows, a column in no row, and for odd seeds one in every row."""
    random = numpy.random.default_rng(seed)
    cells = random.random((rows, columns)) < random.random(columns) * random.random((rows, 1)) * 2
    cells[:, 2] = False
    cells[:, 4] |= bool(seed % 2)
    return pandas.DataFrame(cells, columns=[f"item {9 - n}" for n in range(columns)])


def assert_same(name, *arguments, in_order=True, **keywords):
    frames = [getattr(module, name)(*arguments, **keywords) for module in (ours, theirs)]
    if not in_order:
        frames = list(map(in_one_order, frames))
    assert_frame_equal(*frames, rtol=1e-9, atol=1e-12)
    for column in {"itemsets", "antecedents", "consequents"} & set(frames[0]):
        assert all(type(cell) is frozenset for cell in frames[0][column])
    return frames[0]


def in_one_order(frame):
    sides = [name for name in ("itemsets", "antecedents", "consequents") if name in frame]
    return frame.sort_values(
        sides, key=lambda sets: sets.map(lambda items: str(sorted(map(str, items))))
    ).reset_index(drop=True)


@pytest.mark.parametrize("name", theirs.__all__)
def test_signatures(name):
    def defaults(module):
        parameters = inspect.signature(getattr(module, name)).parameters.values()
        return [(p.name, list(p.default) if "return" in p.name else p.default) for p in parameters]

    assert defaults(ours) == defaults(theirs)


@pytest.mark.parametrize("seed", range(6))
def test_itemsets(seed):
    options = {"min_support": [0.1, 0.05, 0.3][seed % 3], "use_colnames": seed < 4}
    assert len(assert_same("apriori", onehot(seed), **options, max_len=[None, 1, 2, 3][seed % 4]))
    for name in ("fpgrowth", "fpmax"):
        assert_same(name, onehot(seed), **options, in_order=False)


def test_a_frame_large_enough_for_bitmaps():
    itemsets = assert_same("apriori", onehot(1, rows=2000, columns=10), 0.02)
    assert len(assert_same("association_rules", itemsets, in_order=False))


def test_maximal_itemsets_are_maximal_whatever_the_length():
    frame = pandas.DataFrame([[1, 1, 1, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 1]])
    found = assert_same("fpmax", frame, 0.1, max_len=2, in_order=False)
    assert list(found["itemsets"]) == [{2, 3}, {4}]


@pytest.mark.parametrize(
    "changed",
    [
        lambda frame: frame.astype(int),
        lambda frame: frame.astype(float),
        lambda frame: frame.astype("boolean"),
        lambda frame: frame.astype({"item 9": int}),
        lambda frame: frame.astype(pandas.SparseDtype(bool, False)),
        lambda frame: frame.astype(int).astype(pandas.SparseDtype(int, 0)),
        lambda frame: frame.astype({"item 9": pandas.SparseDtype(bool, False)}),
        lambda frame: pandas.DataFrame(numpy.asfortranarray(frame), columns=frame.columns),
        lambda frame: pandas.DataFrame(numpy.ascontiguousarray(frame), columns=frame.columns),
        lambda frame: frame.set_axis(["same"] * len(frame)).rename_axis("order"),
    ],
)
def test_any_kind_of_frame(changed):
    found = ours.apriori(changed(onehot(0)), 0.1, use_colnames=True)
    assert_frame_equal(found, theirs.apriori(onehot(0), 0.1, use_colnames=True))


def test_any_names_of_columns():
    frame = onehot(1).set_axis(["a", "A", "", 7, ("x", 1), 2.5, "it's"], axis=1)
    itemsets = assert_same("apriori", frame, 0.1, use_colnames=True)
    assert len(assert_same("association_rules", itemsets, in_order=False))


@pytest.mark.parametrize("min_support", [0.07, 14 / 200, 0.0700001, 1 / 3, 1e-9, 1])
def test_a_support_at_the_threshold(min_support):
    frame = pandas.DataFrame({count: numpy.arange(200) < count for count in (1, 13, 14, 67, 200)})
    assert_same("apriori", frame, min_support)


@pytest.mark.parametrize("frame", [onehot(0), onehot(0) & False, onehot(0)[:0], onehot(0)[[]]])
def test_no_itemsets(frame):
    assert assert_same("apriori", frame, 1.0).empty


@pytest.mark.parametrize("metric", METRICS)
def test_rules_by_every_metric(metric):
    seed = METRICS.index(metric)
    itemsets = theirs.apriori(onehot(seed), 0.1)
    every = assert_same("association_rules", itemsets, min_threshold=0)
    middle = every[metric].clip(upper=9).mean() - 1e-7
    assert len(assert_same("association_rules", itemsets, 40, metric=metric, min_threshold=middle))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("metric", "least"), [("confidence", 0.75), ("lift", 1)])
def test_rules_at_the_threshold(seed, metric, least):
    itemsets = theirs.fpgrowth(onehot(seed, rows=10), 0.1, use_colnames=True)
    options = {"metric": metric, "min_threshold": least, "in_order": False}
    assert_same("association_rules", itemsets, [1, 10, len(itemsets)][seed % 3], **options)


@pytest.mark.parametrize(
    "edited",
    [
        lambda frame: frame[frame["support"] > 0.2],
        lambda frame: frame[frame["itemsets"].map(len) == 1],
        lambda frame: frame.assign(length=frame["itemsets"].map(len)).sample(
            frac=1, random_state=1
        ),
        lambda frame: frame.assign(itemsets=frame["itemsets"].map(tuple)),
        lambda frame: frame.assign(support=frame["support"].to_numpy()[::-1]),
        lambda frame: frame.assign(support=(frame["support"] * 40).round().astype(int)),
        lambda frame: frame.assign(support=frame["support"].mask(frame.index == 1)),
        lambda frame: pandas.concat([frame, frame[-3:].assign(support=0.01)]),
    ],
)
def test_rules_of_an_edited_frame(edited):
    itemsets = edited(theirs.apriori(onehot(2), 0.1, use_colnames=True))
    metrics = ["lift", "support", "confidence", "leverage"]
    options = {"min_threshold": 0.6, "return_metrics": metrics, "in_order": False}
    assert_same("association_rules", itemsets, **options)


@pytest.mark.parametrize("metrics", [list(METRICS), ["lift"]])
def test_support_only_needs_no_subsets(metrics):
    itemsets = theirs.fpmax(onehot(2), 0.1)
    options = {"support_only": True, "return_metrics": metrics, "metric": "any", "in_order": False}
    for least in (0, 0.11):
        assert len(assert_same("association_rules", itemsets, min_threshold=least, **options))


PAIR = pandas.DataFrame({"support": [0.5, 0.5, 0.5], "itemsets": [{1}, {2}, {1, 2}]})


@pytest.mark.parametrize(
    ("name", "frame", "options", "error", "message"),
    [
        ("apriori", onehot(0), {"min_support": 0}, ValueError, "above 0"),
        ("fpgrowth", onehot(0), {"min_support": 5}, ValueError, "up to 1"),
        ("apriori", onehot(0) * 2, {}, ValueError, "holds 2"),
        ("apriori", onehot(0).assign(name="x"), {}, ValueError, "holds x"),
        ("fpmax", onehot(0).assign(gap=numpy.nan), {}, ValueError, "missing"),
        ("association_rules", PAIR[:0], {}, ValueError, "empty"),
        ("association_rules", PAIR[["support"]], {}, ValueError, "columns"),
        ("association_rules", PAIR, {"metric": "luck"}, ValueError, "luck"),
        ("association_rules", PAIR, {"return_metrics": ["luck"]}, KeyError, "luck"),
        ("association_rules", PAIR[1:], {}, KeyError, "support_only"),
        ("association_rules", PAIR, {"null_values": True}, TypeError, "df_orig"),
    ],
)
def test_errors(name, frame, options, error, message):
    with pytest.raises(error):
        getattr(theirs, name)(frame, **options)
    with pytest.raises(error, match=message):
        getattr(ours, name)(frame, **options)


def test_null_values_are_refused_only_where_there_are_some():
    assert_same("fpgrowth", onehot(0), 0.1, null_values=True, in_order=False)
    gaps = onehot(0).assign(gap=numpy.nan)
    with pytest.raises(NotImplementedError, match="fillna"):
        ours.fpgrowth(gaps, null_values=True)
    with pytest.raises(NotImplementedError, match="fillna"):
        ours.association_rules(PAIR, 40, gaps, null_values=True)


def test_the_encoder():
    baskets = [*TEXTBOOK, [], ["I1", "I1"]]
    encoder, model = TransactionEncoder(), mlxtend.preprocessing.TransactionEncoder()
    array = encoder.fit_transform(baskets)
    numpy.testing.assert_array_equal(array, model.fit_transform(baskets), strict=True)
    numpy.testing.assert_array_equal(encoder.transform(baskets, True).toarray(), array, strict=True)
    assert (encoder.columns_, encoder.columns_mapping_) == (model.columns_, model.columns_mapping_)
    assert list(encoder.get_feature_names_out()) == encoder.columns_
    assert encoder.inverse_transform(array) == model.inverse_transform(array)
    for given in (baskets, pandas.Series(baskets)[2:]):
        frames = (each.set_output(transform="pandas").transform(given) for each in (encoder, model))
        assert_frame_equal(*frames)
    with pytest.raises(KeyError):
        encoder.transform([["new"]])


def test_the_manuals_script_gives_what_it_did_with_mlxtend():
    [script] = re.findall(r"(?s)```python\n(import pandas.*?)```", MANUAL.read_text("utf-8"))
    names = [{}, {}]
    exec(script, names[0])
    exec(script.replace("sqlapriori.", ""), names[1])
    assert_frame_equal(*(in_one_order(each["rules"]) for each in names))
    assert len(names[0]["rules"]) == 2
