# Lines that the grammar was not made from, under their meaning, separated by " / ". Model-written and model-labelled.
guess 1: jeg går all in på ess / ess, hvorfor ikke / æ trur det e et ess
guess 2: tja, en toer da / to er tallet / shit, to
guess 3: da blir det en treer på meg / Per sier tre / okei, lavere, da prøver vi tre
guess 4: fire fire fire / jeg kjenner at det er en firer / kan æ få en firar
guess 5: jeg holder en knapp på fem / satan, fem da / vi sier fem og ferdig med det
guess 6: seks, Ola / herregud, jeg aner ikke, seks / e trur det e en sekser
guess 7: midt på, sju / jeg kjører den klassiske sjueren / sju som vanlig / sjuuuu
guess 8: jeg tror faen meg det er en åtter / åtte, garantert / eight
guess 9: nei vent, ni / hva om jeg sier ni / da må det vel bli ni da
guess 10: jeg slenger ut en tier / tio / tier takk
guess 11: knekt for pokker / eg gjette på knekt / få en knekt
guess 12: det lukter dame lang vei / Kari går for dame / dame dame
guess 13: fy faen, konge / jeg drar til med konge / king
count_left 2: fins det flere toere?
count_left 6: hvor mange seksere ligger igjen i bunken?
count_left 12: Ola, hvor mange damer er det igjen?
count_left 13: e det nån konga igjen?
count_left 9: er nierne tomme?
count_used 7: hvor mange sjuere har vi sett til nå?
count_used 1: har esset vært ute?
count_used 5: har det gått noen femmere?
cards_left: hvor langt er vi kommet? / er det mange kort igjen? / hvor mye er det igjen nå?
count_range: hvor mange er igjen under åtte? / hva er igjen over ti? / er det noe igjen over knekt?
overview: hva har gått? / hva ligger igjen i bunken? / kan du ramse opp hva som er igjen?
advice: hva ville du tatt? / har du et tips til meg? / hva er smartest nå?
repeat: hæ, hva? / var det over? / sa du under? / kan du ta det en gang til? / hører du meg? / over eller under sa du?
last_turn: hvem må drikke? / hvor mange må jeg ta? / hva var forrige kort? / hvor mye skal Per drikke? / er det jeg som drikker?
whose_turn: er det meg nå? / hvem er det som står for tur? / kem e det sin tur?
who_deals: hvem er det som sitter med stokken? / er Ola fortsatt dealer?
score: hvem har drukket mest i kveld? / hvor mange slurker har Per? / hvordan ligger vi an? / hvem taper?
streak: når bytter vi dealer? / hvor mange bom har vi nå? / hvor mange bom trenger jeg?
rules: teller ess som én? / hva var reglene igjen? / er ess over konge?
help: hva kan du egentlig?
correct 6: nei nei, jeg sa seks / ikke fire, seks
correct 10: ti sa jeg
undo: det var ikke meningen / jeg har ikke gjettet ennå / ta den tilbake
pause: vent nå litt / to sek, pause / kan vi ta fem minutter pause? / hold an
resume: da kjører vi igjen / ok, videre / alle er tilbake, fortsett
skip: Per er ute og røyker / hopp over meg / Kari står over denne
leave: Per må dra / Kari er ferdig for i kveld
join: Kari er tilbake / Jonas vil også være med
hand_deck: la Per være dealer / Kari tar over stokken
louder: litt høyere lyd / jeg hører deg ikke, skru opp
quieter: ikke så høyt
slower: ikke så fort / litt saktere
faster: få opp farta
variant: vi spiller om poeng / kan vi ha snill dealer?
rematch: vi tar en omkamp
new_game: stokk om og start på nytt
quit: nå gir vi oss / det holder for i kveld
"yes": ja det stemmer / jepp jepp
"no": nei for faen / nei, feil
none: >-
  jeg burde sagt åtte / hun har tre unger / kan du sende meg to / det var nesten ni / du må drikke fire / skål
  for kongen / vi drar om ti / han tok sju i går / hvem har tatt ølen min / ikke si konge / jeg hater damer /
  seks slurker, haha / sett på noe musikk / alltid sju med deg
