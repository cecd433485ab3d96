"Cannot load the Piper voice {model}. It needs a whole .onnx file and its .onnx.json.":
  "Kan ikke indlæse Piper-stemmen {model}. Den kræver en hel .onnx-fil og den tilhørende .onnx.json."
"{voice} failed to speak. Choose another with --voice.":
  "{voice} kunne ikke tale. Vælg en anden med --voice."
"pyttsx3 with the system's default voice":
  "pyttsx3 med systemets standardstemme"
"{voice} gives no sound.":
  "{voice} giver ingen lyd."
"pyttsx3 finds no voice on this computer.":
  "pyttsx3 finder ingen stemme på denne computer."
"On Linux, install espeak-ng. Or choose a Piper voice with --voice, or play with --text.":
  "På Linux: installer espeak-ng. Eller vælg en Piper-stemme med --voice, eller spil med --text."
"Voice: {voice}, the default for this language.":
  "Stemme: {voice}, standard for dette sprog."
"Voice: {voice}, as chosen with --voice.":
  "Stemme: {voice}, valgt med --voice."
"Voice: {voice}.":
  "Stemme: {voice}."
"The system has no voice for this language.":
  "Systemet har ingen stemme til dette sprog."
"There is no voice called {choice!r}. Give --voice the name of a Piper voice, the path of an .onnx file, or a system voice.":
  "Der er ingen stemme, der hedder {choice!r}. Giv --voice navnet på en Piper-stemme, stien til en .onnx-fil eller en systemstemme."
"{name!r} is not the name of a Piper voice.":
  "{name!r} er ikke navnet på en Piper-stemme."
"Piper's {name} could not be downloaded.":
  "Piper-stemmen {name} kunne ikke hentes."
"`ftd-voice setup` tries again.":
  "`ftd-voice setup` prøver igen."
"What arrived as {name} is no voice. Sign in if the network asks for it.":
  "Det, der kom som {name}, er ikke en stemme. Log ind, hvis netværket beder om det."
