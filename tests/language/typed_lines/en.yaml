# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: >-
  ace / ACE!! / an ace / A / 1 / I guess one / ace of spades / could it be an ace? / I'll say bullet / I'm
  betting on the ace / ace, I reckon / I think it's an ace this time / all in on ace / I'm guessing it's an
  ace / I think it's the ace / Ace, maybe? / We'll say ace / Then I'll go for an ace / Maybe it's an ace? /
  It's bound to be an ace / Surely it's an ace
guess 2: >-
  two / 2 / a deuce / I'll try a two / two please / let's say two / I'm gonna go with 2 / it's probably a two
  / two of clubs / I'll take a two / my guess is two
guess 3: >-
  three / trey / um... three? / ok three then / maybe a three / I want to say three / three is my guess / let
  me try three / I think I'll go with three / I'm thinking three / thre / I'll take the three / Three, I say /
  Must be a three / I'll land on three / I'm gonna say it's a three / I'll drop to three / I'll have a go at
  three / I'm going for a three, please
guess 4: >-
  four / a four / go for four / hmm, I'm feeling a four / Is it a four? / it's definitely a four / I pick four
  / five, no four / four maybe / I'd say four / put me down for four / gotta say four
guess 5: >-
  five / 5 / I'll take a punt on five / I bet it's a five / not six but five / five, not six / I think the
  card is a five / how about five? / give me a five / gimme a five / I'm going with five on this one / Five,
  I'm thinking / It's probably a five, yeah / I'll try my luck with five / Can I guess five? / Five is my
  answer / I'd like to guess five / Let's see a five / How about a 5 then
guess 6: >-
  six / a six / It'll be a six / six, I think / seven, no wait, six / I mean six / actually six / make that
  six / seven, actually make it six / I'll have to say six / six it is / I'll go six / I think we'll say six /
  Now I'm going for a six / Six, dammit / It's six, I think / Then I'm betting on six / Uh, maybe six? / Shall
  we say six? / It's surely got to be a six / Five! No, six! / I'll take six then / I guess six of diamonds /
  Trying six / I'm fairly sure it's six / I'm just gonna say 6 / I'm going to go with a six, I think / I
  reckon it's a six / Let's try a six / I'm feeling six / That's a six / I'll guess six / We'll go with six /
  My second guess is six / have to go with six
guess 7: >-
  seeeeven / SEVEN / sevn / sveen / 7 / seven 🤞 / seven :D / lucky number seven / i gues 7 / i thnk its a 7 /
  dealer, seven / wait... seven / hmm let me think, seven / I'll start with seven / going with 7 / lets do
  seven / I'll say seven again / I’ll go with seven / Seven seven seven / Okay, I guess I'll say seven / I'll
  play it safe and say seven / Seven, yeah / Lucky seven / Let's just say seven / Going for seven / I'm gonna
  have to go with seven / Guess I'll go with seven / I'm going to guess 7 / I'd better go with seven
guess 8: >-
  eight / an eight / eigth / seven no eight / seven, or no, eight / I'll say seven, sorry, eight / Then it has
  to be an eight / higher? I'll say eight / I think it must be an eight / think it's eight / gotta be an 8 /
  seven... uh, no, I mean eight / Eight, no nine, no eight / No, wait, I'll take eight / Seven... actually no,
  eight / Wait, eight / I changed my mind, eight / Seven, no, I meant eight / Seven, scratch that, eight /
  Seven, wait, make that eight / I think I'll say eight instead / seven, actually eight / sorry, I mean eight
guess 9: >-
  nine / a nine then / no, nine / nine, final answer / I have a feeling it's a nine / I've got a feeling it's
  nine / nine of hearts / I'm sticking with nine / my gut says nine / I'm pretty sure it's a nine / I'll just
  say nine / wanna try a nine
guess 10: >-
  ten / 10 / a ten / fuck it, ten / I reckon ten / I'm guessing ten / it's gotta be a ten / I'll go up to ten
  / let's go ten / is it the ten of diamonds?
guess 11: >-
  jack / J / a jack / eleven / knave / the jack / I guess jakc / jack of clubs / smells like a jack / what
  about a jack / I'm calling jack / It's the jack! / Jack, for sure / I think it's the jack of clubs / I bet
  the card is a jack / It could well be a jack / I've got a good feeling about jack / Pretty sure it's a jack
  / Something tells me it's a jack
guess 12: >-
  queen / q / a queen / qeuen / quen / queen of hearts / twelve / I'll say lady / Is it a queen? / king... no,
  queen / queen, maybe? / my money's on the queen / it has got to be the queen / I'll say queen of hearts / A
  queen, please / It ought to be a queen / Queen is my final answer / Would it be a queen? / Final answer,
  queen / I'm thinking it might be a queen / I fancy a queen
guess 13: >-
  king / K / a king / thirteen / 13 / I'll go with the king / it must be a king / I guess cowboy / king please
  / I'm going all in on king / I would guess king / going all in on king / dare I say king
correct 9: >-
  I said nine / no, I said nine! / I said nine, not ten / you misheard, I said nine / I meant 9 / I didn't say
  five, I said nine
count_left 1: >-
  how many aces are left? / are there any more aces? / any aces left? / how many aces do we have left / and
  aces? / how many of the aces are left / is there an ace left?
count_left 4: >-
  How many fours have we got left in the deck? / Are there any fours left at all? / How many fours can still
  come? / Do you have any more fours? / Are there no fours left? / How many fours are still in play? / How
  many fours are there? / How many fours are remaining? / Any fours still in there? / How many 4s do you have
  left? / Is there a four left in the deck? / How many fours are we missing? / What's the count on fours?
count_left 7: >-
  how many sevens are there left / how many 7's left / how many 7 are left / how many sevens are still in the
  deck? / number of sevens left / sevens left? / can you tell me how many sevens are left? / how many sevens
  remain
count_left 10: >-
  how many tens? / how many tens to come? / how many ten are left / how mnay tens are left / howmany tens left
  / how many 10s remaining / are there any tens left in the deck / do you know how many tens there are left /
  how many tens haven't been played / hw many tens are left / how many more tens are there / how many tens are
  still out there
count_left 12: >-
  any more queens? / do we have any queens left / are there queens left? / what about queens? / are there
  still queens in the pack / how many queens have we got left / how many queens are yet to come
count_left 13: >-
  How many kings are left in the pack? / Are there any kings left now? / Do we still have kings? / Can you
  check how many kings are left? / I wonder how many kings are left / How many kings are left? I lost count /
  And kings? / Any kings remaining? / How many kings have yet to be played? / How many kings are there still
  to come? / are we out of kings
count_used 2: >-
  How many twos have been played? / Are the twos gone? / How many twos have you dealt? / How many twos are out
  now? / How many 2s have been used up / How many twos have come out so far?
count_used 9: >-
  how many nines are out / how many nines have gone / how many nines have we had? / are all the nines gone? /
  how many nines have been drawn so far / have there been any nines? / how many 9s have come up / how many
  nines are on the table / how many nines did we use
count_used 12: >-
  How many queens have already been used? / How many queens are gone already? / How many queens have we used
  up? / How many of the queens have been drawn? / Are all the queens out? / How many queens are out of the
  deck? / How many times has the queen come up? / How many queens have shown up? / How many queens have there
  been? / Are all four queens gone? / How many queens were played? / How many queens have turned up so far?
count_used 13: >-
  how many kings are used / are the kings used up? / have all the kings been played? / how many kings have we
  seen / how many kings are already out / have any kings come out yet / how many kings have we gone through
cards_left: >-
  how many cards are left in the deck / how many cards do we have left? / how much of the deck is left? /
  cards left? / are there many cards left / how many cards remain / how many cards to go / how many more cards
  / how many are left in the deck / how big is the deck now / How many cards are there left to play? / How
  many cards have you got left? / How much is left of the deck? / How many cards are remaining? / How many are
  left? / How many cards in the deck? / How many cards are still in the pile? / How many cards are left in the
  pile now? / How many cards are actually left? / How many cards have we got to go?
overview: >-
  what's left? / what's gone? / which cards are left / overview / can I get an overview / what do we have left
  / what cards have been played / show the board / what's still in the deck
whose_turn: >-
  whose turn / who's up? / whose go? / is it my turn? / whos turn is it / who's guessing now? / who's next /
  who is up next / is it me? / is it Kim's turn? / whose turn is it to guess / whose go is it now / am I up? /
  who goes next / Whose turn is it anyway? / Who is supposed to guess? / Who has the turn? / Is it my turn
  now? / Is it my go yet? / Who's turn is it? / Whose turn was it? / Who's playing now? / Who's it now? /
  Whose guess is it? / Who's on? / Whose turn is it then? / Who's up now? / Is it my turn again? / Who guesses
  next? / Whose turn is next?
who_deals: >-
  who is the dealer now? / who's dealing? / who has the deck? / whos dealer / am I the dealer? / who deals /
  who's got the cards / who's the new dealer / who is dealing right now / remind me who the dealer is / Who's
  got the deck now? / Who was the dealer? / Who is it that deals? / Who's dealing the cards? / Who has the
  cards? / Am I dealing? / Who's the dealer again? / Which one of us is the dealer?
score: >-
  what is the score? / score / who's winning? / who has drunk the most? / how are we doing / whats the score
  now / can we get the scores / how many sips have I had? / how many points does Sam have / show the
  leaderboard / who's in the lead / what are the standings / who's ahead / score check / What's the current
  score? / Who's had the most to drink? / How's the score looking? / Tell me the score / What are the scores?
  / Who's gonna win? / Can you read out the scores? / Who is leading right now? / How much has Sam drunk? /
  Who has the most sips? / What's my score? / Who's in first place? / What's the score so far? / Who's winning
  right now? / What's the tally? / How's the score? / how are we doing on points / how do the scores stand
streak: >-
  how many misses in a row? / how many in a row now / what's the streak / how many have missed in a row / when
  does the dealer change
repeat: >-
  repeat / repeat that please / say that again / what was that? / come again? / one more time / was it higher
  or lower? / can you repeat that? / could you say that one more time / sorry, what did you say? / I didn't
  hear that / pardon? / did you say higher or lower? / what did you just say / I didn't catch that, say again
  / sorry, I didn't quite catch that / Can you say that again? / What did you say again? / Repeat the last
  thing / Could you repeat that, please? / One more time, please / Say it once more / I didn't get that / I
  didn't hear what you said / Higher or lower? / Would you mind repeating that? / What was the last thing you
  said? / Did you say higher? / What was the hint again? / Run that by me again / What did you say, sorry? /
  Could you say that again? / Can you repeat what you said? / Repeat please / Say that one again / huh? /
  what?
rules: >-
  what are the rules? / are aces high? / rules / can you explain the rules / how do you play / is ace high or
  low?
help: >-
  help / what can I say? / what can I ask
advice: >-
  give me a hint / hint / can I get a hint? / what should I go for / what are the odds? / what's the best
  guess / any tips? / what would you guess? / what should I pick / what's most likely / what do you recommend
  / I need some advice / what should I say / which card should I choose / what's my best bet / what do you
  think I should guess / any suggestions? / Just give me a hint / Got a tip for me? / What's the smartest
  thing to say? / What do you think I should pick? / What are my chances? / What should I bet on? / Can you
  give me some advice? / What's best to guess? / What should I go with? / Which card is most likely? / What
  would you pick? / Can you help me? / A hint, please / What has the best odds? / What would you do? / What's
  a good guess? / Could I have a little hint? / What should I be guessing? / What are my odds? / Give us a
  hint / So what should I guess now?
"yes": >-
  yes / yesss / yep / yeah / correct / yes, that's right / yes please
"no": >-
  no / nooo / nope / nah / cancel / no thanks
undo: >-
  undo / undo that / undo the last guess / go back / take that back / you misheard / can we undo? / oops, undo
  / take back my last guess / undo last move / that's not what I said / I want to undo that / udno / that was
  a mistake, undo / go back one step / I take it back / Undo the last one / Can I undo? / Undo, undo! / No,
  that's wrong, undo / Take it back / Can we go back? / You misheard me, go back / Undo my guess / Go back a
  step / You heard me wrong / Go back one / Reverse that / Can I take that back? / Undo that please, I
  misspoke / Undo it / I'd like to undo the last one / No, you misheard! / Go back please / Please undo that
  last guess / scratch that last guess
pause: >-
  pause / stop / let's take a quick break / can we pause? / pause the game / I need a break / time out / can
  we have a break / pause for a sec / time for a break / let's take a five minute break / break / we're taking
  a break / hold on, pause / Pause please / Can we take a little break? / We need a break / Put it on pause /
  Shall we take a break? / Stop for a second / Let's pause for a minute / Could you pause the game? / Stop
  stop / It's break time / Let's have a short break / Pause it / Hit pause / Let's take a short break / Can we
  pause for a bit? / Pause now / Let's have a little break here / We'll take a break
resume: >-
  resume / continue the game / let's keep playing / continue / carry on / ok, we can continue now / let's get
  back to it / unpause / keep going
new_game: >-
  new game / start over / can we start again / let's start a new game
rematch: >-
  rematch / play again / let's play again
quit: >-
  quit the game / end the game / quit
louder: >-
  louder / turn it up / can you speak up
quieter: >-
  quieter / turn the volume down
none: >-
  10/10 / two secs / two beers please / three in a row / three sips / four o'clock / all four / high five /
  five sips / six-pack / twenty / twenty one / seventeen / eighty / yes queen / that's ace / it's ace / you're
  a king / that one / this one / no one / which one / good one / one more / one sec / just one / I'll take one
  / give me one / higher / lower / over / game over / it was a queen / I'm back / wait / hold on / um /
  cheers! / go for it / I'm going to / me too / too / for / ate / fine / mine / then / I'll take two beers / I
  have two / I got two / I saw a queen / I'm five / we are four / one, two, three / seven eight / at 7 / 7pm /
  7:30 / 7.5 / 7% / $10 / 100 / ten bucks / got a ten? / can I borrow a five / she's a ten / the king is dead
  / Jack is late / jack and coke / drama queen / night / weight / even / there / threw / how many beers are
  left? / how many days are left / how many kinds are there / how many cars are left / how many are coming
  tonight / how many of us are there / is there any pizza left / any ladies here? / there are two left / I
  have three left / who is it? / who's that / who wants pizza / whose beer is this / whose turn is it to buy
  drinks / who won the match / what's the time / what did she say? / what did you say to her / what should we
  eat / what should I wear / what's up / what's the score in the football / I can't undo my belt / he took a
  break from school / pause the music / stop the music / stop it / don't break it / give me a break / turn
  left / turn the music up / I think it's five minutes away / I guess he's coming at ten / I'll go with a
  pizza / I guess so / I think so / I guess / let's go / let's try / I'm leaving / I'm in / she is in / add
  some ice / remove your shoes / skip this song / not seven / seven or eight / don't undo / ten past / four
  times / it takes ten minutes / I live at number seven / thirty / store / scare / quiet / bye / thanks / ok /
  he's the king / I'll pay five / how many cards are in your wallet / It's ten o'clock / There are ten minutes
  left / I'll take five minutes / She's nine / I guess he's drunk / I'll say it to you / Are there three beers
  left? / We need two / We need a queen / I have a queen / Who's the king of England? / Who is the lady? /
  Who's dealing with the pizza? / What's the plan? / What is it? / What have you got? / Is there any left? /
  How many have you had? / Have you got a five? / He has three kings / Two queens / We're out / The king is
  out / Jack is gone / That was three / There's four left / You're number two / Number one / We start at eight
  / I want two / I'll have two / Give me two more / Let's have another one / Take a sip / Thanks for the tip /
  Good tip / I have a tip / Take the hint / It's half time / We had a break / Good point / Nice score / He's
  winning / It's not my turn / I know the rules / Queen rules / What should you say? / Keep going, Sam /
  That's one / That's two / It's one / I'll do one / Let's do one / Do I pick one / Who's that guy / Who can
  go / I can't undo / I bet you five / I bet ten bucks / What are the odds of that / Go, Jack / It's Jack / Is
  that Jack? / This is Queen / She got a five in maths / See you at eight / The king is speaking / Are there
  any crisps left? / Who has the charger? / Two seconds / I think she's a queen / I think there's five of us /
  I think there are two left / Who took my beer? / What did you say about me? / Nine times out of ten / I've
  had four / No, I have three / He's an ace / I never guess right / One for me / Two for me / I'll go with
  Jack to the shop / Give me a minute / That's the one / It's the one / Is it this one / I'll try that one /
  add vodka / wanna try one / gotta go / I fancy one / have to go at two / are we out of beer
correct 8: >-
  Not seven, eight
