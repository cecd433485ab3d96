# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Språket {text!r} finnes ikke. Velg ett av {choices}."
"The text is not UTF-8, so it is not read. Save the file as UTF-8, or set the terminal to it.":
  "Teksten er ikke UTF-8 og kan ikke leses. Lagre filen som UTF-8, eller still terminalen inn på det."
"A line of more than {most} characters is passed over. Type one sentence a line.":
  "En linje på mer enn {most} tegn hoppes over. Skriv én setning per linje."
"No language is chosen. Give --lang with one of {codes}.":
  "Språk er ikke valgt. Oppgi --lang med ett av {codes}."
"Stopped by the system: {cause}. Put that right, then start again.":
  "Stoppet av systemet: {cause}. Rett opp det, og start på nytt."
"The computer has run out of memory. Close other programs, then start again.":
  "Maskinen har gått tom for minne. Lukk andre programmer, og start på nytt."
"Language: {choices}":
  "Språk: {choices}"
"The question got no answer. Start again, or give --lang and --players.":
  "Spørsmålet fikk ikke svar. Start på nytt, eller oppgi --lang og --players."
"{text!r} is not in the list. Give its numbers or names, or 0 for none.":
  "{text!r} står ikke på listen. Skriv numre eller navn derfra, eller 0 for ingen."
"--deck stacks the built-in deck, which --real-deck replaces. Leave out one.":
  "--deck ordner den innebygde stokken, som --real-deck erstatter. Sløyf en av dem."
"The saved game is being played in another window. Go on there, or leave it there first.":
  "Det lagrede spillet pågår i et annet vindu. Fortsett der, eller avslutt det der først."
"There is no saved game to resume. Start a new one without --resume.":
  "Det finnes ikke noe lagret spill å fortsette. Start et nytt uten --resume."
"A resumed game keeps its own language, players, rules and deck. Ignored: {options}.":
  "Et spill som fortsetter, beholder språk, spillere, regler og kortstokk. Ikke brukt: {options}."
"A later game is being played in another window, so an earlier one is resumed.":
  "Et nyere spill pågår i et annet vindu, så et eldre fortsetter her."
"Nobody is named. Give the players clockwise, as in --players Ola,Kari,Per.":
  "Ingen spillere er oppgitt. Oppgi dem med klokka, som i --players Ola,Kari,Per."
"--text plays without sound, so it takes no sound files. Leave out one of the two.":
  "--text spiller uten lyd, og tar derfor ingen lydfiler. Sløyf en av delene."
"{cause} See `{command} --help`.":
  "Kommandoen ble ikke forstått: {cause} Se `{command} --help`."
"The dealer is getting ready to listen.":
  "Dealeren gjør seg klar til å lytte."
"The dealer cannot listen, but the game can be typed or tapped. {cause}":
  "Dealeren kan ikke lytte, men dere kan skrive eller trykke. {cause}"
"A tap waited too long, and was not played. Tap again.":
  "Et trykk ble liggende for lenge og ble ikke spilt. Trykk igjen."
"There is no game yet. Set one up on the page, or start again with --players.":
  "Det er ikke noe spill ennå. Sett opp et på nettsiden, eller start på nytt med --players."
"Taught voices are not used: {problem}":
  "Innlærte stemmer brukes ikke: {problem}"
"Downloading {name} ({size} MB). This happens once.":
  "Laster ned {name} ({size} MB). Det skjer bare én gang."
"The taught voices are deleted.":
  "De innlærte stemmene er slettet."
"No voices have been taught.":
  "Ingen stemmer er lært inn."
"The {engine} engine cannot learn voices. Leave out --engine.":
  "Motoren {engine} kan ikke lære stemmer. Sløyf --engine."
"Nothing could be learned. Say each line on its own, with a pause after it.":
  "Ingenting kunne læres. Si hver linje for seg, med en pause etter."
"The records are forgotten.":
  "Rekordene er glemt."
"There are no records to forget.":
  "Det er ingen rekorder å glemme."
"The dealer peeks on a phone, but none can join. Start again with --screen-lan.":
  "Dealeren kikker på en mobil, men ingen kan bli med. Start på nytt med --screen-lan."
