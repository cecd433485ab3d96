"""From an encoded utterance to scored hypotheses."""
