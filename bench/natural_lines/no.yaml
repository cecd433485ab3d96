# Lines under their meaning, separated by " / ". Model-written and model-labelled, without sight of the grammar.
guess 1: det må jo være ess / esset
guess 2: jeg satser på en toer
guess 3: hmm, tre tror jeg / da blir det treer
guess 4: fire, tenker jeg
guess 5: jeg holder en knapp på fem / greit, fem da
guess 6: kan det være en sekser? / seks takk
guess 7: jeg tar den trygge, sju / sjuer
guess 8: det lukter åtte / eg tippe på åtte
guess 9: la oss si ni / ni, helt sikkert
guess 10: åh, vanskelig, ti / jeg gjetter på tieren
guess 11: knekt for faen / jeg vil si knekt
guess 12: dame, vær så snill / jeg går all in på dame
guess 13: kongen sjøl / shit, ok, konge
count_left 7: hvor mange sjuere har vi igjen? / er det flere sjuere?
count_left 13: fins det fortsatt konger i stokken?
count_left 2: åssen ligger det an med toere?
count_used 12: hvor mange damer ligger på bordet? / hvor mange damer er brukt?
count_used 5: har det vært noen femmere?
count_range: hvor mange er det under åtte? / hvor mange kort er høyere enn ni?
cards_left: hvor mye er igjen av stokken? / åssen mange kort har du igjen?
overview: hvilke kort er igjen?
advice: hva ville du tatt? / hva er lurest?
whose_turn: er det meg nå? / hvem skal gjette?
who_deals: hvem har stokken?
score: hvem har drukket mest? / hvor mye har Per drukket?
streak: hvor mange feil har vi nå?
last_turn: hvor mye skulle jeg drikke? / hva var forrige kort?
repeat: hæ, hva sa du nå? / kan du gjenta det?
rules: hva skjer hvis jeg treffer på første?
correct 6: nei nei, jeg sa seks
undo: ta det tilbake / stryk det siste
pause: ta en pause / stopp litt
resume: nå er vi klare igjen
skip: Per står over
leave: Ola må dra
join: Lotte vil være med
hand_deck: gi stokken til Kari
louder: skru opp lyden
slower: ikke så fort
faster: snakk litt fortere
quit: nå gir vi oss
"yes": ja det stemmer
"no": nei det var feil
none: jeg har drukket seks øl / han er jo helt konge / bussen går ti over / hun dama der borte / jeg skulle tatt ni / har du en femmer å låne meg? / hvem tok ølen min? / vi bestiller to pizzaer
