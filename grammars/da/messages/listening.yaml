"The microphone is gone. Plug it in again; typing still works.":
  "Mikrofonen er væk. Sæt den til igen. I kan stadig skrive."
"The speaker is gone. Plug it in again; typing still works.":
  "Højttaleren er væk. Sæt den til igen. I kan stadig skrive."
"The microphone is back.":
  "Mikrofonen er tilbage."
"The speaker is back.":
  "Højttaleren er tilbage."
"The Vosk model does not know {words}. Sentences with them must be typed.":
  "Vosk-modellen kender ikke {words}. Sætninger med dem skal skrives."
"The Vosk model in {folder} does not know {words}. Give --model a model for {language}, or change --lang.":
  "Vosk-modellen i {folder} kender ikke {words}. Giv --model en model til sproget {language}, eller skift --lang."
"The Vosk model does not know the wake word {word!r}. Leave out --wake-word.":
  "Vosk-modellen kender ikke vækkeordet {word!r}. Udelad --wake-word."
"The Vosk model has no word for unknown speech, so talk is more often taken for a guess.":
  "Vosk-modellen har intet ord for ukendt tale, så snak bliver oftere taget for et gæt."
"{words} and {count} more":
  "{words} og {count} mere"
