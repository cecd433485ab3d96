"""What each group of weights is fitted on."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from bench.bank import Ear, Take
from bench.folds import Folds
from bench.outcomes import guess, spread
from bench.recordings import Recording
from bench.scenes import ROOMS
from bench.table import Heard, Table
from ftd_voice.combiner import Evidence, named
from ftd_voice.game.cards import RANKS
from ftd_voice.hearing.whisper.recognizer import LONGEST_SPOTTED_FRAMES, gate_evidence, take_of
from ftd_voice.hearing.whisper.search.sentences import among_rivals
from ftd_voice.hearing.whisper.search.word_scores import ONE_WORD_FRAMES
from ftd_voice.host.policy.case import ANSWERS, WITH_A_VALUE, value_of
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Expectation, Intent, Lesson
from training import stand_in
from training.lines import ending
from training.regression import Row

_TAKES_A_CLASS = 400  # the weight of a language's guesses, and of its other words
_SYNTHETIC = 0.5  # of a person's weight
_TALK = 2.5  # A table talks far more than it says sentences to the dealer.
_BODY_SOUNDS = 5.0  # A party has far more laughs and coughs than the recordings do.
_UNFINISHED = 2.0  # the weight of a hesitation, of which there are few
_STRAY_WORDS = 2.3  # This sets the operating point: about 3% of other words are played as a first guess.
_LESSONS = (4, 12, 30, 60)
_WRONG_LABELS = 0.03
_UNSAID_VALUES = 2
_OTHER_WORDS_SEARCHED = 70
_GOING_ON = {"reaction.further_sip.constant", "reaction.run.constant"}
_ALONE = ("quiet", "table", "party", "music")


def words(ear: Ear, takes: Sequence[Take], folds: Folds) -> Iterator[Row]:
    """Each take with nothing learned, and at a table that has learned from other clips in the same room."""
    draw = random.Random(0)
    takes = [take for take in takes if take.own and take.own.samples is not None and take.clip.rank != 1]
    frames = {take: take_of(ear.scores(take.own.samples)) for take in takes}
    takes = [take for take in takes if frames[take] is not None]
    sizes = Counter(take.clip.kind == "card" for take in takes)
    for take in takes:
        clip, scores = take.clip, ear.scores(take.own.samples)
        weight = _TAKES_A_CLASS / sizes[clip.kind == "card"] * (1 if clip.human else _SYNTHETIC) / 2
        weight *= _BODY_SOUNDS if clip.kind == "noise" else 1
        others = [
            t for t in takes if _room(t) == _room(take) and t.clip.path != clip.path and t.clip.kind != "line"
        ]
        learned = Expectation(lessons=_lessons(others, frames, clip, draw))
        for expectation in (Expectation(), learned):
            for found in ear.recognizer.word_stages(scores, expectation):
                yield _row(found, clip, weight, folds.of(clip))


def sentences(
    ear: Ear, takes: Sequence[Take], stand_ins: Sequence[stand_in.Heard], folds: Folds
) -> Iterator[Row]:
    for heard in stand_ins:
        found = among_rivals(heard.hypotheses, ear.recognizer.scorers.lexicon.weights)
        yield Row([each.evidence for each in found], [*(each.text == heard.text for each in found), False])
    start = ear.recognizer.start(Expectation())
    short = [t for t in takes if t.clip.kind not in ("card", "line") and not t.is_talk and t.scene in _ALONE]
    for take in [
        *(t for t in takes if t.clip.kind == "line" or t.is_talk),
        *spread(short, _OTHER_WORDS_SEARCHED),
    ]:
        for segment in _of_the_clip(take):
            scores = ear.scores(segment.samples)
            *_, found = [], *ear.recognizer.word_stages(scores, Expectation())
            found = found + ear.recognizer.sentences(scores, start)
            if ONE_WORD_FRAMES < len(scores.frames) <= LONGEST_SPOTTED_FRAMES and (
                take.clip.rank or take.clip.human
            ):
                found += scores.spotted(start)
            weight = _TALK if take.is_talk else 1 if take.clip.human else _SYNTHETIC
            yield _row(found, take.clip, weight, folds.of(take.clip))


def gate(ear: Ear, takes: Sequence[Take], stand_ins: Sequence[stand_in.Heard]) -> Iterator[Row]:
    for heard in stand_ins:
        yield Row([gate_evidence(heard.nearness, heard.frames, 0)], [True, False])
    for take in takes:
        is_line = take.clip.kind == "line"
        for segment in _of_the_clip(take):
            scores = ear.scores(segment.samples)
            *_, found = [], *ear.recognizer.word_stages(scores, Expectation())
            weight = _TALK if take.is_talk else 1
            yield Row([ear.recognizer.gate(scores, found)], [is_line, not is_line], weight)


def evenings(ear: Ear, takes: Sequence[Take], decks: int) -> Iterator[Heard]:
    """In each room in turn, and every sixth with the talk button held."""
    talk = [take for take in takes if take.is_talk]
    for deck in range(decks):
        own = [t for t in takes if t.room == deck % ROOMS and t.clip.kind != "line" and not t.is_talk]
        table = Table(ear, own, talk, seed=deck, held=deck % 6 == 5)
        table.play_deck()
        yield from table.heard


def situation(heard: Heard) -> Row:
    """A count's later numbers are right only as such, so that they teach nothing of shouts."""
    rivals, right = [], []
    for each in heard.decision.meanings:
        is_right = _is_right(each.hypothesis.intent, heard.said)
        rivals += [{**each.hypothesis.evidence, **facts} for facts in (each.facts, *each.reactions)]
        ways = (bool(_GOING_ON & facts.keys()) for facts in each.reactions)
        right += [is_right and heard.meant]
        right += [is_right and not heard.meant and way == heard.goes_on for way in ways]
    return Row(rivals, [*right, heard.said is None], _STRAY_WORDS if heard.is_stray_word else 1)


def _of_the_clip(take: Take) -> Iterator:
    within = (s for s in take.segments if s.facts.end > 0 and s.facts.start < take.seconds)
    return (s for s in (within if take.is_talk else [take.own]) if s and s.samples is not None)


def _room(take: Take) -> int | None:
    return None if take.scene == "quiet" else take.room


def _lessons(others: list[Take], frames: dict[Take, object], clip: Recording, draw: random.Random) -> tuple:
    """Some of them mislabelled, and some values left unsaid. The speaker's own come first."""
    size, unsaid = draw.choice(_LESSONS), draw.sample(RANKS, _UNSAID_VALUES)
    shuffled = draw.sample(others, len(others))
    values = [t for t in shuffled if t.clip.kind == "card" and t.clip.rank not in unsaid]
    own = [t for t in values if t.clip.speaker == clip.speaker][: size // 4]
    return tuple(
        Lesson(
            frames[t], draw.choice(RANKS) if draw.random() < _WRONG_LABELS else t.clip.rank, t.clip.speaker
        )
        for t in [
            *own,
            *[t for t in values if t not in own][: size - len(own)],
            *[t for t in shuffled if not t.clip.rank][: size // 4],
        ]
    )


def _row(found: Sequence[Hypothesis], clip: Recording, weight: float, fold: int | None) -> Row:
    """As at a first guess, but a yes or a no is awaited when one is said."""
    truth = guess(clip.rank) if clip.rank else None
    end = ending(clip.lang, clip.text) if clip.kind in ("line", "yesno") and not truth else None
    if end and not end.meanings:
        right, weight = [each.opens and each.intent is None for each in found], _UNFINISHED
    else:
        truth = truth or (end and end.intent)
        right = [
            _is_right(each.intent, truth) and not each.evidence.get("sentence.unfinished") for each in found
        ]
    rivals = [{**each.evidence, **_base_rate(each.intent, clip)} for each in found]
    return Row(rivals, [*right, truth is None and not (end and not end.meanings)], weight, fold)


def _is_right(heard: Intent | None, truth: Intent | None) -> bool:
    return heard == truth or bool(value_of(truth) and value_of(heard) == value_of(truth))


def _base_rate(intent: Intent | None, clip: Recording) -> Evidence:
    if intent is None:
        return {}
    if (kind := intent.kind) in ANSWERS:
        return named("said", awaited=1) if clip.kind == "yesno" else named("said", stray_answer=1)
    return named("said", command=kind not in WITH_A_VALUE)
