# Lines under their meaning, separated by " / ". Model-written and model-labelled, without sight of the grammar.
guess 1: det må være et es / esset
guess 2: jeg satser på en toer
guess 3: øh, tre tror jeg / så bliver det en treer
guess 4: fire, tænker jeg
guess 5: jeg holder på fem / nå, men så fem
guess 6: kunne det være en sekser? / seks tak
guess 7: jeg tager den sikre, syv / syver
guess 8: det lugter af otte / jeg skyder på otte
guess 9: lad os sige ni / ni, helt sikkert
guess 10: puha, ti / mit bud er ti
guess 11: knægt for fanden / jeg vil sige bonde
guess 12: det er sgu en dame / jeg går med dronning
guess 13: kongen selv / pis, okay, konge
count_left 7: hvor mange syvere har vi tilbage? / er der flere syvere?
count_left 13: er der stadig konger i bunken?
count_left 2: hvordan ser det ud med toere?
count_used 12: hvor mange damer ligger der på bordet? / hvor mange damer er brugt?
count_used 5: har der været nogen femmere?
count_range: hvor mange er der under otte? / hvor mange kort er højere end ni?
cards_left: hvor meget er der tilbage af bunken? / hvor mange kort mangler vi?
overview: hvilke kort er der tilbage?
advice: hvad ville du tage? / hvad er smartest?
whose_turn: er det mig nu? / hvem skal gætte?
who_deals: hvem har bunken?
score: hvem har drukket mest? / hvor meget har Lars drukket?
streak: hvor mange forkerte er vi på?
last_turn: hvor meget skulle jeg drikke? / hvad var det sidste kort?
repeat: hvad siger du? / kan du lige gentage det?
rules: hvad sker der hvis jeg rammer i første?
correct 6: nej nej, jeg sagde seks
undo: tag det tilbage / slet det sidste
pause: vi holder lige en pause / stop lige
resume: så er vi klar igen
skip: Lars sidder over
leave: Ole skal hjem
join: Sofie vil være med
hand_deck: giv bunken til Mette
louder: skru op for lyden
slower: ikke så hurtigt
faster: tal lidt hurtigere
quit: nu stopper vi spillet
"yes": ja det passer
"no": nej det var forkert
none: jeg har drukket seks øl / det er jo helt konge / bussen går ti over / hende damen derovre / jeg skulle have taget ni / har du en femmer jeg kan låne? / hvem tog min øl? / vi bestiller to pizzaer
