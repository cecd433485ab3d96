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
"its config.json is not Whisper's":
  "config.json er ikke Whispers"
"it lacks config.json or model.safetensors":
  "den mangler config.json eller model.safetensors"
"its model.safetensors is damaged or not Whisper's ({error})":
  "model.safetensors er skadet eller ikke Whispers ({error})"
"The model {name} is too large: it needs an ONNX graph of over 2 GB, which is the limit. Give --model a checkpoint no larger than whisper-medium.":
  "Modellen {name} er for stor: den trenger en ONNX-graf på over 2 GB, og mer er det ikke plass til. Gi --model en modell som ikke er større enn whisper-medium."
"Cannot use the model {name}: {cause}. Give --model a Whisper checkpoint in the Hugging Face format.":
  "Kan ikke bruke modellen {name}: {cause}. Gi --model en Whisper-modell i Hugging Face-format."
"There is no model {model!r}. Give --model one of {names}, a hub name like NbAiLab/nb-whisper-small, or a folder.":
  "Modellen {model!r} finnes ikke. Gi --model en av {names}, et navn på Hugging Face som NbAiLab/nb-whisper-small, eller en mappe."
