"A phone can be the microphone only in a game. Choose one of this computer's with --mic.":
  "En mobil kan bare være mikrofon i et spill. Velg en av maskinens egne med --mic."
"The table phone gives pure silence. End any call on it, and load its page again.":
  "Bordmobilen gir bare stillhet. Avslutt eventuelle samtaler på den, og last siden på nytt."
"No network was found, so no phone can be the table phone. Join a Wi-Fi and start again.":
  "Fant ikke noe nettverk, så ingen mobil kan bli bordmobil. Koble til et wifi, og start på nytt."
"Open this on the phone that is to lie on the table: {url}":
  "Åpne denne på mobilen som skal ligge på bordet: {url}"
"The browser will warn that the connection is not private, because this computer made its own certificate. Choose Advanced or Show details, and go on to the page.":
  "Nettleseren advarer om at tilkoblingen ikke er privat, fordi denne maskinen har laget sitt eget sertifikat. Velg Avansert eller Vis detaljer, og gå videre til siden."
"Table phone":
  "Bordmobil"
"phones reach this computer at {address}. The phone's own sound is tried in the game":
  "mobiler når denne maskinen på {address}. Lyden på mobilen prøves i selve spillet"
