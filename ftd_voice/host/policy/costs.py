"""What each outcome costs the table, and so what each action is expected to cost."""

from typing import NamedTuple

from ftd_voice.host.utterance import Action

READ_BACK = 1.0  # one that gets a yes: the unit
NEEDLESS = 2.0  # an answer that nobody asked for. "Not caught" is half of that, but worse at a shout.
SECOND_TRY = 3.0
UNANSWERED = 4.0  # a question or a command that gets no answer
FALSE_MOVE = 4.0  # one that nobody made: it is noticed at once, and undone
WRONG_VALUE = 10.0  # in a move: it spoils the turn
SILENCE = 12.0  # at a guess: the player waits, and cannot tell why
WRONG_COUNT = 20.0  # an answer about another value: it misleads, and nobody takes it back


class Odds(NamedTuple):
    """What was meant, as probabilities."""

    right: float  # the likeliest intent
    rival: float  # something with another value
    guess: float  # a move with any value
    meant: float  # anything at all
    reaction: float  # nothing, though the words were a value


def expected_costs(odds: Odds, din: float, *, changes_nothing: bool) -> dict[Action, float]:
    """The more `din` there is, the better a guesser can tell why no answer came."""
    silence = UNANSWERED + (SILENCE - UNANSWERED) / (1 + din)
    wrong, unasked = (WRONG_COUNT, NEEDLESS) if changes_nothing else (WRONG_VALUE, FALSE_MOVE)
    neither = 1 - odds.right - odds.rival
    return {
        Action.IGNORE: odds.guess * silence + (odds.meant - odds.guess) * UNANSWERED,
        Action.NOT_CAUGHT: odds.meant * SECOND_TRY
        + (1 - odds.meant) * NEEDLESS / 2
        + odds.reaction * NEEDLESS,
        Action.READ_BACK: odds.right * READ_BACK + odds.rival * (READ_BACK + SECOND_TRY) + neither * NEEDLESS,
        Action.PLAY: odds.rival * wrong + neither * unasked,
    }
