"""Vosk as a speech engine: small and streaming, for the languages that it has a model for."""

from ftd_voice.hearing.vosk.recognizer import load_vosk

__all__ = ["load_vosk"]
