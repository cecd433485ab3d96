# A tiny language for tests: the only Vosk model that installs as a package is Korean.
name: 한국어
english_name: Korean
aliases: []
preset: norwegian
piper_voice: none
espeak_voice: ko
whisper_code: ko
wake_word: 점수
