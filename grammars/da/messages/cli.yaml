# The command line, the set-up and the main loop

"There is no language {text!r}. Choose one of {choices}.":
  "Sproget {text!r} findes ikke. Vælg et af {choices}."
