# Lines that the grammar was not made from, under their meaning, separated by " / ". Model-written and model-labelled.
guess 1: going big, ace / ace, why not / it's gonna be a bloody ace
guess 2: eh, a two I suppose / shit, two / I'll have a cheeky two
guess 3: it's a three for me / Pat says three / okay, lower, let's try three
guess 4: four four four / I can feel a four coming / could I have a four please
guess 5: I'll put my money on five / Christ, five then / five and be done with it
guess 6: six, Sam / oh god, no clue, six / I'm thinking it's a six
guess 7: down the middle, seven / the classic seven / seven as always / sevennnn
guess 8: I swear to god it's an eight / eight, guaranteed / I'm gonna have to go eight
guess 9: no wait, nine / what if I say nine / well it's got to be nine then hasn't it
guess 10: I'll throw out a ten / ten, ta / hit me with a ten
guess 11: jack for fuck's sake / I'm saying jack / let's have a jack
guess 12: this smells like a queen / Kim's going with queen / queen queen
guess 13: fucking hell, king / I'll chance a king / go on then, king
count_left 2: are there any more twos?
count_left 6: how many sixes are still in the pile?
count_left 12: Sam, how many queens are left?
count_left 13: any kings still in there?
count_left 9: have we run out of nines yet?
count_used 7: how many sevens have we seen so far?
count_used 1: has an ace come up yet?
count_used 5: have any fives gone?
cards_left: how far in are we? / are there many cards left? / are we nearly done?
count_range: how many are left under eight? / what's left above ten? / is there anything higher than a jack?
overview: what's been? / what's still in the deck? / can you run through what's left?
advice: what would you go for? / got any tips? / what's the smart move?
repeat: wait, what? / was it higher? / did you say lower? / can you say that one more time? / can you hear me? / up or down?
last_turn: who has to drink? / how many do I take? / what was the card? / how much does Pat drink? / is it me drinking?
whose_turn: is it me now? / who are we on? / who's go is it
who_deals: who's got the cards? / is Sam still dealing?
score: who's drunk the most tonight? / how many sips has Pat had? / how are we doing? / who's losing?
streak: when do we swap dealer? / how many misses are we on? / how many more misses do I need?
rules: does ace count as one? / what were the rules again? / does ace beat king?
help: what can you actually do?
correct 6: no no, I said six / not four, six
correct 10: ten, I said
undo: that wasn't a guess / I haven't guessed yet / take it back
pause: hang on a sec / two secs, pause / can we take a five minute break? / hold up
resume: right, let's get going again / okay, go on / everyone's back, continue
skip: Pat's gone for a smoke / skip me / Kim's sitting this one out
leave: Pat has to go / Kim's done for the night
join: Kim's back / Jo wants to join too
hand_deck: let Pat deal / Kim takes the deck
louder: bit louder please / I can't hear you, turn it up
quieter: not so loud
slower: not so fast / slow down a bit
faster: speed it up
variant: let's play for points / can we have kind dealer?
rematch: let's go again
new_game: shuffle up and start again
quit: let's call it a night / that's enough for tonight
"yes": yeah that's right / yep yep
"no": god no / no, wrong
none: >-
  I should've said eight / she's got three kids / pass me two / it was nearly nine / you have to drink four /
  long live the king / we're leaving in ten / he had seven last night / who's nicked my beer / don't pick king /
  I hate queens / six sips, haha / put some music on / always seven with you
