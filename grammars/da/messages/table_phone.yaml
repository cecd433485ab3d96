"A phone can be the microphone only in a game. Choose one of this computer's with --mic.":
  "En telefon kan kun være mikrofon i et spil. Vælg en af computerens egne med --mic."
"The table phone gives pure silence. End any call on it, and load its page again.":
  "Bordtelefonen giver kun stilhed. Afslut eventuelle opkald på den, og indlæs siden igen."
"No network was found, so no phone can be the table phone. Join a Wi-Fi and start again.":
  "Fandt intet netværk, så ingen telefon kan blive bordtelefon. Gå på et wi-fi, og start igen."
"Open this on the phone that is to lie on the table: {url}":
  "Åbn dette link på den telefon, der skal ligge på bordet: {url}"
"The browser will warn that the connection is not private, because this computer made its own certificate. Choose Advanced or Show details, and go on to the page.":
  "Browseren advarer om, at forbindelsen ikke er privat, fordi denne computer har lavet sit eget certifikat. Vælg Avanceret eller Vis oplysninger, og fortsæt til siden."
"Table phone":
  "Bordtelefon"
"phones reach this computer at {address}. The phone's own sound is tried in the game":
  "telefoner når denne computer på {address}. Telefonens lyd prøves i selve spillet"
