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
"SSL_CERT_FILE names no readable file of certificates. Correct it, or unset it.":
  "SSL_CERT_FILE peker ikke på en lesbar fil med sertifikater. Rett den, eller fjern den."
"The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used. Write it as http://host:port or socks5://host:port, or unset it.":
  "Proxyen i ALL_PROXY, HTTPS_PROXY eller HTTP_PROXY kan ikke brukes. Skriv den som http://vert:port eller socks5://vert:port, eller fjern den."
"The certificate of {host} is not trusted. Sign in if the network asks for it, or set SSL_CERT_FILE to the network's own certificate.":
  "Sertifikatet til {host} er ikke klarert. Logg inn hvis nettverket ber om det, eller sett SSL_CERT_FILE til nettverkets eget sertifikat."
"A proxy is set, so check that too.":
  "En proxy er satt opp, så sjekk den også."
