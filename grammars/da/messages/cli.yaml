# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Sproget {text!r} findes ikke. Vælg et af {choices}."
"The text is not UTF-8, so it is not read. Save the file as UTF-8, or set the terminal to it.":
  "Teksten er ikke UTF-8 og kan ikke læses. Gem filen som UTF-8, eller indstil terminalen til det."
"A line of more than {most} characters is passed over. Type one sentence a line.":
  "En linje på mere end {most} tegn springes over. Skriv én sætning pr. linje."
"No language is chosen. Give --lang with one of {codes}.":
  "Der er ikke valgt noget sprog. Angiv --lang med et af {codes}."
"Stopped by the system: {cause}. Put that right, then start again.":
  "Stoppet af systemet: {cause}. Ret det, og start igen."
"The computer has run out of memory. Close other programs, then start again.":
  "Computeren er løbet tør for hukommelse. Luk andre programmer, og start igen."
"Language: {choices}":
  "Sprog: {choices}"
"The question got no answer. Start again, or give --lang and --players.":
  "Spørgsmålet fik intet svar. Start igen, eller angiv --lang og --players."
"{text!r} is not in the list. Give its numbers or names, or 0 for none.":
  "{text!r} står ikke på listen. Skriv numre eller navne derfra, eller 0 for ingen."
"--deck stacks the built-in deck, which --real-deck replaces. Leave out one.":
  "--deck ordner den indbyggede bunke, som --real-deck erstatter. Udelad den ene."
"The saved game is being played in another window. Go on there, or leave it there first.":
  "Det gemte spil er i gang i et andet vindue. Fortsæt der, eller afslut det der først."
"There is no saved game to resume. Start a new one without --resume.":
  "Der er intet gemt spil at fortsætte. Start et nyt uden --resume."
"A resumed game keeps its own language, players, rules and deck. Ignored: {options}.":
  "Et spil, der fortsætter, beholder sprog, spillere, regler og kort. Ikke brugt: {options}."
"A later game is being played in another window, so an earlier one is resumed.":
  "Et nyere spil er i gang i et andet vindue, så et ældre fortsætter her."
"Nobody is named. Give the players clockwise, as in --players Ola,Kari,Per.":
  "Ingen spillere er angivet. Angiv dem med uret, som i --players Ole,Mette,Lars."
"--text plays without sound, so it takes no sound files. Leave out one of the two.":
  "--text spiller uden lyd og tager derfor ingen lydfiler. Udelad en af delene."
"{cause} See `{command} --help`.":
  "Kommandoen blev ikke forstået: {cause} Se `{command} --help`."
"The dealer is getting ready to listen.":
  "Dealeren gør sig klar til at lytte."
"The dealer cannot listen, but the game can be typed or tapped. {cause}":
  "Dealeren kan ikke lytte, men I kan skrive eller trykke. {cause}"
"A tap waited too long, and was not played. Tap again.":
  "Et tryk ventede for længe og blev ikke spillet. Tryk igen."
"There is no game yet. Set one up on the page, or start again with --players.":
  "Der er ikke noget spil endnu. Sæt et op på siden, eller start igen med --players."
"Taught voices are not used: {problem}":
  "Indlærte stemmer bruges ikke: {problem}"
"Downloading {name} ({size} MB). This happens once.":
  "Henter {name} ({size} MB). Det sker kun én gang."
"The taught voices are deleted.":
  "De indlærte stemmer er slettet."
"No voices have been taught.":
  "Ingen stemmer er indlært."
"The {engine} engine cannot learn voices. Leave out --engine.":
  "Motoren {engine} kan ikke lære stemmer. Udelad --engine."
"Nothing could be learned. Say each line on its own, with a pause after it.":
  "Intet kunne læres. Sig hver linje for sig, med en pause efter."
"The records are forgotten.":
  "Rekorderne er glemt."
"There are no records to forget.":
  "Der er ingen rekorder at glemme."
"The dealer peeks on a phone, but none can join. Start again with --screen-lan.":
  "Dealeren kigger på en telefon, men ingen kan være med. Start igen med --screen-lan."
