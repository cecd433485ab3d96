from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.storage.settings import Settings, load_settings, save_settings

DANISH = Settings("da", Setup(("Ole", "Mette", "Søren"), Rules.of("danish", cap=3, points=True)))


def test_last_times_answers_come_back():
    assert load_settings() is None
    save_settings(DANISH)
    assert load_settings() == DANISH


def test_format_1_still_opens(format_1):
    assert load_settings() == DANISH


def test_the_releases_settings_open_whole(released):
    rules = Rules.of("danish", cap=3, points=True, real_deck=True)
    assert load_settings() == Settings("da", Setup(("Ole", "Mette", "Lars"), rules))


def test_damaged_settings_are_replaced(home):
    (home / "settings.json").write_text("{")
    assert load_settings() is None
    save_settings(DANISH)
    assert load_settings() == DANISH


def test_newer_settings_are_left_alone(home):
    (home / "settings.json").write_text('{"format": 2}')
    save_settings(DANISH)
    assert (load_settings(), (home / "settings.json").read_text()) == (None, '{"format": 2}')


def test_a_full_disk_keeps_the_old_settings(full_disk):
    save_settings(DANISH)
    with full_disk():
        save_settings(Settings("en", Setup(("Sam", "Kim"))))
    assert load_settings() == DANISH
