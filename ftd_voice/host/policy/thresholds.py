"""Every number that the policy goes by."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    # Probabilities
    play: float = 0.65
    answer: float = 0.5  # a question is answered, and a command read back
    read_back: float = 0.3  # a value is read back
    rival: float = 0.1  # another value forces a read-back: a wrong play costs far more
    not_caught: float = 0.05  # all values together
    # Log odds that the situation adds. They tilt, and never rule out.
    awaited: float = 1.5
    command: float = -1.0  # far rarer than a guess, and more annoying when made up
    stray: float = -2.0  # a yes or no that answers nothing
    unlikely_value: float = -2.5  # against the hint, or already denied
    chatter: float = -5.0  # at most, and half of it at `talk_seconds`. Scraps of talk resemble values.
    # A value's odds grow by this times the probability that an earlier try was the same value.
    repeat_gain: float = 100.0
    # Talk from before a lull, or before the dealer's last line, counts for this share.
    bygone: float = 0.25
    # Seconds
    try_seconds: float = 8.0  # tries add up for this long
    reaction_seconds: float = 2.0  # after a result, while the table shouts at it
    sip_seconds: float = 1.5  # for each sip, while the table may be counting
    run_seconds: float = 1.8  # between two counted numbers
    hasty_seconds: float = 0.7  # after a hint or a result, in which a number is no considered guess
    change_seconds: float = 3.0  # after a guess, beyond which "no, nine" may be the next guess
    talk_seconds: float = 0.8  # this much chatter is talk, and no stray word
    lull_seconds: float = 4.0  # without a sound, after which the talk is over
    halving_seconds: float = 10.0  # talk that is so much older counts half
    call_seconds: float = 1.2  # the longest call that can draw "not caught"
    # Decibels
    same_voice_db: float = 6.0  # a level this near another may be the same person going on
    halving_db: float = 2.0  # talk that is so much fainter counts half
    stands_out_db: float = 15.0  # above the noise floor
    # Counts
    most_not_caught: int = 2  # for one move


THRESHOLDS = Thresholds()
