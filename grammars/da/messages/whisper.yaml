"Cannot write to {folder} ({cause}). Mend that, or set FTD_VOICE_MODELS to another folder.":
  "Kan ikke skrive til {folder} ({cause}). Ret det, eller sæt FTD_VOICE_MODELS til en anden mappe."
"A part of Whisper is damaged, and is built again: {files}.":
  "En del af Whisper er beskadiget og bygges igen: {files}."
"Preparing Whisper for this computer. This happens once.":
  "Gør Whisper klar til denne computer. Det sker kun én gang."
"Whisper stopped short, most likely for lack of memory ({cause}). Close other programs and try again, or use --model whisper-base.":
  "Whisper stoppede, sandsynligvis af mangel på hukommelse ({cause}). Luk andre programmer, og prøv igen, eller brug --model whisper-base."
"The references for {code} do not match its words. Run script/record-references.":
  "Referencerne for {code} passer ikke til ordene. Kør script/record-references."
"it has no readable tokenizer.json, or vocab.json and merges.txt ({cause})":
  "den har ingen læsbar tokenizer.json eller vocab.json og merges.txt ({cause})"
"it is not a multilingual checkpoint":
  "den er ikke en flersproget model"
"it does not know the language {code}":
  "den kan ikke sproget {code}"
