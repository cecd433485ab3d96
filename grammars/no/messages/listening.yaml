"The microphone is gone. Plug it in again; typing still works.":
  "Mikrofonen er borte. Koble den til igjen. Dere kan fortsatt skrive."
"The speaker is gone. Plug it in again; typing still works.":
  "Høyttaleren er borte. Koble den til igjen. Dere kan fortsatt skrive."
"The microphone is back.":
  "Mikrofonen er tilbake."
"The speaker is back.":
  "Høyttaleren er tilbake."
"The Vosk model does not know {words}. Sentences with them must be typed.":
  "Vosk-modellen kjenner ikke {words}. Setninger med dem må skrives."
"The Vosk model in {folder} does not know {words}. Give --model a model for {language}, or change --lang.":
  "Vosk-modellen i {folder} kjenner ikke {words}. Gi --model en modell for språket {language}, eller endre --lang."
"The Vosk model does not know the wake word {word!r}. Leave out --wake-word.":
  "Vosk-modellen kjenner ikke vekkeordet {word!r}. Sløyf --wake-word."
"The Vosk model has no word for unknown speech, so talk is more often taken for a guess.":
  "Vosk-modellen har ikke noe ord for ukjent tale, så prat blir oftere tatt for en gjetning."
"{words} and {count} more":
  "{words} og {count} til"
