# Saves, settings and taught voices

"{variable} is {value!r}, but that home folder is unknown. Set it to a full path.":
  "{variable} er {value!r}, men den hjemmemappen er ukjent. Oppgi en fullstendig sti."
"{path} {cause}, and is left as it is. {remedy}":
  "{path} {cause}, og får ligge urørt. {remedy}"
"is damaged":
  "er skadet"
"Move or delete it.":
  "Flytt eller slett filen."
"is from a newer ftd-voice":
  "er fra en nyere ftd-voice"
"Upgrade to open it.":
  "Oppgrader for å åpne den."
"cannot be read ({cause})":
  "kan ikke leses ({cause})"
"Check it.":
  "Sjekk filen."
"The disk is full. Make room there, or set FTD_VOICE_HOME to another folder.":
  "Disken er full. Frigjør plass, eller sett FTD_VOICE_HOME til en annen mappe."
"The disk is read-only. Set FTD_VOICE_HOME to another folder.":
  "Disken er skrivebeskyttet. Sett FTD_VOICE_HOME til en annen mappe."
"Writing there is not allowed. Allow it, or set FTD_VOICE_HOME to another folder.":
  "Du har ikke skrivetilgang der. Gi tilgang, eller sett FTD_VOICE_HOME til en annen mappe."
"{cause}. Set FTD_VOICE_HOME to another folder.":
  "{cause}. Sett FTD_VOICE_HOME til en annen mappe."
"Cannot save the voices in {folder}.":
  "Kan ikke lagre stemmene i {folder}."
"Cannot delete {folder} ({cause}). Delete it by hand.":
  "Kan ikke slette {folder} ({cause}). Slett mappen selv."
"The saved game {problem}":
  "Det lagrede spillet {problem}"
"Cannot save the game in {folder}. {why} Play goes on.":
  "Kan ikke lagre spillet i {folder}. {why} Spillet fortsetter."
"The game is saved again.":
  "Spillet er lagret igjen."
"is damaged ({cause})":
  "er skadet ({cause})"
"Cannot delete {path} ({cause}). Delete it by hand.":
  "Kan ikke slette {path} ({cause}). Slett filen selv."
"The table's records are not kept: {problem}":
  "Bordets rekorder blir ikke ført: {problem}"
