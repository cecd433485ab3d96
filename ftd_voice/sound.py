"""The form in which sound passes between packages."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Mono sound between -1 and 1."""

HEARING_RATE = 16_000
"""Samples a second in everything that is listened to."""
