"The microphone is gone. Plug it in again; typing still works.":
  "Mikrofonen er borte. Koble den til igjen. Dere kan fortsatt skrive."
"The speaker is gone. Plug it in again; typing still works.":
  "Høyttaleren er borte. Koble den til igjen. Dere kan fortsatt skrive."
"The microphone is back.":
  "Mikrofonen er tilbake."
"The speaker is back.":
  "Høyttaleren er tilbake."
