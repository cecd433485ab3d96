"""An offline voice dealer for the card game Fuck the Dealer."""

import os

__version__ = "0.1.0"

# Both libraries read these as they are imported, and every process of ours imports this package first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
