"""What a table would notice about the turn that was just scored. It sees only the public view."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile

from ftd_voice.game import events
from ftd_voice.game.events import Outcome, Revealed
from ftd_voice.game.score import Turn, worst_miss
from ftd_voice.game.view import View
from ftd_voice.language.replies import Event, RecordFell, Remark, Topic

_FAR = 10  # ranks between guess and card
_LEAST_RECORD = 6  # what a miss must cost to be worth calling a record
_TURNS_BEFORE_RECORDS = 8  # in the evening's first deck, where any early miss is one
_HITS_WORTH_COUNTING = 5
_RUNS_WORTH_TELLING = (4, 8)
_LAST_CARDS = 10
_HITS_IN_A_FINISH = 3
_ON_THE_GUESS = (Topic.FAR, Topic.RECORD, Topic.RUN, Topic.HIT_AGAIN)


def with_remarks(happened: Sequence[Event], view: View) -> list[Event]:
    """A move's events, with remarks after its result, social and records. A corrected result gets none."""
    result = next(
        (event for event in happened if isinstance(event, Revealed | events.Corrected | events.TakenBack)),
        None,
    )
    if not isinstance(result, Revealed):
        return list(happened)
    paid = happened.index(result) + 1 + sum(isinstance(each, events.Social | RecordFell) for each in happened)
    outdone = any(isinstance(event, RecordFell) for event in happened)  # which says more than these would
    remarks = [each for each in _remarks(result, view) if not (outdone and each.topic in _ON_THE_GUESS)]
    return [*happened[:paid], *remarks, *happened[paid:]]


def _remarks(result: Revealed, view: View) -> list[Remark]:
    if not view.cards_left:
        return _finish(result.dealer, view)
    outlook = _outlook(result, view)
    if result.outcome is not Outcome.MISS:
        return _on_a_hit(result, view) + outlook
    more_follows = bool(outlook) or result.streak == view.rules.misses
    return _on_a_miss(result, view, brief=more_follows) + outlook


def _outlook(result: Revealed, view: View) -> list[Remark]:
    # No deck changes hands after the last card, so with one left nobody can get free.
    nearly_free = result.streak and result.streak == view.rules.misses - 1 and view.cards_left > 1
    times = sum(turn.streak == result.streak for turn in view.turns)
    remarks = (
        [Remark(Topic.NEARLY_FREE, result.dealer, again=times > 1)] if nearly_free and _is_due(times) else []
    )
    return [*remarks, Remark(Topic.LAST_TEN)] if view.cards_left == _LAST_CARDS else remarks


def _on_a_miss(result: Revealed, view: View, *, brief: bool) -> list[Remark]:
    """A miss by one is common, so it is passed over when the line must be `brief`, or it just happened."""
    before = view.turns[:-1]
    distance = view.rules.distance(result.guess, result.card)
    record = max(view.earlier.worst_miss, worst_miss(before), _LEAST_RECORD - 1)
    if result.amount > record and (view.earlier.decks or len(before) >= _TURNS_BEFORE_RECORDS):
        return [Remark(Topic.RECORD, result.player, amount=result.amount)]
    if distance >= _FAR:
        return [Remark(Topic.FAR, result.player, count=distance)]
    times = sum(worst_miss([turn]) == 1 for turn in view.turns)
    if distance == 1 and not brief and worst_miss(before[-1:]) != 1 and _is_due(times):
        return [Remark(Topic.CLOSE, result.player)]
    return []


def _on_a_hit(result: Revealed, view: View) -> list[Remark]:
    dealt = _latest(view.turns, lambda turn: turn.dealer == result.dealer)
    hits, run = sum(map(_is_hit, dealt)), len(_latest(dealt, _is_hit))
    if hits % _HITS_WORTH_COUNTING == 0:
        return [Remark(Topic.HIT_AGAIN, result.dealer, count=hits)]
    next_is_counted = (hits + 1) % _HITS_WORTH_COUNTING == 0  # two counts running would be one too many
    worth_telling = run in _RUNS_WORTH_TELLING and not next_is_counted
    return [Remark(Topic.RUN, result.dealer, count=run)] if worth_telling else []


def _finish(dealer: str, view: View) -> list[Remark]:
    """The last cards are easy to guess, and whoever holds the deck then pays: the game's name."""
    dealt = _latest(view.turns[-_LAST_CARDS:], lambda turn: turn.dealer == dealer)
    stretch = list(dropwhile(lambda turn: not _is_hit(turn), dealt))
    hits = [turn for turn in stretch if _is_hit(turn)]
    if view.rules.points or len(hits) < _HITS_IN_A_FINISH:
        return []
    return [Remark(Topic.FINISH, dealer, count=len(stretch), amount=sum(turn.amount for turn in hits))]


def _is_due(times: int) -> bool:
    """What keeps happening in a deck is remarked on the first, second, fourth, eighth time and so on."""
    return times.bit_count() == 1


def _latest(turns: Sequence[Turn], alike: Callable[[Turn], bool]) -> list[Turn]:
    """The unbroken run of such turns at the end, oldest first."""
    return list(takewhile(alike, reversed(turns)))[::-1]


def _is_hit(turn: Turn) -> bool:
    return turn.outcome is not Outcome.MISS
