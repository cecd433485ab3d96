"The dealer already knows {count} words, and keeps no more. Run `ftd-voice teach --forget`.":
  "Dealeren har allerede lært {count} ord, og tar ikke vare på flere. Kjør `ftd-voice teach --forget`."
