"""The table phone: a browser that is the dealer's microphone and speaker, and shows the turn."""
