import csv

import pytest

from tests.command import json_lines, run


def test_every_line_gets_one_answer():
    lines = [
        "sju",
        "",
        "jeg skal ha to øl",
        "x" * 501,
        "hvor mange tiere er igjen?",
        "legg til Siri",
        "fortsett",
    ]
    assert json_lines(run("parse", "--lang", "no", stdin="\n".join(lines))) == [
        {"intent": "guess", "rank": 7},
        *[{"intent": "none", "rank": None}] * 3,
        {"intent": "count_left", "rank": 10},
        {"intent": "join", "rank": None, "name": "Siri"},
        {"intent": "resume", "rank": None},
    ]


@pytest.mark.parametrize("language", ["no", "da", "en"])
def test_labelled_sentences_come_out_under_their_labels(shared, language):
    with (shared / "typed.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["lang"] == language]
    answers = json_lines(run("parse", "--lang", language, stdin="\n".join(row["text"] for row in rows)))

    assert rows
    assert [(a["intent"], str(a["rank"] or "")) for a in answers] == [(r["intent"], r["rank"]) for r in rows]
