import ast
import threading
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import ftd_voice
from ftd_voice.language.catalog import languages
from ftd_voice.translation import in_language, set_table_language, tr, translations

PACKAGE = Path(ftd_voice.__file__).parent
TRANSLATED = [language.code for language in languages() if language.code != "en"]
TELLERS = {"UserError", "DownloadError", "VoiceError", "Unreadable", "Notice", "notify", "warn", "_warn"}
NO_LANGUAGE = "There is no language {text!r}. Choose one of {choices}."


@cache
def calls():
    """Every call in the package, as its place, the called name and its node."""
    return [
        (f"{file.relative_to(PACKAGE)}:{node.lineno}", ast.unparse(node.func).rpartition(".")[2], node)
        for file in sorted(PACKAGE.rglob("*.py"))
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]


def messages():
    return [(place, node) for place, name, node in calls() if name == "tr"]


def slots(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def has_words(node):
    """Whether a text in the source holds words of its own, outside any call."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) and any(char.isalpha() for char in node.value)
    return isinstance(node, ast.JoinedStr | ast.BinOp) and any(map(has_words, ast.iter_child_nodes(node)))


def test_every_message_is_a_literal_and_is_given_its_slots():
    assert messages()
    for place, node in messages():
        assert isinstance(node.args[0], ast.Constant), place
        assert slots(node.args[0].value) == {keyword.arg for keyword in node.keywords}, place


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_and_no_translation_is_left_over(code):
    used = {node.args[0].value: place for place, node in messages()}
    assert {text: place for text, place in used.items() if text not in translations(code)} == {}
    assert translations(code).keys() - used.keys() == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_slots_and_the_options_of_its_message(code):
    def options(text):
        return {word.strip(".,;:`") for word in text.split() if word.startswith("--")}

    for english, translated in translations(code).items():
        assert (slots(translated), options(translated)) == (slots(english), options(english)), english


def test_no_error_or_notice_goes_untranslated():
    bare = [place for place, name, node in calls() if name in TELLERS and any(map(has_words, node.args))]
    assert " ".join(bare) == ""


def test_the_tables_language_holds_on_every_thread_and_a_readers_on_one():
    def word():
        said.append(tr(NO_LANGUAGE, text="{x}", choices="no"))

    said = []
    word()
    set_table_language("no")
    with in_language("da"):
        word()
        other = threading.Thread(target=word)
        other.start()
        other.join()
    set_table_language(None)
    assert said == [
        "There is no language '{x}'. Choose one of no.",
        "Sproget '{x}' findes ikke. Vælg et af no.",
        "Språket '{x}' finnes ikke. Velg ett av no.",
    ]
