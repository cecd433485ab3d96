"""Whisper itself: a checkpoint, its input, and running its graphs."""
