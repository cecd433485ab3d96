# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Sproget {text!r} findes ikke. Vælg et af {choices}."
"A line of more than {most} characters is passed over. Type one sentence a line.":
  "En linje på mere end {most} tegn springes over. Skriv én sætning pr. linje."
"No language is chosen. Give --lang with one of {codes}.":
  "Der er ikke valgt noget sprog. Angiv --lang med et af {codes}."
"Stopped by the system: {cause}. Put that right, then start again.":
  "Stoppet af systemet: {cause}. Ret det, og start igen."
"The computer has run out of memory. Close other programs, then start again.":
  "Computeren er løbet tør for hukommelse. Luk andre programmer, og start igen."
