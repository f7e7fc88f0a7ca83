"""Flags in other words, and Weka's and SPMF's files, give the same six baskets, or ask."""

import pytest
from exports import BASKETS, NAMES, as_csv
from inputs import check, mined, write

from sqlapriori import InputError


def flags(yes, no):
    rows = [[yes if name in basket else no for name in NAMES] for basket in BASKETS]
    return as_csv(",".join(NAMES), rows)


@pytest.mark.parametrize("words", [("Sim", "Não"), ("да", "нет"), ("bought", ""), ("S", "N")])
def test_flags_in_other_words(tmp_path, words):
    check(mined(input=write(tmp_path, flags(*words))), BASKETS)


def test_flags_in_unknown_words_are_asked_about(tmp_path):
    path = write(tmp_path, flags("ndiyo", "hapana"))
    with pytest.raises(InputError, match="--present ndiyo"):
        mined(input=path)
    check(mined(input=path, present="ndiyo"), BASKETS)


def test_a_bad_flag_is_named(tmp_path):
    with pytest.raises(InputError, match="'jam' holds '#DIV/0!'"):
        mined(input=write(tmp_path, flags(1, 0).replace("1,0,0,0", "1,#DIV/0!,0,0")))


def arff(values, rows):
    attributes = "".join(f"@ATTRIBUTE '{name}' {values}\n" for name in NAMES)
    return f"% six baskets\n@relation shop\n\n{attributes}@data\n" + "\n".join(rows)


NUMBERED = "".join(" ".join(str(NAMES.index(i)) for i in basket) + "\n" for basket in BASKETS)
SPARSE = ["{" + ", ".join(f"{NAMES.index(i)} 1" for i in basket) + "}" for basket in BASKETS]


@pytest.mark.parametrize(
    "text",
    [
        arff("{ t}", [",".join("t" if n in b else "?" for n in NAMES) for b in BASKETS]),
        arff("{0,1}", SPARSE),
        arff("numeric", SPARSE),
        "@CONVERTED_FROM_TEXT\n"
        + "".join(f"@ITEM={n}={i}\n" for n, i in enumerate(NAMES))
        + NUMBERED.replace("\n", "|1600000\n", 2),  # with a time
    ],
)
def test_other_miners_files(tmp_path, text):
    check(mined(input=write(tmp_path, text)), BASKETS)


def test_arff_records(tmp_path):
    text = "@relation r\n@attribute sky {sun,'wet, cold'}\n@attribute play {yes,no}\n@data\n"
    result = mined(input=write(tmp_path, text + "'wet, cold', no\n% none\nsun,?\n{1 no}\n"))
    check(result, [["sky=wet, cold", "play=no"], ["sky=sun"], ["sky=sun", "play=no"]])
