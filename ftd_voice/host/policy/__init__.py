"""The one place that decides what an utterance leads to: play, read back, "not caught", or nothing.

It is pure. `play`, `hear` and the benchmarks all call `decide`, whichever engine has scored the sound.
"""

from ftd_voice.host.policy.decision import decide
from ftd_voice.host.policy.memory import Memory, tried_ranks

__all__ = ["Memory", "decide", "tried_ranks"]
