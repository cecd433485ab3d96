"Windows cannot load {library} without a recent Visual C++ runtime. Install it with `winget install Microsoft.VCRedist.2015+.x64`, or play with --text.":
  "Windows kan ikke laste {library} uten en nyere Visual C++ Runtime. Installer den med `winget install Microsoft.VCRedist.2015+.x64`, eller spill med --text."
"The Vosk model in {folder} is damaged. Delete that folder and fetch the model again.":
  "Vosk-modellen i {folder} er skadet. Slett mappen og hent modellen på nytt."
"Vosk publishes no model for {language}. Use --engine whisper, or give --model the folder of a Vosk model of your own.":
  "Vosk har ingen modell for {language}. Bruk --engine whisper, eller gi --model mappen til din egen Vosk-modell."
"There is no folder {name!r}. Give --model the folder of an unpacked Vosk model.":
  "Mappen {name!r} finnes ikke. Gi --model mappen til en utpakket Vosk-modell."
"{folder} is no Vosk model. Give --model the folder that holds am/final.mdl.":
  "{folder} er ikke en Vosk-modell. Gi --model mappen som inneholder am/final.mdl."
"The Vosk model in {folder} cannot be held to a grammar. Use one with 'small' or 'lgraph' in its name.":
  "Vosk-modellen i {folder} kan ikke bindes til en grammatikk. Bruk en med 'small' eller 'lgraph' i navnet."
"Ready: {language}.":
  "Klart: {language}."
"Playing needs no network now. The models are in {folder}.":
  "Nå kan dere spille uten nett. Modellene ligger i {folder}."
