# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: ace / ACE!! / an ace / A / 1 / I guess one / ace of spades / could it be an ace? / I'll say bullet / I'm betting on the ace / ace, I reckon / I think it's an ace this time / all in on ace
guess 2: two / 2 / a deuce / I'll try a two / two please / let's say two / I'm gonna go with 2 / it's probably a two / two of clubs / I'll take a two / my guess is two
guess 3: three / trey / um... three? / ok three then / maybe a three / I want to say three / three is my guess / let me try three / I think I'll go with three / I'm thinking three / thre
guess 4: four / a four / go for four / hmm, I'm feeling a four / Is it a four? / it's definitely a four / I pick four / five, no four / four maybe / I'd say four / put me down for four
guess 5: five / 5 / I'll take a punt on five / I bet it's a five / not six but five / five, not six / I think the card is a five / how about five? / give me a five / gimme a five / I'm going with five on this one
guess 6: six / a six / It'll be a six / six, I think / seven, no wait, six / I mean six / actually six / make that six / seven, actually make it six / I'll have to say six / six it is / I'll go six
guess 7: seeeeven / SEVEN / sevn / sveen / 7 / seven 🤞 / seven :D / lucky number seven / i gues 7 / i thnk its a 7 / dealer, seven / wait... seven / hmm let me think, seven / I'll start with seven / going with 7 / lets do seven / I'll say seven again / I’ll go with seven
guess 8: eight / an eight / eigth / seven no eight / seven, or no, eight / I'll say seven, sorry, eight / Then it has to be an eight / higher? I'll say eight / I think it must be an eight / think it's eight / gotta be an 8 / seven... uh, no, I mean eight
guess 9: nine / a nine then / no, nine / nine, final answer / I have a feeling it's a nine / I've got a feeling it's nine / nine of hearts / I'm sticking with nine / my gut says nine / I'm pretty sure it's a nine / I'll just say nine
guess 10: ten / 10 / a ten / fuck it, ten / I reckon ten / I'm guessing ten / it's gotta be a ten / I'll go up to ten / ten for me / let's go ten / is it the ten of diamonds?
guess 11: jack / J / a jack / eleven / knave / the jack / I guess jakc / jack of clubs / smells like a jack / what about a jack / I'm calling jack
guess 12: queen / q / a queen / qeuen / quen / queen of hearts / twelve / I'll say lady / Is it a queen? / king... no, queen / queen, maybe? / my money's on the queen / it has got to be the queen
guess 13: king / K / a king / thirteen / 13 / I'll go with the king / it must be a king / I guess cowboy / king please / I'm going all in on king / I would guess king
correct 9: I said nine / no, I said nine! / I said nine, not ten / you misheard, I said nine / I meant 9 / I didn't say five, I said nine
count_left 1: how many aces are left? / are there any more aces? / any aces left? / how many aces do we have left / and aces? / how many of the aces are left / is there an ace left?
count_left 7: how many sevens are there left / how many 7's left / how many 7 are left / how many sevens are still in the deck? / number of sevens left / sevens left? / can you tell me how many sevens are left? / how many sevens remain
count_left 10: how many tens? / how many tens to come? / how many ten are left / how mnay tens are left / howmany tens left / how many 10s remaining / are there any tens left in the deck / do you know how many tens there are left / how many tens haven't been played / hw many tens are left / how many more tens are there / how many tens are still out there
count_left 12: any more queens? / do we have any queens left / are there queens left? / what about queens? / are there still queens in the pack / how many queens have we got left / how many queens are yet to come
count_used 9: how many nines are out / how many nines have gone / how many nines have we had? / are all the nines gone? / how many nines have been drawn so far / have there been any nines? / how many 9s have come up / how many nines are on the table / how many nines did we use
count_used 13: how many kings are used / are the kings used up? / have all the kings been played? / how many kings have we seen / how many kings are already out / have any kings come out yet / how many kings have we gone through
cards_left: how many cards are left in the deck / how many cards do we have left? / how much of the deck is left? / cards left? / are there many cards left / how many cards remain / how many cards to go / how many more cards / how many are left in the deck / how big is the deck now
overview: what's left? / what's gone? / which cards are left / overview / can I get an overview / what do we have left / what cards have been played / show the board / what's still in the deck
whose_turn: whose turn / who's up? / whose go? / is it my turn? / whos turn is it / who's guessing now? / who's next / who is up next / is it me? / is it Kim's turn? / whose turn is it to guess / whose go is it now / am I up? / who goes next
who_deals: who is the dealer now? / who's dealing? / who has the deck? / whos dealer / am I the dealer? / who deals / who's got the cards / who's the new dealer / who is dealing right now / remind me who the dealer is
score: what is the score? / score / who's winning? / who has drunk the most? / how are we doing / whats the score now / can we get the scores / how many sips have I had? / how many points does Sam have / show the leaderboard / who's in the lead / what are the standings / who's ahead / score check
streak: how many misses in a row? / how many in a row now / what's the streak / how many have missed in a row / when does the dealer change
repeat: repeat / repeat that please / say that again / what was that? / come again? / one more time / was it higher or lower? / can you repeat that? / could you say that one more time / sorry, what did you say? / I didn't hear that / pardon? / did you say higher or lower? / what did you just say / I didn't catch that, say again / sorry, I didn't quite catch that
rules: what are the rules? / are aces high? / rules / can you explain the rules / how do you play / is ace high or low?
help: help / what can I say? / what can I ask
advice: give me a hint / hint / can I get a hint? / what should I go for / what are the odds? / what's the best guess / any tips? / what would you guess? / what should I pick / what's most likely / what do you recommend / I need some advice / what should I say / which card should I choose / what's my best bet / what do you think I should guess / any suggestions?
"yes": yes / yesss / yep / yeah / correct / yes, that's right / yes please
"no": no / nooo / nope / nah / cancel / no thanks
undo: undo / undo that / undo the last guess / go back / take that back / you misheard / can we undo? / oops, undo / take back my last guess / undo last move / that's not what I said / I want to undo that / udno / that was a mistake, undo / go back one step / I take it back
pause: pause / stop / let's take a quick break / can we pause? / pause the game / I need a break / time out / can we have a break / pause for a sec / time for a break / let's take a five minute break / break / we're taking a break / hold on, pause
resume: resume / continue the game / let's keep playing / continue / carry on / ok, we can continue now / let's get back to it / unpause / keep going
new_game: new game / start over / can we start again / let's start a new game
rematch: rematch / play again / let's play again
quit: quit the game / end the game / quit
louder: louder / turn it up / can you speak up
quieter: quieter / turn the volume down
none: >-
  two secs / two beers please / three in a row / three sips / four o'clock / all four / high five / five sips / six-pack / twenty / twenty one / seventeen / eighty /
  yes queen / that's ace / it's ace / you're a king / that one / this one / no one / which one / good one / one more / one sec / just one / I'll take one / give me one /
  higher / lower / over / game over / it was a queen / I'm back / wait / hold on / huh? / what? / um / cheers! / go for it / I'm going to / me too / too / for / ate / fine / mine / then /
  I'll take two beers / I have two / I got two / I saw a queen / I'm five / we are four / one, two, three / seven eight / at 7 / 7pm / 7:30 / 7.5 / 7% / $10 / 100 /
  ten bucks / got a ten? / can I borrow a five / she's a ten / the king is dead / Jack is late / jack and coke / drama queen / night / weight / even / there / threw /
  how many beers are left? / how many days are left / how many kinds are there / how many cars are left / how many are coming tonight / how many of us are there / is there any pizza left /
  any ladies here? / there are two left / I have three left / who is it? / who's that / who wants pizza / whose beer is this / whose turn is it to buy drinks / who won the match /
  what's the time / what did she say? / what did you say to her / what should we eat / what should I wear / what's up / what's the score in the football /
  I can't undo my belt / he took a break from school / pause the music / stop the music / stop it / don't break it / give me a break / turn left / turn the music up /
  I think it's five minutes away / I guess he's coming at ten / I'll go with a pizza / I guess so / I think so / I guess / let's go / let's try /
  I'm leaving / I'm in / she is in / add some ice / remove your shoes / skip this song / not seven / seven or eight / don't undo /
  ten past / four times / it takes ten minutes / I live at number seven / thirty / store / scare / quiet / bye / thanks / ok / he's the king / I'll pay five / how many cards are in your wallet
