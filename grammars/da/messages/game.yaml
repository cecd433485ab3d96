"The name that starts {start!r} is too long. Use at most {most} characters.":
  "Navnet, der begynder med {start!r}, er for langt. Brug højst {most} tegn."
"The name {name!r} holds a control character. Type it again as plain text.":
  "Navnet {name!r} indeholder et kontroltegn. Skriv det igen som almindelig tekst."
"The name {name!r} holds a comma, which separates names. Leave the comma out.":
  "Navnet {name!r} indeholder et komma, som adskiller navne. Fjern kommaet."
"A name is empty, or shows as blank. Give every player a name.":
  "Et navn er tomt eller usynligt. Giv hver spiller et navn."
"Cannot read {text!r} as a name and how it is said. Give both: Christine=Kristine.":
  "Kan ikke læse {text!r} som et navn og en udtale. Angiv begge dele: Christine=Kristine."
"Cannot save how the name is said in {folder}.":
  "Kan ikke gemme udtalen af navnet i {folder}."
"is in a language that this ftd-voice lacks":
  "er på et sprog, som denne ftd-voice mangler"
"The game needs at least two players. Give their names with commas: Ola,Kari.":
  "Spillet kræver mindst to spillere. Skriv navnene med komma imellem: Mads,Mette."
"{count} players are too many. Name at most {most}.":
  "{count} spillere er for mange. Angiv højst {most}."
"The name {name!r} is given twice. Give one of the two a nickname.":
  "Navnet {name!r} er angivet to gange. Giv den ene et kælenavn."
"{name!r} is to play dry, but is not among the players. Check the spelling.":
  "{name!r} skal spille uden at drikke, men er ikke blandt spillerne. Tjek stavemåden."
"The dealer's sips cannot be {figure}.":
  "Dealerens slurke kan ikke være {figure}."
"The number of misses cannot be {figure}.":
  "Antallet af forbiere kan ikke være {figure}."
"The cap cannot be {figure}.":
  "Loftet kan ikke være {figure}."
"Give a whole number from {least} to {most}.":
  "Angiv et helt tal fra {least} til {most}."
"A social is a sip for all, and a game for points has no sips. Leave one out.":
  "Fællesskål er en slurk til alle, og et spil om point har ingen slurke. Vælg en af delene fra."
"There are no rules called {name!r}. Choose norwegian or danish.":
  "Der er ingen regler, der hedder {name!r}. Vælg norwegian eller danish."
"A kind dealer changes after {kind} misses, not {misses}. Leave out one of the two.":
  "En flink dealer skiftes efter {kind} forbiere, ikke {misses}. Vælg en af delene fra."
"Cannot read {text!r} as sips. Give a whole number for each of the two guesses: 5,2.":
  "Kan ikke læse {text!r} som slurke. Angiv et helt tal for hvert af de to gæt: 5,2."
"{text!r} is not a card. Use A, 2 to 10, J, Q and K, with commas: 7,Q,A,10.":
  "{text!r} er ikke et kort. Brug A, 2 til 10, J, Q og K, med komma imellem: 7,Q,A,10."
"The card {card} is listed {count} times, but a deck has four. List at most four.":
  "Kortet {card} er angivet {count} gange, men et spil kort har fire. Angiv højst fire."
"With a real deck the dealer already sees the card. Leave out peeking.":
  "Med rigtige kort ser dealeren allerede kortet. Drop at kigge."
