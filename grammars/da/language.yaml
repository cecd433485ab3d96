name: Dansk
english_name: Danish
aliases: [dk, dan]
preset: danish
piper_voice: da_DK-talesyntese-medium
espeak_voice: gmq/da
whisper_code: da
wake_word: dealer
