"Cannot write to {folder} ({cause}). Mend that, or set FTD_VOICE_MODELS to another folder.":
  "Kan ikke skrive til {folder} ({cause}). Rett på det, eller sett FTD_VOICE_MODELS til en annen mappe."
"A part of Whisper is damaged, and is built again: {files}.":
  "En del av Whisper er skadet og bygges på nytt: {files}."
"Preparing Whisper for this computer. This happens once.":
  "Gjør Whisper klar for denne maskinen. Det skjer bare én gang."
"Whisper stopped short, most likely for lack of memory ({cause}). Close other programs and try again, or use --model whisper-base.":
  "Whisper stoppet, trolig fordi minnet tok slutt ({cause}). Lukk andre programmer og prøv igjen, eller bruk --model whisper-base."
"The references for {code} do not match its words. Run script/record-references.":
  "Referansene for {code} passer ikke til ordene. Kjør script/record-references."
"it has no readable tokenizer.json, or vocab.json and merges.txt ({cause})":
  "den har ingen lesbar tokenizer.json, eller vocab.json og merges.txt ({cause})"
"it is not a multilingual checkpoint":
  "den er ikke en flerspråklig modell"
"it does not know the language {code}":
  "den kan ikke språket {code}"
