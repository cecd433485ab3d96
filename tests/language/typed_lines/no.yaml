# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: >-
  ess / ESS!! / et ess / A / e / 1 / en ener / jeg gjetter én / hjerteress / jeg tipper spar ess / kan det
  være et ess? / esset / jeg satser alt på ess / vi prøver ess / jeg tror det er et ess denne gangen / ess,
  tenker jeg / Jeg gjetter at det er et ess / Jeg tror det er esset / Ess, kanskje? / Vi sier ess / Da går jeg
  for et ess / Hva med et ess? / Jeg gjetter spar ess / Kanskje det er et ess? / Ett ess / jeg går all in på
  ess / ess da for svingende
guess 2: >-
  to / 2 / en toer / 2er / jeg prøver meg på en toer / da blir det to / to, takk / jeg tar en toer jeg /
  kjører toer / tipper det er en toer / jeg sier to, jeg / ruter to / tja, en toer da / må jo være toer / eg
  tippar to
guess 3: >-
  tre / treer / eh... tre? / Da gjetter jeg på tre / ok, tre da / jeg går for treeren / kanskje en treer / jeg
  har lyst til å si tre / tre er svaret mitt / la meg prøve tre / æ sei tre / Jeg tar treeren / Nå sier jeg
  tre / Tre, sier jeg / Må bli tre / Jeg legger meg på tre / Da ender jeg på en treer / jeg går ned til tre /
  blir nok en treer / da blir det en treer på meg / jeg tipper på en liten treer / treern / Per gjetter på en
  treer
guess 4: >-
  fire / en firer / 4-er / jeg tror jeg går for fire / hmm, jeg tenker fire / Er det en firer? / det er
  sikkert en firer / jeg velger fire / fem, nei fire / jeg gjetter fire denne gangen / fire kanskje / må
  nesten si fire / fire fire fire / fire er mitt gjett / jeg vil gjerne prøve fire / sikkert fire
guess 5: >-
  fem / femmer / 5'er / jeg gambler på fem / mitt gjett er fem / jeg vedder på at det er en femmer / ikke
  seks, men fem / fem, ikke seks / Jeg tror kortet er en femmer / da prøver vi fem / hva med fem? / jeg skal
  gjette fem / Sett meg på fem / Femmer, tenker jeg da / Det er nok en femmer, ja / Jeg går for fem, takk / Ja
  ja, fem da / Tja, si fem / Jeg prøver lykken med fem / Kan jeg gjette fem? / Fem er tipset mitt / jeg holder
  en knapp på fem / fem, bank i bordet / jeg satser ølen min på fem / fem tenker jeg
guess 6: >-
  seks / en sekser / 6 / jeg tipper på en sekser / Det blir nok en sekser / seks, tror jeg / sju, nei vent,
  seks / jeg mener seks / jeg får si seks da / sekser, vær så snill / jeg tar sjansen på seks / gi meg en
  sekser / Jeg tror vi sier seks / Nå går jeg for en sekser / Seks, for faen / Det er seks, tror jeg / Da
  satser jeg på seks / Øh, kanskje seks? / jeg gjetter en 6er / Ska vi si seks? / Det må vel være en sekser nå
  / Jeg tipper seks, dealer / Jeg vil gjerne ha en sekser / Fem! Nei, seks! / Jeg tar seks, da / Jeg gjetter
  på ruter seks / Prøver sekser / Det blir sekser på meg / Tippe seks / Jeg er ganske sikker på seks / får vel
  ta en sekser da / seks, Ola / jeg tar sjansen, seks / ok, da går jeg opp, seks / ej trur det e seks
guess 7: >-
  SJU / syver / en syver takk / 7 / 7️⃣ / sju 🤞 / sju :D / æ trur det e sju / je tipper sju / eg seier sju /
  lykketallet sju / jeg gjeter syv / jeg gjtter sju / jg gjetter 7 / jeggjetter sju / dealer, sju / vent...
  sju / hmm la meg tenke, sju / jeg starter med sju / jeg begynner på syv / går for 7 / nummer sju / jeg går
  for sju igjen / Sju sju sju / Jeg tipper sju denne gangen jeg / Okei, jeg sier vel syv da / Jeg holder en
  knapp på sju / Gjetter på syveren / Sjuer'n / Jeg velger meg en sjuer / Da gjetter vi på sju / Sju da vel /
  jeg kjører safe og sier sju / Midt på treet, sju / Jeg gjetter 7, jeg / Sju, ja / midt på, sju / sjuuuu /
  sjuern / sjuer'n
guess 8: >-
  åtte / aatte / atte / en åtter / åtta / sju nei åtte / sju, eller nei, åtte / jeg tipper sju, nei forresten,
  åtte / Da må det bli åtte / høyere? da sier jeg åtte / jeg tror det må være en åtter / tror det er åtte /
  det er vel en åtter / sju... eh, nei, jeg mener åtte / Åtte, nei ni, nei åtte / Ikke sju, jeg mener åtte /
  Nei, vent, jeg tar åtte / Sju... eller nei, jeg sier åtte / Vent, åtte / Jeg ombestemte meg, åtte / Sju,
  nei, jeg mente åtte / Da blir det en åtter på meg / Over? Da tar jeg åtte / Æ gjette på åtte / Eg tippar
  åtte / jeg tror jeg sier åtte i stedet / eight / er det åtte mon tro / kom igjen da, åtte / åtte åtte åtte
  åtte / jeg sier åtte, Ola
guess 9: >-
  ni / nier / en nier da / nei, ni / ni! / jeg sier ni, endelig svar / jeg har en følelse av at det er ni /
  Jeg føler at det er en nier / kløver ni / jeg holder på ni / magefølelsen sier ni / jeg kjører på med en
  nier / jeg bare sier ni / må nesten gå for ni / da må det vel bli ni da / la gå, ni / hm hm hm, ni
guess 10: >-
  ti / 10 / tier / 10er / 10-er / faen, ti da / jeg tror på ti / Jeg gjetter på en tier / det må jo være en
  tier / jeg prøver med ti / ti, vær så god / jeg går opp til ti / tror jeg tar ti / ti blir det / tier takk /
  tieren / jeg tviler, men ti / det blir vel ti da
guess 11: >-
  knekt / kn / J / en knekt / elleve / knekten / jeg tipper knket / jeg gjetter knegt / kløverknekt / jeg går
  for knekt, jeg / det lukter knekt / hva med en knekt / jeg gjetter jack / Det er knekten! / Knekt, helt
  klart / Jeg tror det er kløver knekt / Jeg tipper at kortet er en knekt / Det kan jo være en knekt / Jeg har
  troa på knekt / Tror nok det er en knekt / få en knekt / det er helt klart en knekt / en knekt kanskje
guess 12: >-
  dame / D / q / ei dame / dronning / dronnig / spardame / hjerter dame / tolv / jeg tipper dama / Er det
  dame? / jeg tror det kommer en dame / konge... nei, dame / dame, kanskje? / jeg setter pengene på dame / Jeg
  sier hjerter dame / Ei dame, takk / Dronninga / Jeg tror det er ei dronning / Det bør være en dame / Dame er
  mitt endelige svar / dame dame / dronninga / hjerter dame selvfølgelig / damen / det er jævlig sikkert dame
guess 13: >-
  konge / K / en konge / kongen / tretten / 13 / jeg tipper konge / da går jeg for kongen / det må være konge
  / jeg gjetter på kogne / jeg sier ruter konge / konge, takk / jeg tror det er konge / jeg går all in på
  konge / king / helt til topps, konge / jeg vil gjette på konge
correct 9: >-
  jeg sa ni / nei, jeg sa ni! / jeg sa ni, ikke ti / du hørte feil, jeg sa ni / jeg mente 9 / eg sa ein niar
count_left 1: >-
  hvor mange ess er igjen? / er det flere ess? / noen ess igjen? / hvor mange ess har vi igjen / og ess? /
  hvor mange av essene er igjen / er det et ess igjen?
count_left 4: >-
  Hvor mange firere har vi igjen i stokken? / Er det igjen noen firere? / Er det noen firere igjen, eller? /
  Hvor mange firere kan fortsatt komme? / Hvor mange firere er det som gjenstår? / Fins det flere firere? /
  Har du flere firere? / Hvor mange 4-ere finnes igjen? / Kor mange firara e det igjen? / Er det ingen firere
  igjen? / Hvor mange firere er det nå igjen? / Hvor mange firere ligger det igjen / Hvor mange firere er
  fortsatt med? / Hvor mange firere er inne? / Hvor mange igjen av fire? / hvor mange firere kan det være
  igjen?
count_left 7: >-
  hvor mange sjuere er det igjen / hvor mange 7ere er igjen / hvor mange 7 er igjen / hvor mange syvere finnes
  det fortsatt i stokken? / antall sjuere igjen / sjuere igjen? / kan du si hvor mange sjuere som er igjen? /
  hvor mange 7 ere e d igjen
count_left 10: >-
  hvor mange tiere? / kor mange tiarar er det att? / hvor mange tier er igjen / hvor mnage tiere er igjen /
  hvormange tiere igjen / hvor mange tiere gjenstår / hvor mange tiere ligger igjen i bunken / er det noen
  tiere igjen i stokken / hvor mange er det igjen av tierne? / vet du hvor mange tiere det er igjen / hvor
  mange tiere er ikke brukt / hvr mange tiere er igjen
count_left 11: >-
  Hvor mange knekter er det igjen i kortstokken? / Er det noen knekter igjen nå? / Har vi flere knekter igjen?
  / Hvor mange knekt er igjen / Kan du sjekke hvor mange knekter som er igjen? / Jeg lurer på hvor mange
  knekter det er igjen / Hvor mange knekter er igjen? Jeg har mistet tellinga / Og knekter, da? / Er det fler
  knekter / Hvor mange knekter står igjen? / er det flere knekter i stokken? / noen knekter?
count_left 12: >-
  er det flere damer? / finnes det flere damer / har vi noen damer igjen / er det damer igjen? / hvor mange
  dronninger er det igjen nå / hva med damene? / hvor mange damer mangler / er det fortsatt damer i stokken /
  Ola, hvor mange damer er det igjen? / hvor mange damer er det i bunken nå / hvor mange dronninger mangler
count_used 2: >-
  Hvor mange toere har blitt spilt? / Hvor mange toere er gått? / Er toerne ute? / Hvor mange toere har du
  trukket? / Hvor mange toere ligger ute nå? / Hvor mange 2ere er brukt opp / Hvor mange toere har vært oppe?
count_used 9: >-
  hvor mange niere er ute / hvor mange niere har gått / hvor mange niere har vi hatt? / hvor mange niere har
  blitt trukket så langt / har det vært noen niere? / hvor mange niere er det som er brukt / hvor mange 9-ere
  har kommet / hvor mange niere ligger på bordet
count_used 12: >-
  Hvor mange damer er allerede brukt? / Hvor mange damer er borte? / Hvor mange damer har vi brukt opp? / Hvor
  mange av damene er trukket? / Hvor mange damer er lagt ut? / Er alle damene brukt? / Hvor mange damer er ute
  av spillet? / Hvor mange damer er ute av stokken / Hvor mange ganger har dama kommet? / Hvor mange damer har
  dukket opp? / Hvor mange damer har det vært? / Har alle fire damene vært? / Hvor mange damer gikk?
count_used 13: >-
  hvor mange konger er tatt / er kongene brukt opp? / har alle kongene gått? / hvor mange konger har vi sett
  til nå / hvor mange konger har vært ute / har det kommet noen konger ennå / hvor mange brukte konger / hvor
  mange konger er det som har gått ut?
cards_left: >-
  hvor mange kort er igjen / hvor mange kort har vi igjen? / hvor mye er igjen av stokken? / kort igjen? /
  hvor mange kort ligger igjen i bunken / er det mange kort igjen / hvor mange kort gjenstår / kor mange kort
  e det igjen / antall kort / hvor mange kort er det i stokken nå / hvor mange er det igjen i bunken / Hvor
  mange kort er det som er igjen? / Hvor mange kort har du igjen? / Hvor mange kort er det igjen av stokken /
  Hvor mye er det igjen av kortstokken? / Hvor mange kort mangler? / Hvor mange er igjen? / Hvor mange kort er
  det igjen å spille? / Hvor mange kort er igjen i stokken nå? / Åssen mange kort er igjen / Hvor mange kort
  har vi igjen å gå på? / Hvor mange kort er det egentlig igjen? / hvor langt er vi kommet? / hvor mye er det
  igjen av bunken? / er vi halvveis? / hvor lenge er det igjen? / snart ferdig?
overview: >-
  hva er igjen? / hvilke kort er brukt? / hvilke kort er det igjen / oversikt / kan jeg få en oversikt / hva
  har vi igjen / hvilke kort har gått / vis bordet / hva er ute / hva har gått? / hvilke tall er tomme? / si
  hva som er igjen
whose_turn: >-
  hvem sin tur / hvem er det sin tur? / er det min tur? / kem sin tur e det / kven sin tur er det no / hvem
  skal gjette nå? / hvem er neste / hvem er det som gjetter / hvem står for tur / er det meg nå? / er det Kari
  sin tur? / hvis tur er det / hvem er det sin tur til å gjette / hvem er det nå / Hvem sin tur er det nå
  igjen? / Hvem er det som skal gjette? / Hvem er det sin tur nå, da? / Hvem har turen? / Er det min tur nå? /
  Er det jeg som skal gjette? / Hvem skal nå? / Hvem sin tur var det? / Hvem er på tur? / Hvem spiller nå? /
  Hvems tur er det / Hvem sin tur er det egentlig? / Hvem er nestemann? / Er det meg? / Hvem er det sin tur
  til nå? / hvem er det som står for tur? / hvem sin tur er det nå igjen? / er det min tur snart? / hvem skal
  nå / kem sin tur
who_deals: >-
  hvem er dealer nå? / hvem har stokken? / hvem deler? / hvem er det som er dealer / hvem er dealeren / er jeg
  dealer? / hvem er det som deler ut / kem e dealer / hvem sitter med kortstokken / hvem er ny dealer / hvem
  er det som gir / Hvem er det som har stokken nå? / Hvem var dealer? / Hvem er det som dealer? / Hvem deler
  ut kortene? / Hvem har kortene? / Er det jeg som er dealer nå? / Hvem er giver? / er Ola fortsatt dealer? /
  hvem deler ut? / hvem er dealeren nå
score: >-
  hva er stillingen? / stillinga / hvem leder? / hvem har drukket mest? / hvordan ligger vi an / hva står det
  / hvem vinner / kan vi få stillingen / hvor mange slurker har jeg drukket? / hvor mange poeng har Ola / vis
  poengene / hvordan er stillingen nå / hva er scoren / hvem er det som leder / hvem ligger best an / Hva er
  poengstillingen? / Hvordan står det til med poengene / Hvem er det som har drukket mest? / Hvordan er
  stillinga? / Si stillingen / Hva står det nå? / Hvem ligger an til å vinne? / Kan du lese opp stillingen? /
  Hvem leder nå? / Hvor mye har Ola drukket? / Hvem har flest slurker? / Hva ble stillingen? / Hva er
  stillingen så langt? / Hvem er det som vinner? / Hvordan ligger det an? / Hva er poengsummen? / hvordan
  ligger vi an? / hvor mye har Kari drukket så langt? / hvor mange poeng har jeg nå / hvem vinner? / hvem har
  drukket minst
streak: >-
  hvor mange bom på rad? / hvor mange på rad nå / hvor mange bom har vi / hvor mange har bommet på rad / hvor
  mange feil på rad er det nå / når bytter vi dealer / hvor mange bom har vi nå? / hvor lenge må jeg være
  dealer? / hvor mange bom til? / hvor mange bom er det nå / hvor mange på rad har vi
repeat: >-
  gjenta / gjenta, takk / si det igjen / en gang til / var det over eller under? / kan du gjenta det? / kan du
  si det en gang til / ka sa du / unnskyld, hva sa du? / hæ, hva sa du / jeg hørte ikke / hva var det du sa /
  si det en gang til, er du snill / sa du høyere eller lavere? / det hørte jeg ikke / si igjen / Kan du si det
  igjen? / Hva sa du for noe? / Gjenta det siste / Kan du ta det en gang til? / En gang til, takk / Si det på
  nytt / Jeg fikk ikke med meg det / Hørte ikke hva du sa / Over eller under? / Kan du gjenta, vær så snill? /
  Hva var det siste du sa? / Sa du over? / Hva var hintet igjen? / Hva sa du igjen? / Si det om igjen / Kan du
  gjenta det du sa? / Gjenta er du snill / En gang til? / hæ? / hva? / hæ, hva? / kan du ta det en gang til? /
  hva sa du nå? / hæ, over? / var det opp eller ned? / en gang til takk / hva sa du for noe? / hallo, hører
  du?
rules: >-
  hva er reglene? / er ess høyt eller lavt? / regler / kan du forklare reglene / hvordan spiller man / er
  esset høyest? / hva var reglene igjen? / hvordan var det dette funka? / forklar spillet
help: >-
  hjelp / hva kan jeg si? / hva kan jeg spørre om / hjelp da
advice: >-
  gi meg et tips / hint / kan jeg få et hint? / hva bør jeg gjette på / hva er oddsen? / hva er lurest å
  gjette / har du noen tips? / hva ville du gjettet? / hva skal jeg tippe / hva er mest sannsynlig / hva
  anbefaler du / jeg trenger et råd / hva burde jeg si nå / hva lønner det seg å gjette / hva skal jeg si /
  hvilket kort bør jeg velge / hva er det beste gjettet / Gi meg et hint, da / Har du et tips til meg? / Hva
  er det lurest å si? / Hva synes du jeg skal gjette? / Hva er sjansen? / Hva bør jeg satse på? / Kan du gi
  meg et råd? / Hva er best å gjette? / Hva bør jeg gå for? / Hvilket kort er mest sannsynlig? / Hva hadde du
  gjettet? / Kan du hjelpe meg? / Tips, takk / Hva er smart å tippe nå? / Hva har størst sjanse? / Hva bør jeg
  svare? / Kan jeg få et lite tips? / Hva burde jeg tippe? / Hva er oddsene mine? / Gi oss et hint / Hva skal
  jeg gjette nå da? / hva ville du tatt? / hva er best? / hva lønner det seg å si? / hva ville du sagt? / hva
  er det størst sjanse for?
"yes": >-
  ja / jaaa / jepp / jo / japp / jada / stemmer / ja, det stemmer / ja takk / jada, stemmer / jo da
"no": >-
  nei / neiii / niks / neida / avbryt / nei for faen / nei da / nei takk / nei det stemmer ikke
undo: >-
  angre / angre det siste / jeg angrer / gå tilbake / du hørte feil / kan vi angre? / oi, angre / nei nei,
  angre / ta tilbake det siste gjettet / angre siste trekk / det var ikke det jeg sa / jeg vil angre / kan du
  angre den / anrge / det ble feil, angre / gå ett steg tilbake / Angre den siste / Kan jeg angre? / Angre,
  angre! / Nei, det var feil, angre / Ta det tilbake / Kan vi gå tilbake? / Du hørte feil, gå tilbake / Angre
  forrige gjetning / Jeg angrer meg / Tilbake ett steg / Du hørte helt feil / Gå tilbake et hakk / Gjør om det
  siste / Angre det / Vi angrer den / Jeg vil angre det siste / Nei, du hørte feil! / Gå tilbake, takk / det
  var ikke meningen / det var ikke min tur / det der var ikke et gjett / nei, tilbake / slett det
pause: >-
  pause / stopp / vi tar en liten pause / kan vi ta en pause? / la oss ta pause / sett spillet på pause /
  pause litt / jeg trenger en pause / nå tar vi pause / pasue / tid for pause / ta en pause / vi tar fem
  minutter pause / stopp spillet litt / Pause, takk / Kan vi ta en liten pause? / Vi trenger en pause / Jeg må
  ha en pause / Sett på pause / Skal vi ta en pause? / Stopp litt / Vi tar pause nå / Pause i spillet / Vi
  pauser litt / Kan du pause spillet? / Stopp stopp / Nå er det pause / Vi tar en kort pause / Kan vi pause? /
  Pause nå / La oss ta en liten pause her / Vi tar oss en pause / vent litt / vent nå litt / hold an / stopp
  litt / vent, jeg må på do / stopp stopp stopp / sett på pause litt
resume: >-
  fortsett / fortsett spillet / vi fortsetter / spill videre / la oss fortsette / da kjører vi videre / ok, vi
  kan fortsette nå / fortset / nå spiller vi videre / alle er tilbake, fortsett / da er vi klare / ok kjør /
  vi er klare igjen / ok vi er tilbake
new_game: >-
  nytt spill / ny runde / start på nytt / kan vi starte på nytt / vi tar en ny runde / vi begynner på nytt
rematch: >-
  omkamp / revansj! / en runde til / vi tar en omkamp / vi kjører en runde til / skal vi ta en runde til?
quit: >-
  avslutt spillet / vi gir oss / avslutt / nå gir vi oss / det holder for i kveld / nok for i kveld / vi
  avslutter nå / ferdig for i kveld
louder: >-
  skru opp / skru opp lyden / kan du snakke høyere / høyere, vi hører ikke / snakk litt høyere
quieter: >-
  skru ned / skru ned volumet / ikke så høyt / skru ned litt / demp deg litt
none: >-
  to sek / to øl takk / tre på rad / tre slurker / klokka fire / alle fire / fem slurker / terningkast seks /
  tjue / tjueen / sytten / han tier / yes queen / hun er i sitt ess / det var konge / det er konge / så konge
  / helt konge / dama mi / for ei dame / spillet er over / høyere / lavere / over / det var en dame / jeg er
  tilbake / vent / eh / skål! / en øl / en til / jeg tar en / jeg tar en til / jeg tar en øl / jeg tar to øl /
  jeg har to / jeg ser en dame / jeg så en dame / jeg er tre / vi er fire / vi er seks stykker / en, to, tre /
  1 2 3 / sju åtte / kl 7 / 19:30 / 7,5 / 7% / 100 / 0 / 15 / ti kroner / har du en tier? / kan jeg låne en
  femmer / jeg fikk en firer på prøven / kongen kommer på besøk / hvor mange øl er igjen? / hvor mange dager
  er det igjen / hvor mange timer er det igjen / hvor mange kommer i kveld / hvor mange er vi / er det mer øl
  igjen / er det noen damer her? / hvor mange damer kommer på festen / det er to igjen / jeg har tre igjen /
  hvem er det? / hvem er hun dama / hvem vil ha pizza / hvem sin øl er dette / hvem sin tur er det til å kjøpe
  øl / hvem vant kampen / hva er klokka / hva sa hun? / hva sa du til henne / hva skal vi spise / hva skal vi
  gjøre / jeg angrer på at jeg kom / det kommer du til å angre på / han tok en pause fra studiene / sett
  musikken på pause / stopp den musikken / vi går en tur / god tur / jeg tror det er fem minutter til / jeg
  tipper han kommer klokka ti / jeg gjetter at hun er tjue / jeg går for en pizza / jeg sier ingenting / jeg
  tror det / jeg går hjem / jeg blir med / hun er med / legg til litt is / fjern flaska / hopp over den sangen
  / skru opp musikken / ikke sju / sju eller åtte / ikke angre / bussen går ti over / fire ganger / det tar ti
  minutter / jeg bor i nummer sju / jeg er sjuk / kone / knekk / tretti / elever / andre / stress / jeg har
  fått tips av sjefen / damene er på do / ha det / takk / ok / du er en konge / han er konge / hvor er dama di
  / jeg kjøper to / jeg taper / hvor mange kort har du i lommeboka / Klokka er ti / Det er ti minutter igjen /
  Jeg tar fem minutter / Hun er ni år / Jeg gjetter at han er full / Jeg går for å hente is / Jeg sier det til
  deg / Er det tre øl igjen? / Vi mangler to / Vi trenger en dame til / Jeg har en dame / Hvem er kongen av
  Norge? / Hvem er dama? / Hvem har to? / Hvem gir meg en øl? / Hvem deler taxi? / Hva er planen? / Hva er
  det? / Hva har du? / Er det noen igjen? / Hvor mange har du hatt? / Har du dame? / Har du en femmer? / Han
  har tre damer / To damer / Tre konger / Det er ute / Vi er ute / Kongen er ute / Dama er borte / Dama har
  gått / Jeg er tom / Det var tre / Det ble sju / Det er fire igjen / Du er nummer to / Nummer en / Jeg kommer
  ti / Jeg går sju / Vi går ti / Jeg står opp sju / Vi starter åtte / Det begynner ni / Jeg vil ha to / Gi meg
  to til / Vi tar en til / Ta en slurk / Det går bra / Jeg trenger hjelp med oppvasken / Takk for tipset /
  Godt tips / Jeg har et tips / Jeg har ikke råd / Har du råd? / Det er pause i kampen / Vi hadde pause / Jeg
  har pause / Fin tur / Bra poeng / Det er poenget / Han leder / Vi må videre / Det er ikke min tur / Jeg kan
  reglene / Hva skal du si? / Ja, det var konge / Hun fikk femmer i norsk / Vi ses klokka åtte / Kongen holder
  tale / Jeg skal ut en tur / Er det noe mer chips igjen? / Hvem har laderen? / To sekunder / Jeg tror hun er
  en dame / Jeg tror vi er fem / Jeg tror det er to igjen / Jeg tipper det blir regn / Hvem tok ølen min? /
  Hva sa du om meg? / Ni av ti ganger / Jeg har drukket fire / Nei, jeg har tre / Den var fin, ti poeng / Hvor
  er du, fem? / Ses i morgen, ha det / Han er et ess / Det er fire stykker / Jeg gjetter aldri riktig / Jeg
  satser på jobb / Vodka er med / legg til vodka / må ta en / skal vi ta en til / blir en stund / jeg burde
  sagt åtte / hun har tre unger / kan du sende meg to / det var nesten ni / du må drikke fire / skål for
  kongen / vi drar om ti / han tok sju i går / hvem har tatt ølen min / ikke si konge / jeg hater damer / seks
  slurker, haha / sett på noe musikk / alltid sju med deg / åtte er for mye / sju, er du gal? / jeg tror han
  er tjue / du sa sju i stad / Kari drikker fem / det er fire øl igjen / tre til / jeg går for å pisse / vi
  kjører klokka ti / gi meg to sekunder / han sier alltid sju / hun tipper på lotto / vi starter på nytt i
  morgen / kan jeg få en øl / jeg får en dame på besøk / dama mi sier ti / Per har to / få se / det blir ni
  stykker / ti tusen takk / jeg prøver to ganger / da tar jeg en pause fra ølen / hva tror du om filmen /
  ferdig / hva var det du het / jeg skal ha tre øl til / vi er åtte i kveld / to slurker til deg / Per tok en
  sekser / det var en jævla konge / klokka er snart tolv / hvorfor sa du ni / jeg hadde tenkt å si fem / neste
  gang sier jeg sju / du burde ta åtte / ikke ta konge / sju var feil / å nei, ikke dame igjen / hun er
  dronning / jeg drikker to / fem igjen / fire, fem, seks / hæ, en konge? / jeg har drukket nok / hvem har
  ølen / kan du sende chipsen / to, så er vi ferdige / oi, tre slurker / to igjen da / endelig en dame / du
  sier sju / prøv åtte da Kari / Kari, gå for ni
correct 8: >-
  Ikke sju, åtte
count_left 9: >-
  er alle nierne ute?
count_used 7: >-
  hvor mange sjuere har vi sett til nå?
count_range 8: >-
  hvor mange er igjen under åtte?
last_turn: >-
  hvem må drikke? / hvor mye skal Per drikke? / hvor mange slurker ble det på Kari? / hva var det for et kort?
  / hvor mye skal jeg drikke da? / hvem skal drikke og hvor mye? / hvem tapte den?
correct 6: >-
  nei nei, jeg sa seks
skip: >-
  Kari står over denne / bare hopp over Per / ta neste / Kari er ute en tur
join: >-
  Kari er tilbake / Tor er også med / Nina vil være med også
hand_deck: >-
  Kari tar over stokken / Per kan deale
faster: >-
  få opp farta / kjappere / litt raskere
count_used 3: >-
  hvor mange treere har kommet til nå?
count_range 5: >-
  hvilke kort er igjen under fem
correct 5: >-
  jeg sa jo fem / jeg sa fem for faen
leave: >-
  ta bort Per / Per stikker / Per er ute av spillet
slower: >-
  ro ned / saktere takk
count_left 8: >-
  er det åttere igjen?
count_used 10: >-
  hvor mange tiere har vært oppe
count_range 9: >-
  hva er det over ni
correct 7: >-
  jeg sa sju, ikke ti / ikke ti, sju
