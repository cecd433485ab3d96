# Saves, settings and taught voices

"{variable} is {value!r}, but that home folder is unknown. Set it to a full path.":
  "{variable} er {value!r}, men den hjemmemappe er ukendt. Angiv en fuld sti."
"{path} {cause}, and is left as it is. {remedy}":
  "{path} {cause} og får lov at ligge urørt. {remedy}"
"is damaged":
  "er beskadiget"
"Move or delete it.":
  "Flyt eller slet filen."
"is from a newer ftd-voice":
  "er fra en nyere ftd-voice"
"Upgrade to open it.":
  "Opgrader for at åbne den."
"cannot be read ({cause})":
  "kan ikke læses ({cause})"
"Check it.":
  "Tjek filen."
"The disk is full. Make room there, or set FTD_VOICE_HOME to another folder.":
  "Disken er fuld. Frigør plads, eller sæt FTD_VOICE_HOME til en anden mappe."
"The disk is read-only. Set FTD_VOICE_HOME to another folder.":
  "Disken er skrivebeskyttet. Sæt FTD_VOICE_HOME til en anden mappe."
"Writing there is not allowed. Allow it, or set FTD_VOICE_HOME to another folder.":
  "Du har ikke skriveadgang der. Giv adgang, eller sæt FTD_VOICE_HOME til en anden mappe."
"{cause}. Set FTD_VOICE_HOME to another folder.":
  "{cause}. Sæt FTD_VOICE_HOME til en anden mappe."
"Cannot save the voices in {folder}.":
  "Kan ikke gemme stemmerne i {folder}."
"Cannot delete {folder} ({cause}). Delete it by hand.":
  "Kan ikke slette {folder} ({cause}). Slet selv mappen."
"The saved game {problem}":
  "Det gemte spil {problem}"
"Cannot save the game in {folder}. {why} Play goes on.":
  "Kan ikke gemme spillet i {folder}. {why} Spillet fortsætter."
"The game is saved again.":
  "Spillet er gemt igen."
"is damaged ({cause})":
  "er beskadiget ({cause})"
"Cannot delete {path} ({cause}). Delete it by hand.":
  "Kan ikke slette {path} ({cause}). Slet filen selv."
"The table's records are not kept: {problem}":
  "Bordets rekorder bliver ikke ført: {problem}"
