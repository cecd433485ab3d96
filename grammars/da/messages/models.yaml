"Windows cannot load {library} without a recent Visual C++ runtime. Install it with `winget install Microsoft.VCRedist.2015+.x64`, or play with --text.":
  "Windows kan ikke indlæse {library} uden en nyere Visual C++ Runtime. Installer den med `winget install Microsoft.VCRedist.2015+.x64`, eller spil med --text."
"The Vosk model in {folder} is damaged. Delete that folder and fetch the model again.":
  "Vosk-modellen i {folder} er beskadiget. Slet mappen, og hent modellen igen."
"Vosk publishes no model for {language}. Use --engine whisper, or give --model the folder of a Vosk model of your own.":
  "Vosk har ingen model til {language}. Brug --engine whisper, eller giv --model mappen med din egen Vosk-model."
"There is no folder {name!r}. Give --model the folder of an unpacked Vosk model.":
  "Mappen {name!r} findes ikke. Giv --model mappen med en udpakket Vosk-model."
"{folder} is no Vosk model. Give --model the folder that holds am/final.mdl.":
  "{folder} er ikke en Vosk-model. Giv --model den mappe, der indeholder am/final.mdl."
"The Vosk model in {folder} cannot be held to a grammar. Use one with 'small' or 'lgraph' in its name.":
  "Vosk-modellen i {folder} kan ikke bindes til en grammatik. Brug en med 'small' eller 'lgraph' i navnet."
"Ready: {language}.":
  "Klar: {language}."
"Playing needs no network now. The models are in {folder}.":
  "Nu kan I spille uden net. Modellerne ligger i {folder}."
