# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: >-
  es / ES!! / et es / A / 1 / en etter / fjorten / jeg gætter på én / hjerteres / kan det være et es? / esset
  / jeg satser alt på es / mon ikke det er et es / es, tror jeg / jeg tror sgu det er et es / Jeg gætter på,
  at det er et es / Jeg tror det er esset / Es, måske? / Vi siger es / Så går jeg efter et es / Hvad med et
  es? / Måske er det et es? / Det er garanteret et es / jeg går all in på es / ja så bliver det es
guess 2: >-
  to / 2 / en toer / 2'er / jeg prøver med en toer / så bliver det to / to, tak / jeg snupper en toer / jeg
  siger bare to / ruder to / jeg gætter på at det er en toer / tja, en toer så / må jo være en toer / vi
  prøver en to'er / er det en toer? / jeg tror vi prøver to
guess 3: >-
  tre / treer / øh... tre? / Så gætter jeg på tre / okay, så tre / jeg går efter treeren / måske en treer /
  jeg har lyst til at sige tre / tre er mit bud / lad mig prøve tre / jeg tror, jeg siger tre / Jeg tager
  treeren / Nu siger jeg tre / Tre, siger jeg / Det må blive tre / Jeg lægger mig på tre / Så ender jeg på en
  treer / jeg går ned på tre / Jeg går for tre / så bliver det en treer herfra / jeg gætter på en lille treer
  / så tror jeg tre
guess 4: >-
  fire / en firer / 4'er / jeg tror jeg går med fire / hmm, jeg tænker fire / Er det en firer? / det er helt
  sikkert en firer / jeg vælger fire / fem, nej fire / jeg gætter på fire denne gang / fire måske / jeg tar en
  firer / fire fire fire / tror sørme det er fire / så siger Lars fire / det må da være en firer
guess 5: >-
  fem / femmer / 5’er / jeg skyder på fem / mit gæt er fem / mit bud er en femmer / jeg vil vædde på at det er
  en femmer / ikke seks, men fem / fem, ikke seks / Jeg tror, kortet er en femmer / så prøver vi fem / hvad
  med fem? / Sæt mig på fem / Femmer, tænker jeg / Det er nok en femmer, ja / Jeg går med fem, tak / Ja ja, så
  fem / Jeg prøver lykken med fem / Må jeg gætte på fem? / Fem er mit gæt / Jeg hopper på fem / jeg holder på
  fem / måske skulle jeg sige fem / vi går med en femmer så / jeg kører med en femmer
guess 6: >-
  seks / en sekser / 6 / Det bliver nok en sekser / seks, tror jeg / syv, nej vent, seks / jeg mener seks / så
  må jeg sige seks / jeg tager chancen med seks / giv mig en sekser / jeg vil gerne gætte på seks / Jeg tror
  vi siger seks / Nu går jeg med en sekser / Seks, for fanden / Det er seks, tror jeg / Så satser jeg på seks
  / Øh, måske seks? / jeg gætter på en 6'er / Skal vi sige seks? / Det må vel være en sekser nu / Jeg vil
  gerne have en sekser / Fem! Nej, seks! / Jeg tager seks, så / Jeg gætter på ruder seks / Prøver en sekser /
  Jeg er ret sikker på seks / Jeg siger sgu bare seks / Så tror jeg, det er en sekser / Jeg gætter seks / må
  hellere tage en sekser / seks, Ole / sekser sekser / det burde jo være en sekser / seks vel sagtens
guess 7: >-
  syyyv / SYV / syver / en syver tak / 7 / syv 🤞 / syv :D / jeg gæter på syv / jeg gatter pa 7 / jg gætter på
  7 / dealer, syv / vent... syv / hmm lad mig se, syv / jeg starter med syv / jeg lægger ud med en syver / går
  med 7 / nummer syv / jeg siger syv igen / jamen så siger vi syv / Syv syv syv / Okay, så siger jeg vel syv /
  Gætter på syveren / Så gætter vi på syv / jeg spiller sikkert og siger syv / Syv, ja / Jeg tror sgu, jeg
  tager en syver / Lad os sige syv / Jeg kører med en syver / lige i midten, syv / syyyyv / alle siger syv, så
  jeg siger syv / jeg gætter selvfølgelig på syv
guess 8: >-
  otte / en otter / syv nej otte / syv, eller nej, otte / jeg siger syv, nej forresten, otte / Så må det blive
  otte / højere? så siger jeg otte / jeg tror det må være en otter / tror det er otte / det er vel en otter /
  syv... øh, nej, jeg mener otte / det ligner en otter / Otte, nej ni, nej otte / Ikke syv, jeg mener otte /
  Nej, vent, jeg tager otte / Syv... eller nej, jeg siger otte / Vent, otte / Jeg har ombestemt mig, otte /
  Syv, nej, jeg mente otte / Så bliver det en otter til mig / jeg tror jeg siger otte i stedet / Jeg kører
  otte / eight / er det mon otte / otte, du / otte otte otte otte / jeg siger otte, Ole
guess 9: >-
  ni / nier / så en nier / nej, ni / jeg siger ni, endeligt svar / jeg har på fornemmelsen at det er ni / Jeg
  føler, det er en nier / klør ni / jeg holder på ni / min mavefornemmelse siger ni / jeg prøver lige med en
  nier / så må det jo næsten være ni / lad gå, ni / hm hm hm, ni
guess 10: >-
  ti / 10 / tier / 10'er / 10er / for fanden, ti / jeg tror på ti / Jeg gætter på en tier / det må da være en
  tier / jeg går op på ti / tror jeg tager ti / ti bliver det / det må sgu være ti / en tier tak / højere ja,
  så ti / det bliver vel ti
guess 11: >-
  knægt / knaegt / kn / J / B / en bonde / elleve / knægten / bonden / jeg gætter på knæt / klørknægt / det
  lugter af knægt / hvad med en knægt / jeg siger bodne / Det er knægten! / Knægt, helt klart / Jeg tror det
  er klør bonde / Jeg tipper at kortet er en knægt / Det kunne godt være en knægt / Jeg har fidus til knægt /
  Tror nok det er en bonde / giv mig en knægt / knægten så / så går vi op på knægt / en knægt måske
guess 12: >-
  dame / D / q / en dame / dronning / dronnig / spardame / hjerter dame / tolv / jeg tager damen / Er det en
  dame? / jeg tror der kommer en dame / konge... nej, dame / dame, måske? / jeg sætter mine penge på dame /
  Jeg siger hjerter dame / En dame, tak / Dronningen / Det burde være en dame / Dame er mit endelige svar /
  Mon det er en dame? / dame dame / jeg føler mig heldig, dame / damen / det er stensikkert en dame
guess 13: >-
  konge / K / en konge / kongen / tretten / 13 / så går jeg med kongen / det må være en konge / jeg gætter på
  kogne / jeg siger ruder konge / konge, tak / jeg går all in på konge / går all in på konge / king / konge er
  svaret / jeg vil gætte på konge
correct 9: >-
  jeg sagde ni / nej, jeg sagde ni! / jeg sagde ni, ikke ti / du hørte forkert, jeg sagde ni / jeg mente 9 /
  jeg sagde altså en nier
count_left 1: >-
  hvor mange esser er der tilbage? / er der flere esser? / nogen esser tilbage? / hvor mange es er der tilbage
  / og esser? / hvor mange af esserne er tilbage / er der et es tilbage? / hvordan står det til med esser?
count_left 4: >-
  Hvor mange firere har vi tilbage i bunken? / Er der nogen firere tilbage, eller hvad? / Hvor mange firere
  kan stadig komme? / Findes der flere firere? / Har du flere firere? / Er der ingen firere tilbage? / Hvor
  mange firere ligger der tilbage / Hvor mange firere er stadig med? / Hvor mange firere er der i spil? / Hvor
  mange firere mangler der at komme? / Mangler der nogen firere? / Hvor mange firere er der nu tilbage i
  stakken? / har vi flere firere?
count_left 7: >-
  hvor mange syvere er der tilbage / hvor mange 7ere er der igen / hvor mange 7 er der tilbage / hvor mange
  syvere er der stadig i bunken? / antal syvere tilbage / syvere tilbage? / kan du sige mig hvor mange syvere
  der er tilbage?
count_left 10: >-
  hvor mange tiere? / hvor mange tiere mangler? / hvor mange tier er der tilbage / hvor mnage tiere er der
  tilbage / hvormange tiere tilbage / hvor mange tiere ligger der i bunken / er der nogle tiere tilbage i
  spillet / hvor mange er der tilbage af tierne? / ved du hvor mange tiere der er tilbage / hvor mange tiere
  er der tilbge / hvor mange tiere mangler vi at se
count_left 11: >-
  er der flere bønder? / er der flere knægte tilbage / har vi nogen knaegte tilbage / er der bønder tilbage? /
  hvad med knægtene? / er der stadig knægte i bunken / hvor mange boender er der tilbage / er der stadig en
  knægt tilbage?
count_left 13: >-
  Hvor mange konger er der tilbage i bunken? / Er der nogen konger tilbage nu? / Har vi flere konger tilbage?
  / Kan du tjekke, hvor mange konger der er tilbage? / Jeg vil gerne vide hvor mange konger der er tilbage /
  Hvor mange konger er der tilbage? Jeg har mistet overblikket / Og konger? / Hvor mange konger er der mon
  tilbage?
count_used 2: >-
  Hvor mange toere er blevet spillet? / Er toerne ude? / Hvor mange toere har du trukket? / Hvor mange toere
  ligger ude nu? / Hvor mange 2'ere er brugt op / Hvor mange toere er der røget?
count_used 9: >-
  hvor mange niere er ude / hvor mange niere er gået / hvor mange niere har vi haft? / hvor mange niere er
  blevet trukket indtil videre / har der været nogen niere? / hvor mange niere er der brugt / hvor mange 9'ere
  er kommet / hvor mange niere ligger på bordet
count_used 12: >-
  Hvor mange damer er allerede brugt? / Hvor mange damer er væk? / Hvor mange damer har vi brugt? / Hvor mange
  af damerne er trukket? / Hvor mange damer er lagt ud? / Er alle damerne røget? / Hvor mange damer er ude af
  spillet? / Hvor mange gange er damen kommet? / Hvor mange damer er dukket op? / Hvor mange damer har der
  været? / Hvor mange damer er der gået?
count_used 13: >-
  hvor mange konger er røget / er kongerne brugt? / er alle konger gået? / hvor mange konger har vi set indtil
  nu / hvor mange konger har været ude / er der kommet nogen konger endnu / hvor mange konger er der blevet
  spillet / hvor mange konger har været fremme / er kongen kommet?
cards_left: >-
  hvor mange kort er der tilbage i bunken / hvor mange kort har vi tilbage? / hvor meget er der tilbage af
  bunken? / kort tilbage? / er der mange kort tilbage / hvor mange kort mangler vi / antal kort / hvor mange
  kort er der i bunken nu / hvor mange er der tilbage i bunken / hvor mange kort er der igen / Hvor mange kort
  er det, der er tilbage? / Hvor mange kort har du tilbage? / Hvor meget er der tilbage af kortspillet? / Hvor
  mange kort mangler der? / Hvor mange er der tilbage? / Hvor mange kort ligger der i bunken? / Hvor mange
  kort er der tilbage i stakken nu? / Hvor mange kort er der egentlig tilbage? / Hvor mange kort er der endnu?
  / hvor langt er vi? / er bunken snart færdig? / hvor mange tilbage nu
overview: >-
  hvad er der tilbage? / hvilke kort er ude? / hvilke kort er der tilbage / overblik / kan jeg få et overblik
  / hvad har vi tilbage / hvilke kort er gået / vis bordet / hvad er gået? / hvilke kort har vi haft? / må jeg
  få et overblik / hvad har vi tilbage? / hvad er brugt op?
whose_turn: >-
  hvis tur / hvem har tur? / er det min tur? / hvis tur er det nu / hvem skal gætte nu? / hvem er den næste /
  hvem er det der gætter / hvem står for tur / er det mig nu? / er det Mettes tur? / hvis tur er det til at
  gætte / hvem er det nu / hvem sin tur er det / Hvis tur er det egentlig? / Hvem er det, der skal gætte? /
  Hvem har turen nu? / Er det min tur nu? / Er det mig, der skal gætte? / Hvem skal nu? / Hvis tur var det? /
  Hvem spiller nu? / Hvem er det nu, der har tur? / Hvis tur er det så? / Hvem er næste? / Er det mig? / Hvem
  skal gætte næste gang? / Er det mig, der er på? / hvem er vi nået til? / er det Mette? / hvem nu? / er det
  mig? / hvem gætter så nu
who_deals: >-
  hvem er dealer nu? / hvem har bunken? / hvem giver? / hvem er det der er dealer / hvem er dealeren / er jeg
  dealer? / hvem er det, der deler ud / hvem sidder med kortene / hvem er den nye dealer / hvem skal give /
  hvem deler / Hvem er det, der har bunken nu? / Hvem var dealer? / Hvem er det, der giver? / Hvem deler
  kortene ud? / Hvem har kortene? / Er det mig, der er dealer nu? / Hvem giver kort? / er Ole stadig dealer? /
  er det stadig mig der er dealer / hvem dealer? / er det mig der er dealer?
score: >-
  hvad er stillingen nu? / stillingen / hvad står det? / hvem fører? / hvem har drukket mest? / hvordan står
  det til / hvem vinder / må vi få stillingen / hvor mange slurke har jeg drukket? / hvor mange point har Ole
  / vis pointene / hvordan ser stillingen ud / hvad er scoren / hvem er det der fører / hvem er foran / Hvad
  er pointstillingen? / Hvem er det, der har drukket mest? / Hvordan er stillingen? / Sig stillingen / Hvad
  står der nu? / Hvem står til at vinde? / Kan du læse stillingen op? / Hvem fører lige nu? / Hvor meget har
  Ole drukket? / Hvem har flest slurke? / Hvad blev stillingen? / Hvem ligger nummer et? / Hvad er stillingen
  indtil videre? / Hvem er det, der vinder? / Hvordan står det? / Hvad er scoren lige nu? / hvordan går det
  med pointene / hvordan ligger vi? / hvem ligger dårligst? / hvem har fået flest tåre / hvor meget har jeg
  fået? / læs pointene op
streak: >-
  hvor mange i træk? / hvor mange forbiere i træk / hvor mange har gættet forkert i træk / hvor mange fejl har
  vi / hvornår skifter vi dealer / hvor mange forkerte har vi nu? / er det to forkerte nu? / hvornår slipper
  jeg for at være dealer?
repeat: >-
  gentag / hvad sagde du lige? / sig det igen / en gang til / hvabehar? / var det højere eller lavere? / kan
  du gentage det? / kan du sige det en gang til / hva sagde du / undskyld, hvad sagde du? / jeg hørte det ikke
  / hvad var det du sagde / vil du ikke lige gentage det / sagde du højere eller lavere? / det hørte jeg ikke
  / sig igen / sig lige det igen / Kan du sige det igen? / Hvad sagde du for noget? / Gentag det sidste / Kan
  du tage den en gang til? / En gang til, tak / Sig det lige en gang mere / Det fik jeg ikke fat i / Jeg hørte
  ikke, hvad du sagde / Højere eller lavere? / Gider du gentage? / Hvad var det sidste, du sagde? / Sagde du
  højere? / Hvad var hintet igen? / Gentag venligst / Hvad sagde du igen? / Sig det om igen / Kan du gentage
  det, du sagde? / Gentag det lige / Hvabehar / hvad? / hva'? / hva siger du? / kan du lige tage den igen? /
  gentag lige / det hørte jeg ikke lige / hvad sagde den? / sig det lige en gang mere / var det højere?
rules: >-
  hvad er reglerne? / er es højt eller lavt? / regler / kan du forklare reglerne / hvordan spiller man / er
  esset højest? / hvordan var reglerne nu? / hvad er es? / hvor mange gæt har jeg? / hvad er reglerne her? /
  er es en etter?
help: >-
  hjælp / hjaelp / hvad kan jeg sige? / hvad kan jeg spørge om / hjælp, hvad gør jeg / hvad kan du gøre
advice: >-
  giv mig et tip / hint / kan jeg få et hint? / hvad bør jeg gætte på / hvad er chancen? / hvad er klogest at
  gætte på / har du et godt råd? / hvad ville du gætte på? / hvad er mest sandsynligt / hvad anbefaler du /
  jeg har brug for et tip / hvad kan bedst betale sig / hvad skal jeg sige / hvilket kort skal jeg vælge /
  hvad er det bedste gæt / hvad er mine odds / Giv mig lige et hint / Har du et tip til mig? / Hvad er det
  klogeste at sige? / Hvad synes du, jeg skal gætte på? / Hvad er oddsene? / Hvad skal jeg satse på? / Kan du
  give mig et råd? / Hvad er bedst at gætte på? / Hvad skal jeg gå med? / Hvilket kort er mest sandsynligt? /
  Hvad ville du vælge? / Kan du hjælpe mig? / Et tip, tak / Hvad er der størst chance for? / Hvad bør jeg
  svare? / Kan jeg få et lille tip? / Hvad burde jeg gætte på? / Hvad er mine chancer? / Giv os et hint / Hvad
  skal jeg så gætte på nu? / hvad ville du tage? / hjælp mig lige / kan jeg få et lille hint / hvad skal jeg
  tage nu / hvad skal jeg vælge
"yes": >-
  ja / jaaa / jep / jo / nemlig / præcis / ja, det er rigtigt / ja tak / lige præcis / jo jo / jeps / yes
"no": >-
  nej / neeej / niks / næ / annuller / nej tak / nej for fanden / nej da / nej nej nej
undo: >-
  fortryd / fortryd det sidste / jeg fortryder / gå tilbage / gaa tilbage / du hørte forkert / kan vi
  fortryde? / hov, fortryd / tag det sidste gæt tilbage / fortryd sidste træk / det var ikke det jeg sagde /
  jeg vil gerne fortryde / fortyrd / det var en fejl, fortryd / gå et skridt tilbage / Fortryd den sidste /
  Kan jeg fortryde? / Fortryd, fortryd! / Nej, det var forkert, fortryd / Tag det tilbage / Kan vi gå tilbage?
  / Du hørte forkert, gå tilbage / Fortryd mit gæt / Et skridt tilbage / Du hørte helt forkert / Gå lige en
  tilbage / Lav det sidste om / Fortryd det / Jeg vil fortryde det sidste / Nej, du hørte forkert! / Gå
  tilbage, tak / Fortryd lige den / det var ikke meningen / jeg sagde ikke syv / kan vi tage den om / du hørte
  forkert der / det var bare snak
pause: >-
  pause / stop / vi tager en lille pause / kan vi holde en pause? / lad os holde pause / sæt spillet på pause
  / jeg har brug for en pause / nu holder vi pause / skal vi ikke tage en pause / tid til en pause / vi holder
  fem minutters pause / stop lige spillet / Pause, tak / Kan vi tage en lille pause? / Vi trænger til en pause
  / Jeg skal have en pause / Sæt på pause / Skal vi holde pause? / Stop lige / Vi holder pause nu / Pause i
  spillet / Kan du sætte spillet på pause? / Stop stop / Nu er der pause / Lad os tage en kort pause / Vi
  holder en kort pause / Kan vi lige pause? / Pause nu / Lad os holde en lille pause her / Vi tager os en
  pause / vent lidt / vent nu lidt / øjeblik / pause lidt / giv os et øjeblik / vi tager fem minutters pause /
  tissepause
resume: >-
  fortsæt / fortsaet spillet / vi fortsætter / spil videre / lad os fortsætte / så kører vi videre / okay, vi
  kan godt fortsætte nu / lad os komme videre / så spiller vi igen / alle er tilbage, fortsæt / kør videre /
  fortsæt bare / kør igen
new_game: >-
  nyt spil / ny runde / start forfra / kan vi starte forfra / vi tager en ny runde / ny bunke / vi starter
  forfra
rematch: >-
  omkamp / en runde til / vi skal have revanche / revanche!
quit: >-
  afslut spillet / vi stopper nu / afslut / det var det for i aften / afslut, vi skal i byen / vi stopper der
louder: >-
  skru op / skru op for lyden / kan du tale højere / kan du tale lidt højere / skru lidt op for lyden
quieter: >-
  skru ned / skru lige ned for lyden / ikke så højt / lidt lavere tak / vær lidt mere stille
none: >-
  to sek / to øl tak / tre i træk / tre slurke / klokken fire / alle fire / fem slurke / tyve / enogtyve /
  sytten / tog / træ / han tier / hun er i sit es / det var konge / det er konge / helt konge / min dame /
  sikke en dame / spillet er slut / højere / lavere / over / det var en dame / jeg er tilbage / vent / øh /
  skål! / en øl / en til / jeg tager en / jeg tager en til / jeg tager en øl / jeg tager to øl / jeg har to /
  jeg ser en dame / jeg så en dame / jeg søger en dame / vi er fire / vi er seks personer / en, to, tre / syv
  otte / kl 7 / 19.30 / 7,5 / 7% / 100 / ti kroner / har du en tier? / kan jeg låne en femmer / jeg fik tolv i
  dansk / kongen kommer på besøk / din lille knægt / hvor mange øl er der tilbage? / hvor mange dage er der
  tilbage / hvor mange timer er der tilbage / hvor mange kommer i aften / hvor mange er vi / er der mere øl /
  er der nogen damer her? / hvor mange damer kommer til festen / der er to tilbage / jeg har tre tilbage /
  hvem er det? / hvem vil have pizza / hvem giver en omgang / hvis øl er det / hvis tur er det til at hente øl
  / hvem vandt kampen / hvad er klokken / hvad sagde hun? / hvad sagde du til hende / hvad skal vi spise /
  hvad skal vi lave / jeg fortryder at jeg kom / det kommer du til at fortryde / han holder pause fra studiet
  / sæt musikken på pause / stop den musik / vi går en tur / god tur / jeg tror der er fem minutter til / jeg
  gætter på han kommer klokken ti / jeg går med en ven / jeg siger ingenting / det tror jeg / jeg går hjem /
  jeg er med / hun er med / tilføj lidt is / fjern flasken / spring den sang over / skru op for musikken /
  ikke syv / syv eller otte / bussen går ti over / fire gange / det tager ti minutter / jeg bor i nummer syv /
  kone / tredive / elever / stress / bande / bombe / damerne er på toilettet / hej hej / tak / okay / du er en
  konge / han er bonde / jeg køber to / jeg taber / hvor mange kort har du i pungen / Klokken er ti / Der er
  ti minutter tilbage / Jeg tager fem minutter / Hun er ni år / Jeg gætter på at han er fuld / Jeg siger det
  til dig / Er der tre øl tilbage? / Vi mangler to / Vi mangler en dame / Jeg har en dame / Hvem er konge i
  Danmark? / Hvem er damen? / Hvem giver en øl? / Hvem deler en taxa? / Hvad er planen? / Hvad er det? / Hvad
  har du? / Er der nogen tilbage? / Hvor mange har du fået? / Har du en femmer? / Han har tre damer / To damer
  / Tre konger / Vi er ude / Kongen er ude / Damen er gået / Det var tre / Det blev syv / Der er fire tilbage
  / Der er to / Du er nummer to / Jeg går syv / Vi går ti / Jeg står op syv / Vi starter otte / Jeg vil have
  to / Giv mig to mere / Vi tager en til / Tag en tår / Det går godt / Tak for tippet / Godt tip / Jeg har et
  tip / Jeg har ikke råd / Har du råd? / Der er pause i kampen / Vi havde pause / Jeg har pause / God pointe /
  Han fører / Vi skal videre / Det er ikke min tur / Jeg kan reglerne / Hvad skal du sige? / Ja, det var konge
  / Jeg kan ikke fortryde / Hun fik ti i dansk / Vi ses klokken otte / Dronningen holder tale / Er der flere
  chips tilbage? / Hvem har opladeren? / To sekunder / Jeg tror hun er en dame / Jeg tror vi er fem / Jeg tror
  der er to tilbage / Jeg tror der kommer fire / Der kommer to / Hvem tog min øl? / Hvad sagde du om mig? / Ni
  ud af ti gange / Jeg har drukket fire / Nej, jeg har tre / Han er et es / Jeg gætter aldrig rigtigt / Der
  kommer en dame / Vodka er med / tilføj vodka / skal vi tage en / skal tage to øl / jeg burde have sagt otte
  / hun har tre børn / ræk mig lige to / det var næsten ni / du skal drikke fire / skål for kongen / vi går om
  ti / han tog syv i går / hvem har taget min øl / sig ikke konge / jeg hader damer / seks tåre, haha / sæt
  noget musik på / altid syv med dig / otte er for meget / syv, er du sindssyg? / jeg tror han er tyve / du
  sagde syv før / Mette drikker fem / der er fire øl tilbage / tre mere / vi kører klokken ti / giv mig to
  sekunder / han siger altid syv / vi starter forfra i morgen / kan jeg få en øl / min dame siger ti / Lars
  har to / det bliver ni mand / jeg prøver to gange / hvad tror du om filmen / færdig / hvad var det du hed /
  jeg kører i to timer / jeg skal have tre øl mere / vi er otte i aften / to tåre til dig / Lars tog en sekser
  / det var en skide konge / klokken er snart tolv / hvorfor sagde du ni / jeg havde tænkt mig at sige fem /
  næste gang siger jeg syv / du burde tage otte / tag ikke konge / syv var forkert / åh nej, ikke dame igen /
  hun er dronning / jeg drikker to / fem tilbage / fire, fem, seks / hva, en konge? / jeg har drukket nok /
  hvem har øllen / ræk mig chipsene / av, tre tåre / endelig en dame / du siger syv / så ti dog / hvad laver
  du / Mette, prøv otte
correct 8: >-
  Ikke syv, otte
count_left 9: >-
  er alle nierne ude?
count_left 12: >-
  Er alle fire damer ude? / Ole, hvor mange damer er der tilbage? / er der stadig damer?
count_used 7: >-
  hvor mange syvere har vi set indtil nu?
count_range 8: >-
  hvor mange er der tilbage under otte? / hvor mange kort er højere end otte?
last_turn: >-
  hvem er det der drikker? / hvor meget skal Lars drikke? / hvad var det rigtige svar? / hvor mange var det? /
  hvem drikker nu? / hvad var kortet nu? / hvad blev det?
correct 6: >-
  nej nej, jeg sagde seks
skip: >-
  Mette sidder lige den her over / Mette er på wc / vi springer Ole over denne runde / spring lige Ole over /
  Mette ryger
join: >-
  Mette er tilbage / Sofie vil spille / Lars er tilbage nu / Nina er med nu / Mette er her igen
hand_deck: >-
  Mette overtager bunken / nu er det Lars' tur til at være dealer
faster: >-
  sæt farten op / hurtigere
count_used 3: >-
  har vi haft en treer?
count_range 9: >-
  hvor mange højere end ni?
correct 5: >-
  nej, fem sagde jeg / hallo, jeg sagde fem
leave: >-
  Mette er ikke med mere / Ole går hjem nu
slower: >-
  det går for stærkt
count_left 8: >-
  er der ottere tilbage?
count_used 10: >-
  hvor mange tiere er taget? / har der været en tier?
correct 7: >-
  jeg mente syv undskyld
