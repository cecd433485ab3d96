# Lines that the grammar was not made from, under their meaning, separated by " / ". Model-written and model-labelled.
guess 1: jeg går all in på es / es, hvorfor ikke / det er sgu et es
guess 2: tja, en toer så / pis også, to / jeg snupper sgu en toer
guess 3: så bliver det en treer herfra / Lars siger tre / okay, lavere, så prøver vi tre
guess 4: fire fire fire / jeg kan mærke det er en firer / må jeg bede om en firer
guess 5: jeg holder på fem / for satan, fem så / vi siger fem og færdig
guess 6: seks, Ole / åh gud, ingen anelse, seks / a tror det er en sekser
guess 7: lige i midten, syv / den klassiske syver / syv som altid / syyyyv
guess 8: jeg tror kraftedeme det er en otter / otte, helt sikkert / eight
guess 9: nej vent, ni / hvad hvis jeg siger ni / så må det jo næsten være ni
guess 10: jeg smider en tier / ti, tak skal du have / en tier tak
guess 11: knægt for pokker / jeg tror på bonden / giv mig en knægt
guess 12: det lugter langt væk af dame / Mette går med dame / dame dame
guess 13: hold da kæft, konge / jeg fyrer en konge af / king
count_left 2: findes der flere toere?
count_left 6: hvor mange seksere ligger der endnu i bunken?
count_left 12: Ole, hvor mange damer er der tilbage?
count_left 13: er der overhovedet flere konger?
count_left 9: er vi løbet tør for niere?
count_used 7: hvor mange syvere har vi set indtil nu?
count_used 1: har esset været ude?
count_used 5: er der gået nogen femmere?
cards_left: hvor langt er vi? / er der mange kort tilbage? / hvor meget mangler vi?
count_range: hvor mange er der tilbage under otte? / hvad er der tilbage over ti? / er der noget over knægt?
overview: hvad er gået? / hvad ligger der i bunken? / kan du remse op hvad der er tilbage?
advice: hvad ville du tage? / har du et godt bud? / hvad er smartest nu?
repeat: hva siger du? / var det højere? / sagde du lavere? / kan du lige tage den igen? / kan du høre mig? / op eller ned?
last_turn: hvem er det der drikker? / hvor mange skal jeg tage? / hvad var kortet? / hvor meget skal Lars drikke? / er det mig der skal drikke?
whose_turn: er det mig nu? / hvem er vi nået til? / hvem er den næste?
who_deals: hvem sidder med kortene? / er Ole stadig dealer?
score: hvem har drukket mest i aften? / hvor mange tåre har Lars fået? / hvordan ligger vi? / hvem taber?
streak: hvornår skifter vi dealer? / hvor mange forkerte har vi nu? / hvor mange mangler jeg før jeg er fri?
rules: tæller es som et? / hvordan var reglerne nu? / er es over konge?
help: hvad kan du egentlig?
correct 6: nej nej, jeg sagde seks / ikke fire, seks
correct 10: ti sagde jeg
undo: det var ikke meningen / jeg har ikke gættet endnu / tag den tilbage
pause: vent nu lidt / to sek, pause / kan vi holde fem minutters pause? / øjeblik
resume: så er vi klar igen / okay, videre / alle er tilbage, fortsæt
skip: Lars er ude at ryge / spring mig over / Mette sidder lige den her over
leave: Lars smutter / Mette er færdig for i aften
join: Mette er tilbage / Jonas vil også være med
hand_deck: lad Lars være dealer / Mette overtager bunken
louder: lidt højere lyd / jeg kan ikke høre dig, skru op
quieter: ikke så højt
slower: ikke så hurtigt / lidt langsommere
faster: sæt farten op
variant: vi spiller om point / kan vi spille med flink dealer?
rematch: vi skal have revanche
new_game: bland kortene og start forfra
quit: nu stopper vi / det var det for i aften
"yes": ja det er rigtigt / jeps jeps
"no": nej for fanden / nej, forkert
none: >-
  jeg burde have sagt otte / hun har tre børn / ræk mig lige to / det var næsten ni / du skal drikke fire / skål
  for kongen / vi går om ti / han tog syv i går / hvem har taget min øl / sig ikke konge / jeg hader damer /
  seks tåre, haha / sæt noget musik på / altid syv med dig
