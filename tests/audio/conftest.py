from tests.end_to_end.conftest import sound_server

__all__ = ["sound_server"]
