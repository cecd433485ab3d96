"The microphone is gone. Plug it in again; typing still works.":
  "Mikrofonen er væk. Sæt den til igen. I kan stadig skrive."
"The speaker is gone. Plug it in again; typing still works.":
  "Højttaleren er væk. Sæt den til igen. I kan stadig skrive."
"The microphone is back.":
  "Mikrofonen er tilbage."
"The speaker is back.":
  "Højttaleren er tilbage."
