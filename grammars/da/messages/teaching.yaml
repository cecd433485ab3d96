"The dealer already knows {count} words, and keeps no more. Run `ftd-voice teach --forget`.":
  "Dealeren har allerede lært {count} ord og gemmer ikke flere. Kør `ftd-voice teach --forget`."
