"""Writes what ships in models/ and grammars/. docs/hearing.md lists the commands."""
