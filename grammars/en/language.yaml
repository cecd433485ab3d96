name: English
english_name: English
aliases: [eng, engelsk]
preset: norwegian
piper_voice: en_US-ljspeech-medium
espeak_voice: gmw/en-US
whisper_code: en
wake_word: dealer
vosk_model: vosk-model-small-en-us-0.15
