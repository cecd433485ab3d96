"""Whisper held to the grammar, in onnxruntime."""
