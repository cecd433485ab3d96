"Downloading {name} (about {megabytes} MB) from {host} to {folder}. This happens once.":
  "Henter {name} (cirka {megabytes} MB) fra {host} til {folder}. Det sker kun én gang."
"Cannot download {name}. {why}":
  "Kan ikke hente {name}. {why}"
"That is no hub name. Give a name like openai/whisper-small, or a folder.":
  "Det er ikke et navn på Hugging Face. Angiv et navn som openai/whisper-small, eller en mappe."
"{host} answered {status} for {file}. Check the name, or try again later.":
  "{host} svarede {status} for {file}. Tjek navnet, eller prøv igen senere."
"The connection broke. Start again to fetch the rest.":
  "Forbindelsen blev afbrudt. Start igen for at hente resten."
"What arrived has the wrong checksum. Sign in if the network asks for it, and try again.":
  "Det hentede har forkert kontrolsum. Log ind, hvis netværket beder om det, og prøv igen."
"{host} cannot be reached. Connect to the internet and start again, or play with --text.":
  "Kan ikke få forbindelse til {host}. Gå på internettet og start igen, eller spil med --text."
"There is no room in {folder}. Make room, or set FTD_VOICE_MODELS to another folder.":
  "Der er ikke plads i {folder}. Frigør plads, eller sæt FTD_VOICE_MODELS til en anden mappe."
"Writing to {folder} failed ({cause}). Set FTD_VOICE_MODELS to another folder.":
  "Kunne ikke skrive til {folder} ({cause}). Sæt FTD_VOICE_MODELS til en anden mappe."
