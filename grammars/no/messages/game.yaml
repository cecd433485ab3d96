"The name that starts {start!r} is too long. Use at most {most} characters.":
  "Navnet som begynner med {start!r}, er for langt. Bruk høyst {most} tegn."
"The name {name!r} holds a control character. Type it again as plain text.":
  "Navnet {name!r} inneholder et kontrolltegn. Skriv det på nytt som vanlig tekst."
"The name {name!r} holds a comma, which separates names. Leave the comma out.":
  "Navnet {name!r} inneholder komma, som skiller navn. Ta bort kommaet."
"A name is empty, or shows as blank. Give every player a name.":
  "Et navn er tomt eller usynlig. Gi hver spiller et navn."
"Cannot read {text!r} as a name and how it is said. Give both: Christine=Kristine.":
  "Kan ikke lese {text!r} som et navn og en uttale. Oppgi begge: Christine=Kristine."
"Cannot save how the name is said in {folder}.":
  "Kan ikke lagre uttalen av navnet i {folder}."
"is in a language that this ftd-voice lacks":
  "er på et språk som denne ftd-voice mangler"
"The game needs at least two players. Give their names with commas: Ola,Kari.":
  "Spillet trenger minst to spillere. Skriv navnene med komma mellom: Ola,Kari."
"{count} players are too many. Name at most {most}.":
  "{count} spillere er for mange. Oppgi høyst {most}."
"The name {name!r} is given twice. Give one of the two a nickname.":
  "Navnet {name!r} er oppgitt to ganger. Gi den ene et kallenavn."
"{name!r} is to play dry, but is not among the players. Check the spelling.":
  "{name!r} skal spille uten å drikke, men er ikke blant spillerne. Sjekk stavemåten."
"The dealer's sips cannot be {figure}.":
  "Dealerens slurker kan ikke være {figure}."
"The number of misses cannot be {figure}.":
  "Antall bom kan ikke være {figure}."
"The cap cannot be {figure}.":
  "Taket kan ikke være {figure}."
"Give a whole number from {least} to {most}.":
  "Oppgi et helt tall fra {least} til {most}."
"A social is a sip for all, and a game for points has no sips. Leave one out.":
  "Fellesskål er en slurk til alle, og et spill om poeng har ingen slurker. Velg bort en av delene."
"There are no rules called {name!r}. Choose norwegian or danish.":
  "Det finnes ingen regler som heter {name!r}. Velg norwegian eller danish."
"A kind dealer changes after {kind} misses, not {misses}. Leave out one of the two.":
  "Snill dealer byttes etter {kind} bom, ikke {misses}. Velg bort en av delene."
"Cannot read {text!r} as sips. Give a whole number for each of the two guesses: 5,2.":
  "Kan ikke lese {text!r} som slurker. Oppgi et helt tall for hvert av de to forsøkene: 5,2."
"{text!r} is not a card. Use A, 2 to 10, J, Q and K, with commas: 7,Q,A,10.":
  "{text!r} er ikke et kort. Bruk A, 2 til 10, J, Q og K, med komma mellom: 7,Q,A,10."
"The card {card} is listed {count} times, but a deck has four. List at most four.":
  "Kortet {card} er oppgitt {count} ganger, men en stokk har fire. Oppgi høyst fire."
"With a real deck the dealer already sees the card. Leave out peeking.":
  "Med ekte kortstokk ser dealeren allerede kortet. Dropp kikkingen."
