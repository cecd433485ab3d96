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
"SSL_CERT_FILE names no readable file of certificates. Correct it, or unset it.":
  "SSL_CERT_FILE peger ikke på en læsbar fil med certifikater. Ret den, eller fjern den."
"The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used. Write it as http://host:port or socks5://host:port, or unset it.":
  "Proxyen i ALL_PROXY, HTTPS_PROXY eller HTTP_PROXY kan ikke bruges. Skriv den som http://vært:port eller socks5://vært:port, eller fjern den."
"The certificate of {host} is not trusted. Sign in if the network asks for it, or set SSL_CERT_FILE to the network's own certificate.":
  "Der er ikke tillid til certifikatet fra {host}. Log ind, hvis netværket beder om det, eller sæt SSL_CERT_FILE til netværkets eget certifikat."
"A proxy is set, so check that too.":
  "Der er sat en proxy op, så tjek også den."
