import json

import numpy as np
import pytest

from ftd_voice.errors import UserError
from ftd_voice.storage.voices import (
    MAX_EXAMPLE_BYTES,
    MAX_EXAMPLES,
    Example,
    add_voices,
    check_room,
    forget_voices,
    load_voices,
)

CHECKPOINT = "openai/whisper-small@1"
SEVEN = Example("guess", 7, np.array([[0.5, -1, 2], [3, 4, 0.25]], np.float16))
SCORE = Example("score", None, np.array([[1, 2, 3]], np.float16))


def plain(examples):
    return [(kind, rank, features.dtype, features.tolist()) for kind, rank, features in examples]


def test_teaching_adds_up_for_one_language_and_checkpoint():
    add_voices("no", CHECKPOINT, [SEVEN])
    add_voices("no", CHECKPOINT, [SCORE])
    assert plain(load_voices("no", CHECKPOINT)) == plain([SEVEN, SCORE])
    assert load_voices("da", CHECKPOINT) == load_voices("no", "another") == []


def test_format_1_still_opens(format_1):
    assert plain(load_voices("no", CHECKPOINT)) == plain([SEVEN, SCORE])


def test_the_releases_lesson_opens_whole(released):
    (path,) = released.glob("voices/*.json")
    stored = json.loads(path.read_bytes())["content"]
    examples = load_voices("da", stored["fingerprint"], width=stored["examples"][0]["shape"][1])
    assert [example.rank for example in examples[:13]] == list(range(1, 14))
    assert [list(example.features.shape) for example in examples] == [e["shape"] for e in stored["examples"]]


def test_features_of_another_width_than_the_recognizers_are_named(format_1):
    (path,) = format_1.glob("voices/*.json")
    assert len(load_voices("no", CHECKPOINT, width=3)) == 2
    with pytest.raises(UserError, match=path.name):
        load_voices("no", CHECKPOINT, width=768)


def test_no_player_evicts_another_and_one_too_many_is_refused():
    nines = [Example("guess", 9, np.full((1, 3), take, np.float16)) for take in range(MAX_EXAMPLES - 1)]
    add_voices("no", CHECKPOINT, nines)
    check_room(load_voices("no", CHECKPOINT))
    add_voices("no", CHECKPOINT, [SEVEN])
    known = load_voices("no", CHECKPOINT)
    assert plain(known) == plain([*nines, SEVEN])
    with pytest.raises(UserError, match="teach --forget"):
        check_room(known)


def test_voices_of_another_adapter_are_kept_apart_and_the_released_ones_are_used_with_any(format_1):
    nine = Example("guess", 9, SEVEN.features)
    add_voices("no", f"{CHECKPOINT}+one", [nine])
    assert plain(load_voices("no", f"{CHECKPOINT}+one")) == plain([SEVEN, SCORE, nine])
    assert plain(load_voices("no", f"{CHECKPOINT}+other")) == plain([SEVEN, SCORE])


@pytest.mark.parametrize(("shape", "value"), [((0, 3), 0), ((MAX_EXAMPLE_BYTES, 1), 0), ((1, 3), np.nan)])
def test_an_unusable_example_is_left_out(shape, value):
    add_voices("no", CHECKPOINT, [Example("guess", 9, np.full(shape, value, np.float16)), SEVEN])
    assert plain(load_voices("no", CHECKPOINT)) == plain([SEVEN])


def test_forgetting_leaves_nothing(home):
    add_voices("no", CHECKPOINT, [SEVEN])
    add_voices("da", "another", [SEVEN])
    assert [forget_voices(), forget_voices()] == [True, False]
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"format":1', '"format":2'),
        ("[2,3]", "[3,3]"),
        ('"rank":7', '"rank":70'),
        ('"values":"', '"values":"!'),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_kept(format_1, old, new):
    (path,) = format_1.glob("voices/*.json")
    text = path.read_text().replace(old, new)
    path.write_text(text)
    with pytest.raises(UserError, match=path.name):
        load_voices("no", CHECKPOINT)
    with pytest.raises(UserError, match=path.name):
        add_voices("no", CHECKPOINT, [SEVEN])
    assert path.read_text() == text


def test_a_full_disk_is_told_and_loses_nothing(full_disk):
    add_voices("no", CHECKPOINT, [SEVEN])
    with full_disk(), pytest.raises(UserError, match="disk is full"):
        add_voices("no", CHECKPOINT, [SCORE])
    assert plain(load_voices("no", CHECKPOINT)) == plain([SEVEN])
