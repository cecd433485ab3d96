"""Awards at an ending, and the table's records as they fall."""

from collections.abc import Iterable, Sequence

from ftd_voice.game import events
from ftd_voice.game.awards import Award, Feat
from ftd_voice.game.game import Game
from ftd_voice.game.records import Records, best_of, records_in
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.replies import Event


def with_awards(happened: Sequence[Event], view: View) -> list[Event]:
    """The deck's follow its end, and the evening's come before the farewell."""
    told: list[Event] = []
    for event in happened:
        if isinstance(event, replies.Quit):
            told += [replies.Awarded(**vars(award), evening=True) for award in view.evening_awards]
        told.append(event)
        if isinstance(event, events.Ended):
            told += [*(replies.Awarded(**vars(award)) for award in view.awards), replies.PlayAgain()]
    return told


class RecordBook:
    """This evening's records follow from its turns, so an undo takes one back."""

    def __init__(self, others: Iterable[Award]) -> None:
        self._others = best_of(others)

    def standing(self, game: Game) -> Records:
        return best_of((*self._others, *records_in(game.log)))

    def end_evening(self, game: Game) -> None:
        self._others = self.standing(game)

    def with_fallen(self, happened: Sequence[Event], game: Game) -> list[Event]:
        """A result's events, with the records that it beat. Those set in this very deck are no news yet."""
        if not any(isinstance(event, events.Revealed) for event in happened):
            return list(happened)
        last = game.log[-1]
        former = {each.topic: each for each in best_of((*self._others, *records_in(game.view.earlier.log)))}
        fallen = [
            replies.RecordFell(record.topic, record.player, record.amount, former[record.topic].amount)
            for record in self.standing(game)
            if record.topic in former
            and record.amount > former[record.topic].amount
            and (record.turn == last or (record.topic is Feat.COUNTER and game.finished))
        ]
        paid = max(
            at for at, event in enumerate(happened) if isinstance(event, events.Revealed | events.Social)
        )
        return [*happened[: paid + 1], *fallen, *happened[paid + 1 :]]
