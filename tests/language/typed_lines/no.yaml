# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: ess / ESS!! / et ess / A / e / 1 / en ener / jeg gjetter én / hjerteress / jeg tipper spar ess / kan det være et ess? / esset / jeg satser alt på ess / vi prøver ess / jeg tror det er et ess denne gangen / ess, tenker jeg
guess 2: to / 2 / en toer / 2er / jeg prøver meg på en toer / da blir det to / to, takk / jeg tar en toer jeg / kjører toer / tipper det er en toer / jeg sier to, jeg / ruter to
guess 3: tre / treer / eh... tre? / Da gjetter jeg på tre / ok, tre da / jeg går for treeren / kanskje en treer / jeg har lyst til å si tre / tre er svaret mitt / la meg prøve tre / æ sei tre
guess 4: fire / en firer / 4-er / jeg tror jeg går for fire / hmm, jeg tenker fire / Er det en firer? / det er sikkert en firer / jeg velger fire / fem, nei fire / jeg gjetter fire denne gangen / fire kanskje
guess 5: fem / femmer / 5'er / jeg gambler på fem / mitt gjett er fem / jeg vedder på at det er en femmer / ikke seks, men fem / fem, ikke seks / Jeg tror kortet er en femmer / da prøver vi fem / hva med fem? / jeg skal gjette fem
guess 6: seks / en sekser / 6 / jeg tipper på en sekser / Det blir nok en sekser / seks, tror jeg / sju, nei vent, seks / jeg mener seks / jeg får si seks da / sekser, vær så snill / jeg tar sjansen på seks / gi meg en sekser
guess 7: sjuuuu / SJU / syver / en syver takk / 7 / 7️⃣ / sju 🤞 / sju :D / æ trur det e sju / je tipper sju / eg seier sju / lykketallet sju / jeg gjeter syv / jeg gjtter sju / jg gjetter 7 / jeggjetter sju / dealer, sju / vent... sju / hmm la meg tenke, sju / jeg starter med sju / jeg begynner på syv / går for 7 / nummer sju / jeg går for sju igjen
guess 8: åtte / aatte / atte / en åtter / åtta / sju nei åtte / sju, eller nei, åtte / jeg tipper sju, nei forresten, åtte / Da må det bli åtte / høyere? da sier jeg åtte / jeg tror det må være en åtter / tror det er åtte / det er vel en åtter / sju... eh, nei, jeg mener åtte
guess 9: ni / nier / en nier da / nei, ni / ni! / jeg sier ni, endelig svar / jeg har en følelse av at det er ni / Jeg føler at det er en nier / kløver ni / jeg holder på ni / magefølelsen sier ni / jeg kjører på med en nier / jeg bare sier ni
guess 10: ti / 10 / tier / 10er / 10-er / faen, ti da / jeg tror på ti / Jeg gjetter på en tier / det må jo være en tier / jeg prøver med ti / ti, vær så god / jeg går opp til ti / tror jeg tar ti / ti blir det
guess 11: knekt / kn / J / en knekt / elleve / knekten / jeg tipper knket / jeg gjetter knegt / kløverknekt / jeg går for knekt, jeg / det lukter knekt / hva med en knekt / jeg gjetter jack
guess 12: dame / D / q / ei dame / dronning / dronnig / spardame / hjerter dame / tolv / jeg tipper dama / Er det dame? / jeg tror det kommer en dame / konge... nei, dame / dame, kanskje? / jeg setter pengene på dame
guess 13: konge / K / en konge / kongen / tretten / 13 / jeg tipper konge / da går jeg for kongen / det må være konge / jeg gjetter på kogne / jeg sier ruter konge / konge, takk / jeg tror det er konge / jeg går all in på konge
correct 9: jeg sa ni / nei, jeg sa ni! / jeg sa ni, ikke ti / du hørte feil, jeg sa ni / jeg mente 9 / eg sa ein niar
count_left 1: hvor mange ess er igjen? / er det flere ess? / noen ess igjen? / hvor mange ess har vi igjen / og ess? / hvor mange av essene er igjen / er det et ess igjen?
count_left 7: hvor mange sjuere er det igjen / hvor mange 7ere er igjen / hvor mange 7 er igjen / hvor mange syvere finnes det fortsatt i stokken? / antall sjuere igjen / sjuere igjen? / kan du si hvor mange sjuere som er igjen? / hvor mange 7 ere e d igjen
count_left 10: hvor mange tiere? / kor mange tiarar er det att? / hvor mange tier er igjen / hvor mnage tiere er igjen / hvormange tiere igjen / hvor mange tiere gjenstår / hvor mange tiere ligger igjen i bunken / er det noen tiere igjen i stokken / hvor mange er det igjen av tierne? / vet du hvor mange tiere det er igjen / hvor mange tiere er ikke brukt / hvr mange tiere er igjen
count_left 12: er det flere damer? / finnes det flere damer / har vi noen damer igjen / er det damer igjen? / hvor mange dronninger er det igjen nå / hva med damene? / hvor mange damer mangler / er det fortsatt damer i stokken
count_used 9: hvor mange niere er ute / hvor mange niere har gått / hvor mange niere har vi hatt? / er alle nierne ute? / hvor mange niere har blitt trukket så langt / har det vært noen niere? / hvor mange niere er det som er brukt / hvor mange 9-ere har kommet / hvor mange niere ligger på bordet
count_used 13: hvor mange konger er tatt / er kongene brukt opp? / har alle kongene gått? / hvor mange konger har vi sett til nå / hvor mange konger har vært ute / har det kommet noen konger ennå / hvor mange brukte konger
cards_left: hvor mange kort er igjen / hvor mange kort har vi igjen? / hvor mye er igjen av stokken? / kort igjen? / hvor mange kort ligger igjen i bunken / er det mange kort igjen / hvor mange kort gjenstår / kor mange kort e det igjen / antall kort / hvor mange kort er det i stokken nå / hvor mange er det igjen i bunken
overview: hva er igjen? / hvilke kort er brukt? / hvilke kort er det igjen / oversikt / kan jeg få en oversikt / hva har vi igjen / hvilke kort har gått / vis bordet / hva er ute
whose_turn: hvem sin tur / hvem er det sin tur? / er det min tur? / kem sin tur e det / kven sin tur er det no / hvem skal gjette nå? / hvem er neste / hvem er det som gjetter / hvem står for tur / er det meg nå? / er det Kari sin tur? / hvis tur er det / hvem er det sin tur til å gjette / hvem er det nå
who_deals: hvem er dealer nå? / hvem har stokken? / hvem deler? / hvem er det som er dealer / hvem er dealeren / er jeg dealer? / hvem er det som deler ut / kem e dealer / hvem sitter med kortstokken / hvem er ny dealer / hvem er det som gir
score: hva er stillingen? / stillinga / hvem leder? / hvem har drukket mest? / hvordan ligger vi an / hva står det / hvem vinner / kan vi få stillingen / hvor mange slurker har jeg drukket? / hvor mange poeng har Ola / vis poengene / hvordan er stillingen nå / hva er scoren / hvem er det som leder / hvem ligger best an
streak: hvor mange bom på rad? / hvor mange på rad nå / hvor mange bom har vi / hvor mange har bommet på rad / hvor mange feil på rad er det nå / når bytter vi dealer
repeat: gjenta / gjenta, takk / hva sa du nå? / si det igjen / en gang til / var det over eller under? / kan du gjenta det? / kan du si det en gang til / ka sa du / unnskyld, hva sa du? / hæ, hva sa du / jeg hørte ikke / hva var det du sa / si det en gang til, er du snill / sa du høyere eller lavere? / det hørte jeg ikke / si igjen
rules: hva er reglene? / er ess høyt eller lavt? / regler / kan du forklare reglene / hvordan spiller man / er esset høyest?
help: hjelp / hva kan jeg si? / hva kan jeg spørre om
advice: gi meg et tips / hint / kan jeg få et hint? / hva bør jeg gjette på / hva er oddsen? / hva er lurest å gjette / har du noen tips? / hva ville du gjettet? / hva skal jeg tippe / hva er mest sannsynlig / hva anbefaler du / jeg trenger et råd / hva burde jeg si nå / hva lønner det seg å gjette / hva skal jeg si / hvilket kort bør jeg velge / hva er det beste gjettet
"yes": ja / jaaa / jepp / jo / japp / jada / stemmer / ja, det stemmer / ja takk
"no": nei / neiii / niks / neida / avbryt / nei takk
undo: angre / angre det siste / jeg angrer / gå tilbake / du hørte feil / kan vi angre? / oi, angre / nei nei, angre / ta tilbake det siste gjettet / angre siste trekk / det var ikke det jeg sa / jeg vil angre / kan du angre den / anrge / det ble feil, angre / gå ett steg tilbake
pause: pause / stopp / vi tar en liten pause / kan vi ta en pause? / la oss ta pause / sett spillet på pause / pause litt / jeg trenger en pause / nå tar vi pause / pasue / tid for pause / ta en pause / vi tar fem minutter pause / stopp spillet litt
resume: fortsett / fortsett spillet / vi fortsetter / spill videre / la oss fortsette / da kjører vi videre / ok, vi kan fortsette nå / fortset / nå spiller vi videre
new_game: nytt spill / ny runde / start på nytt / kan vi starte på nytt / vi tar en ny runde
rematch: omkamp / revansj! / en runde til
quit: avslutt spillet / vi gir oss / avslutt / nå gir vi oss
louder: skru opp / skru opp lyden / kan du snakke høyere
quieter: skru ned / skru ned volumet
none: >-
  to sek / to øl takk / tre på rad / tre slurker / klokka fire / alle fire / fem slurker / terningkast seks / tjue / tjueen / sytten /
  han tier / yes queen / hun er i sitt ess / det var konge / det er konge / så konge / helt konge / dama mi / for ei dame / spillet er over /
  høyere / lavere / over / det var en dame / jeg er tilbake / vent / vent litt / hæ? / hva? / eh / skål! / en øl / en til / jeg tar en / jeg tar en til /
  jeg tar en øl / jeg tar to øl / jeg har to / jeg ser en dame / jeg så en dame / jeg er tre / vi er fire / vi er seks stykker / en, to, tre / 1 2 3 / sju åtte /
  kl 7 / 19:30 / 7,5 / 7% / 100 / 0 / 15 / ti kroner / har du en tier? / kan jeg låne en femmer / jeg fikk en firer på prøven / kongen kommer på besøk /
  hvor mange øl er igjen? / hvor mange dager er det igjen / hvor mange timer er det igjen / hvor mange kommer i kveld / hvor mange er vi / er det mer øl igjen /
  er det noen damer her? / hvor mange damer kommer på festen / det er to igjen / jeg har tre igjen / hvem er det? / hvem er hun dama / hvem vil ha pizza /
  hvem sin øl er dette / hvem sin tur er det til å kjøpe øl / hvem vant kampen / hva er klokka / hva sa hun? / hva sa du til henne / hva skal vi spise / hva skal vi gjøre /
  jeg angrer på at jeg kom / det kommer du til å angre på / han tok en pause fra studiene / sett musikken på pause / stopp den musikken / vi går en tur / god tur /
  jeg tror det er fem minutter til / jeg tipper han kommer klokka ti / jeg gjetter at hun er tjue / jeg går for en pizza / jeg sier ingenting / jeg tror det /
  jeg går hjem / jeg blir med / hun er med / legg til litt is / fjern flaska / hopp over den sangen / skru opp musikken / ikke sju / sju eller åtte / ikke angre /
  bussen går ti over / fire ganger / det tar ti minutter / jeg bor i nummer sju / jeg er sjuk / kone / knekk / tretti / elever / andre / stress / jeg har fått tips av sjefen /
  damene er på do / ha det / takk / ok / du er en konge / han er konge / hvor er dama di / jeg kjøper to / jeg taper / hvor mange kort har du i lommeboka
