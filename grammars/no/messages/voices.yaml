"Cannot load the Piper voice {model}. It needs a whole .onnx file and its .onnx.json.":
  "Kan ikke laste Piper-stemmen {model}. Den trenger en hel .onnx-fil og tilhørende .onnx.json."
"{voice} failed to speak. Choose another with --voice.":
  "{voice} klarte ikke å snakke. Velg en annen med --voice."
"pyttsx3 with the system's default voice":
  "pyttsx3 med systemets standardstemme"
"{voice} gives no sound.":
  "{voice} gir ingen lyd."
"pyttsx3 finds no voice on this computer.":
  "pyttsx3 finner ingen stemme på denne maskinen."
"On Linux, install espeak-ng. Or choose a Piper voice with --voice, or play with --text.":
  "På Linux: installer espeak-ng. Eller velg en Piper-stemme med --voice, eller spill med --text."
"Voice: {voice}, the default for this language.":
  "Stemme: {voice}, standard for dette språket."
"Voice: {voice}, as chosen with --voice.":
  "Stemme: {voice}, valgt med --voice."
"Voice: {voice}.":
  "Stemme: {voice}."
"The system has no voice for this language.":
  "Systemet har ingen stemme for dette språket."
"There is no voice called {choice!r}. Give --voice the name of a Piper voice, the path of an .onnx file, or a system voice.":
  "Det finnes ingen stemme som heter {choice!r}. Gi --voice navnet på en Piper-stemme, stien til en .onnx-fil eller en systemstemme."
"{name!r} is not the name of a Piper voice.":
  "{name!r} er ikke navnet på en Piper-stemme."
"Piper's {name} could not be downloaded.":
  "Piper-stemmen {name} kunne ikke lastes ned."
"`ftd-voice setup` tries again.":
  "`ftd-voice setup` prøver igjen."
"What arrived as {name} is no voice. Sign in if the network asks for it.":
  "Det som kom som {name}, er ingen stemme. Logg inn hvis nettverket ber om det."
