"The table screen is at {url}":
  "Bordskærmen er på {url}"
"On this computer, and to keep a TV awake: {url}":
  "På denne computer, og for at holde et tv vågent: {url}"
"No network was found, so phones cannot reach the table screen. Join a Wi-Fi and start again.":
  "Der blev ikke fundet noget netværk, så mobiler kan ikke nå bordskærmen. Gå på et wifi, og start igen."
"The table screen cannot open a port from {first} to {last}: {cause}. Close other games, or play without the screen.":
  "Bordskærmen kan ikke åbne en port fra {first} til {last}: {cause}. Luk andre spil, eller spil uden skærmen."
