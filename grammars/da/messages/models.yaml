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
"its config.json is not Whisper's":
  "config.json er ikke Whispers"
"it lacks config.json or model.safetensors":
  "den mangler config.json eller model.safetensors"
"its model.safetensors is damaged or not Whisper's ({error})":
  "model.safetensors er beskadiget eller ikke Whispers ({error})"
"The model {name} is too large: it needs an ONNX graph of over 2 GB, which is the limit. Give --model a checkpoint no larger than whisper-medium.":
  "Modellen {name} er for stor: den kræver en ONNX-graf på over 2 GB, og mere er der ikke plads til. Giv --model en model, der ikke er større end whisper-medium."
"Cannot use the model {name}: {cause}. Give --model a Whisper checkpoint in the Hugging Face format.":
  "Kan ikke bruge modellen {name}: {cause}. Giv --model en Whisper-model i Hugging Face-format."
"There is no model {model!r}. Give --model one of {names}, a hub name like NbAiLab/nb-whisper-small, or a folder.":
  "Modellen {model!r} findes ikke. Giv --model en af {names}, et navn på Hugging Face som NbAiLab/nb-whisper-small, eller en mappe."
