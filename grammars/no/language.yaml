name: Norsk
english_name: Norwegian
aliases: [nb, nn, nor, nob, nno, bokmål, nynorsk]
preset: norwegian
piper_voice: no_NO-talesyntese-medium
espeak_voice: gmq/nb
whisper_code: "no"
wake_word: dealer
