"Downloading {name} (about {megabytes} MB) from {host} to {folder}. This happens once.":
  "Laster ned {name} (omtrent {megabytes} MB) fra {host} til {folder}. Dette skjer bare én gang."
"Cannot download {name}. {why}":
  "Kan ikke laste ned {name}. {why}"
"That is no hub name. Give a name like openai/whisper-small, or a folder.":
  "Det er ikke et navn på Hugging Face. Oppgi et navn som openai/whisper-small, eller en mappe."
"{host} answered {status} for {file}. Check the name, or try again later.":
  "{host} svarte {status} for {file}. Sjekk navnet, eller prøv igjen senere."
"The connection broke. Start again to fetch the rest.":
  "Forbindelsen ble brutt. Start på nytt for å hente resten."
"What arrived has the wrong checksum. Sign in if the network asks for it, and try again.":
  "Det som kom, har feil sjekksum. Logg inn hvis nettverket ber om det, og prøv igjen."
"{host} cannot be reached. Connect to the internet and start again, or play with --text.":
  "Får ikke kontakt med {host}. Koble til internett og start på nytt, eller spill med --text."
"There is no room in {folder}. Make room, or set FTD_VOICE_MODELS to another folder.":
  "Det er ikke plass i {folder}. Frigjør plass, eller sett FTD_VOICE_MODELS til en annen mappe."
"Writing to {folder} failed ({cause}). Set FTD_VOICE_MODELS to another folder.":
  "Kunne ikke skrive til {folder} ({cause}). Sett FTD_VOICE_MODELS til en annen mappe."
