"The table screen is at {url}":
  "Bordskjermen er på {url}"
"On this computer, and to keep a TV awake: {url}":
  "På denne maskinen, og for å holde en TV våken: {url}"
"No network was found, so phones cannot reach the table screen. Join a Wi-Fi and start again.":
  "Fant ikke noe nettverk, så mobiler når ikke bordskjermen. Koble til et wifi og start på nytt."
"The table screen cannot open a port from {first} to {last}: {cause}. Close other games, or play without the screen.":
  "Bordskjermen får ikke åpnet noen port fra {first} til {last}: {cause}. Lukk andre spill, eller spill uten skjermen."
