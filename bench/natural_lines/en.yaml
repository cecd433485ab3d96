# Lines under their meaning, separated by " / ". Model-written and model-labelled, without sight of the grammar.
guess 1: gotta be an ace / the ace
guess 2: my money's on a two
guess 3: uh, three I think / three it is
guess 4: four, I reckon
guess 5: I'm feeling a five / fine, five then
guess 6: could it be a six? / six please
guess 7: playing it safe, seven / lucky seven
guess 8: smells like an eight / I'm gonna say eight
guess 9: let's do nine / nine, final answer
guess 10: ooh, tough one, ten / put me down for a ten
guess 11: jack, damn it / I wanna say jack
guess 12: come on, queen / all in on queen
guess 13: king me / shit, okay, king
count_left 7: how many sevens have we got left? / any more sevens?
count_left 13: are there still kings in the deck?
count_left 2: how are we doing on twos?
count_used 12: how many queens are on the table? / how many queens have come up?
count_used 5: have there been any fives?
count_range: how many are under eight? / how many cards are higher than nine?
cards_left: how much of the deck is left? / how many cards to go?
overview: which cards are still in there?
advice: what would you pick? / what's my best bet?
whose_turn: is it me now? / who's guessing?
who_deals: who's got the deck?
score: who's drunk the most? / how much has Pat had?
streak: how many misses are we on?
last_turn: how much do I have to drink? / what was the last card?
repeat: sorry, what? / come again?
rules: what happens if I get it first try?
correct 6: no no, I said six
undo: take that back / scratch that
pause: let's take a break / hang on a sec
resume: okay we're back
skip: Pat's sitting this one out
leave: Sam has to go
join: Alex wants to play
hand_deck: give the deck to Kim
louder: turn it up
slower: not so fast
faster: talk a bit faster
quit: we're done for tonight
"yes": yeah that's right
"no": no that's wrong
none: I've had six beers / you absolute king / the bus is at ten past / she's such a drama queen / I should have gone nine / can you lend me a five? / who took my beer? / let's order two pizzas
