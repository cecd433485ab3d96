# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Språket {text!r} finnes ikke. Velg ett av {choices}."
"A line of more than {most} characters is passed over. Type one sentence a line.":
  "En linje på mer enn {most} tegn hoppes over. Skriv én setning per linje."
"No language is chosen. Give --lang with one of {codes}.":
  "Språk er ikke valgt. Oppgi --lang med ett av {codes}."
"Stopped by the system: {cause}. Put that right, then start again.":
  "Stoppet av systemet: {cause}. Rett opp det, og start på nytt."
"The computer has run out of memory. Close other programs, then start again.":
  "Maskinen har gått tom for minne. Lukk andre programmer, og start på nytt."
