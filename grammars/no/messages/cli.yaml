# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Språket {text!r} finnes ikke. Velg ett av {choices}."
