# Typed lines under their meaning ("intent rank"), separated by " / ". Model-written and model-labelled.
guess 1: >-
  ace / ACE!! / an ace / A / 1 / I guess one / ace of spades / could it be an ace? / I'll say bullet / I'm
  betting on the ace / ace, I reckon / I think it's an ace this time / all in on ace / I'm guessing it's an
  ace / I think it's the ace / Ace, maybe? / We'll say ace / Then I'll go for an ace / Maybe it's an ace? /
  It's bound to be an ace / Surely it's an ace / going big, ace / I'm saying ace mate / it's the ace I reckon
guess 2: >-
  two / 2 / a deuce / I'll try a two / two please / let's say two / I'm gonna go with 2 / it's probably a two
  / two of clubs / I'll take a two / my guess is two / eh, a two I suppose / has to be a two / let's do a two
  / oof, two
guess 3: >-
  three / trey / um... three? / ok three then / maybe a three / I want to say three / three is my guess / let
  me try three / I think I'll go with three / I'm thinking three / thre / I'll take the three / Three, I say /
  Must be a three / I'll land on three / I'm gonna say it's a three / I'll drop to three / I'll have a go at
  three / I'm going for a three, please / it's a three for me / I'll guess a little three / I definitely think
  it's three
guess 4: >-
  four / a four / go for four / hmm, I'm feeling a four / Is it a four? / it's definitely a four / I pick four
  / five, no four / four maybe / I'd say four / put me down for four / gotta say four / four four four /
  reckon it might be a four / Pat's guess is four / I'm betting it's a four / four, most likely
guess 5: >-
  five / 5 / I'll take a punt on five / I bet it's a five / not six but five / five, not six / I think the
  card is a five / how about five? / give me a five / gimme a five / I'm going with five on this one / Five,
  I'm thinking / It's probably a five, yeah / I'll try my luck with five / Can I guess five? / Five is my
  answer / I'd like to guess five / Let's see a five / How about a 5 then / I'll put my money on five / maybe
  I should say five / I'd go five
guess 6: >-
  six / a six / It'll be a six / six, I think / seven, no wait, six / I mean six / actually six / make that
  six / seven, actually make it six / I'll have to say six / six it is / I'll go six / I think we'll say six /
  Now I'm going for a six / Six, dammit / It's six, I think / Then I'm betting on six / Uh, maybe six? / Shall
  we say six? / It's surely got to be a six / Five! No, six! / I'll take six then / I guess six of diamonds /
  Trying six / I'm fairly sure it's six / I'm just gonna say 6 / I'm going to go with a six, I think / I
  reckon it's a six / Let's try a six / I'm feeling six / That's a six / I'll guess six / We'll go with six /
  My second guess is six / have to go with six / six, Sam / it should really be a six / what about a six then?
guess 7: >-
  seeeeven / SEVEN / sevn / sveen / 7 / seven 🤞 / seven :D / lucky number seven / i gues 7 / i thnk its a 7 /
  dealer, seven / wait... seven / hmm let me think, seven / I'll start with seven / going with 7 / lets do
  seven / I'll say seven again / I’ll go with seven / Seven seven seven / Okay, I guess I'll say seven / I'll
  play it safe and say seven / Seven, yeah / Lucky seven / Let's just say seven / Going for seven / I'm gonna
  have to go with seven / Guess I'll go with seven / I'm going to guess 7 / I'd better go with seven / down
  the middle, seven / sevennnn / everyone says seven, so I'll say seven / seven obviously / the bloody seven
guess 8: >-
  eight / an eight / eigth / seven no eight / seven, or no, eight / I'll say seven, sorry, eight / Then it has
  to be an eight / higher? I'll say eight / I think it must be an eight / think it's eight / gotta be an 8 /
  seven... uh, no, I mean eight / Eight, no nine, no eight / No, wait, I'll take eight / Seven... actually no,
  eight / Wait, eight / I changed my mind, eight / Seven, no, I meant eight / Seven, scratch that, eight /
  Seven, wait, make that eight / I think I'll say eight instead / seven, actually eight / sorry, I mean eight
  / I'm gonna have to go eight / is it an eight by any chance / eight, my friend / my go? eight
guess 9: >-
  nine / a nine then / no, nine / nine, final answer / I have a feeling it's a nine / I've got a feeling it's
  nine / nine of hearts / I'm sticking with nine / my gut says nine / I'm pretty sure it's a nine / I'll just
  say nine / wanna try a nine / well it's got to be nine then hasn't it / go on, I'll have a nine / nine, no
  ten, no nine
guess 10: >-
  ten / 10 / a ten / fuck it, ten / I reckon ten / I'm guessing ten / it's gotta be a ten / I'll go up to ten
  / let's go ten / is it the ten of diamonds? / hit me with a ten / higher, right, so ten / ten for crying out
  loud / I'm going to go ahead and say ten
guess 11: >-
  jack / J / a jack / eleven / knave / the jack / I guess jakc / jack of clubs / smells like a jack / what
  about a jack / I'm calling jack / It's the jack! / Jack, for sure / I think it's the jack of clubs / I bet
  the card is a jack / It could well be a jack / I've got a good feeling about jack / Pretty sure it's a jack
  / Something tells me it's a jack / let's have a jack / the jack then / I'll bump it up to jack / I'm going
  for the jack again
guess 12: >-
  queen / q / a queen / qeuen / quen / queen of hearts / twelve / I'll say lady / Is it a queen? / king... no,
  queen / queen, maybe? / my money's on the queen / it has got to be the queen / I'll say queen of hearts / A
  queen, please / It ought to be a queen / Queen is my final answer / Would it be a queen? / Final answer,
  queen / I'm thinking it might be a queen / I fancy a queen / queen queen / I'm feeling lucky, queen / I
  think it's the lady
guess 13: >-
  king / K / a king / thirteen / 13 / I'll go with the king / it must be a king / I guess cowboy / king please
  / I'm going all in on king / I would guess king / going all in on king / dare I say king / go on then, king
  / king is the answer / it's a king this time
correct 9: >-
  I said nine / no, I said nine! / I said nine, not ten / you misheard, I said nine / I meant 9 / I didn't say
  five, I said nine
count_left 1: >-
  how many aces are left? / are there any more aces? / any aces left? / how many aces do we have left / and
  aces? / how many of the aces are left / is there an ace left? / what's the situation with aces?
count_left 4: >-
  How many fours have we got left in the deck? / Are there any fours left at all? / How many fours can still
  come? / Do you have any more fours? / Are there no fours left? / How many fours are still in play? / How
  many fours are there? / How many fours are remaining? / Any fours still in there? / How many 4s do you have
  left? / Is there a four left in the deck? / How many fours are we missing? / What's the count on fours? /
  have we got any more fours?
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
  still queens in the pack / how many queens have we got left / how many queens are yet to come / Sam, how
  many queens are left?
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
  seen / how many kings are already out / have any kings come out yet / how many kings have we gone through /
  has the king been?
cards_left: >-
  how many cards are left in the deck / how many cards do we have left? / how much of the deck is left? /
  cards left? / are there many cards left / how many cards remain / how many cards to go / how many more cards
  / how many are left in the deck / how big is the deck now / How many cards are there left to play? / How
  many cards have you got left? / How much is left of the deck? / How many cards are remaining? / How many are
  left? / How many cards in the deck? / How many cards are still in the pile? / How many cards are left in the
  pile now? / How many cards are actually left? / How many cards have we got to go? / how far in are we? / is
  the deck almost done? / how many cards in the pile / is there much left of the deck?
overview: >-
  what's left? / what's gone? / which cards are left / overview / what do we have left / what cards have been
  played / show the board / what's still in the deck / what's been? / which cards have we had? / can I get an
  overview / which cards are out?
whose_turn: >-
  whose turn / who's up? / whose go? / is it my turn? / whos turn is it / who's guessing now? / who's next /
  who is up next / is it Kim's turn? / whose turn is it to guess / whose go is it now / am I up? / who goes
  next / Whose turn is it anyway? / Who is supposed to guess? / Who has the turn? / Is it my turn now? / Is it
  my go yet? / Who's turn is it? / Whose turn was it? / Who's playing now? / Who's it now? / Whose guess is
  it? / Who's on? / Whose turn is it then? / Who's up now? / Is it my turn again? / Who guesses next? / Whose
  turn is next? / who are we on? / whose turn is it now again? / is it my turn yet? / is it me? / who's
  guessing now then
who_deals: >-
  who is the dealer now? / who's dealing? / who has the deck? / whos dealer / who deals / who's got the cards
  / who's the new dealer / who is dealing right now / remind me who the dealer is / Who's got the deck now? /
  Who was the dealer? / Who is it that deals? / Who's dealing the cards? / Who has the cards? / Am I dealing?
  / Who's the dealer again? / Which one of us is the dealer? / is Sam still dealing? / who's dealer / who
  deals? / am I the dealer?
score: >-
  what is the score? / score / who's winning? / who has drunk the most? / how are we doing / whats the score
  now / can we get the scores / how many sips have I had? / how many points does Sam have / show the
  leaderboard / who's in the lead / what are the standings / who's ahead / score check / What's the current
  score? / Who's had the most to drink? / How's the score looking? / Tell me the score / What are the scores?
  / Who's gonna win? / Can you read out the scores? / Who is leading right now? / How much has Sam drunk? /
  Who has the most sips? / What's my score? / Who's in first place? / What's the score so far? / Who's winning
  right now? / What's the tally? / How's the score? / how are we doing on points / how do the scores stand /
  how are we doing? / how much has Kim drunk so far? / how many points have I got now / how much have I had? /
  read out the points
streak: >-
  how many misses in a row? / how many in a row now / what's the streak / how many have missed in a row / when
  does the dealer change / how many misses are we on? / how long do I have to deal? / how many more misses? /
  when do I stop being the dealer?
repeat: >-
  repeat / repeat that please / say that again / what was that? / come again? / one more time / was it higher
  or lower? / can you repeat that? / could you say that one more time / sorry, what did you say? / I didn't
  hear that / pardon? / did you say higher or lower? / what did you just say / I didn't catch that, say again
  / sorry, I didn't quite catch that / Can you say that again? / What did you say again? / Repeat the last
  thing / Could you repeat that, please? / One more time, please / Say it once more / I didn't get that / I
  didn't hear what you said / Higher or lower? / Would you mind repeating that? / What was the last thing you
  said? / Did you say higher? / What was the hint again? / Run that by me again / What did you say, sorry? /
  Could you say that again? / Can you repeat what you said? / Repeat please / Say that one again / huh? /
  what? / wait, what? / can you say that one more time? / repeat that mate / didn't catch that / what did it
  say? / huh, what did you say? / didn't hear / was that higher?
rules: >-
  what are the rules? / are aces high? / rules / can you explain the rules / how do you play / is ace high or
  low? / what were the rules again? / how does this work again? / what are the rules here? / is ace one?
help: >-
  help / what can I say? / what can I ask / what can you do
advice: >-
  give me a hint / hint / can I get a hint? / what should I go for / what are the odds? / what's the best
  guess / what would you guess? / what should I pick / what's most likely / what do you recommend / I need
  some advice / what should I say / which card should I choose / what's my best bet / what do you think I
  should guess / any suggestions? / Just give me a hint / Got a tip for me? / What's the smartest thing to
  say? / What do you think I should pick? / What are my chances? / What should I bet on? / Can you give me
  some advice? / What's best to guess? / What should I go with? / Which card is most likely? / What would you
  pick? / Can you help me? / A hint, please / What has the best odds? / What would you do? / What's a good
  guess? / Could I have a little hint? / What should I be guessing? / What are my odds? / Give us a hint / So
  what should I guess now? / what would you go for? / help me out here / can I have a little hint / any tips?
  / give me some help
"yes": >-
  yes / yesss / yep / yeah / correct / yes, that's right / yes please / that's right yeah / yup / yes it is
"no": >-
  no / nooo / nope / nah / cancel / no thanks / god no / no not that / no no no
undo: >-
  undo / undo that / undo the last guess / go back / take that back / you misheard / can we undo? / oops, undo
  / take back my last guess / undo last move / that's not what I said / I want to undo that / udno / that was
  a mistake, undo / go back one step / I take it back / Undo the last one / Can I undo? / Undo, undo! / No,
  that's wrong, undo / Take it back / Can we go back? / You misheard me, go back / Undo my guess / Go back a
  step / You heard me wrong / Go back one / Reverse that / Can I take that back? / Undo that please, I
  misspoke / Undo it / I'd like to undo the last one / No, you misheard! / Go back please / Please undo that
  last guess / scratch that last guess / that wasn't a guess / it wasn't my turn / that was not a guess / you
  heard wrong there / that was just chat
pause: >-
  pause / stop / let's take a quick break / can we pause? / pause the game / I need a break / time out / can
  we have a break / pause for a sec / time for a break / let's take a five minute break / break / we're taking
  a break / hold on, pause / Pause please / Can we take a little break? / We need a break / Put it on pause /
  Shall we take a break? / Stop for a second / Let's pause for a minute / Could you pause the game? / Stop
  stop / It's break time / Let's have a short break / Pause it / Hit pause / Let's take a short break / Can we
  pause for a bit? / Pause now / Let's have a little break here / We'll take a break / hang on a sec / hold up
  / stop a sec / take a little break / we're taking a five minute break / loo break
resume: >-
  resume / continue the game / let's keep playing / continue / carry on / ok, we can continue now / let's get
  back to it / unpause / keep going / everyone's back, continue / we can continue now / let's start up again /
  continue then
new_game: >-
  new game / start over / can we start again / let's start a new game / start new game / we're starting over
rematch: >-
  rematch / play again / let's play again / let's go again / rematch!
quit: >-
  quit the game / end the game / quit / that's enough for tonight / we're finished now / game over, turn off /
  let's leave it there
louder: >-
  louder / turn it up / can you speak up / turn it up a bit / turn the volume up a bit
quieter: >-
  quieter / turn the volume down / not so loud / you're way too loud / be a bit quieter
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
  add vodka / wanna try one / gotta go / I fancy one / have to go at two / are we out of beer / I should've
  said eight / she's got three kids / pass me two / it was nearly nine / you have to drink four / long live
  the king / we're leaving in ten / he had seven last night / who's nicked my beer / don't pick king / I hate
  queens / six sips, haha / put some music on / always seven with you / eight is too many / seven, are you
  mad? / I think he's twenty / you said seven before / Kim drinks five / there's four beers left / three more
  / we're going at ten / give me two seconds / he always says seven / can I get a beer / my lady says ten /
  Pat has two / it'll be nine people / I'll try two times / what do you think of the film / done / what was
  your name again / I'm going for two weeks / I'll call Jack / I want a king size / let's play Queen / Jack,
  pass the crisps / happy birthday, Jack / I need three more beers / there's eight of us tonight / two sips
  for you / Pat got a six / it was a bloody king / it's nearly twelve / why did you say nine / I was thinking
  of saying five / next time I'll say seven / you should go eight / don't go king / seven was wrong / oh no,
  not a queen again / she's a queen / I drink two / five left / four, five, six / what, a king? / I've drunk
  enough / who's got the beer / pass the crisps / ouch, three sips / I see a king / well done, queen / nice
  one, king / try eight, Kim
correct 8: >-
  Not seven, eight
count_used 7: >-
  how many sevens have we seen so far?
count_range 8: >-
  how many are left under eight?
last_turn: >-
  who has to drink? / how much does Pat drink? / how many sips was that for Kim? / what card was that? / who's
  drinking now? / what was the card again? / what was it then?
correct 6: >-
  no no, I said six
skip: >-
  Kim's sitting this one out / Pat isn't here right now / skip Sam now / Kim's smoking
join: >-
  Kim's back / add Anne as well / Nina's in / Kim's here again
hand_deck: >-
  Kim takes the deck / give the cards to Kim
faster: >-
  speed it up / can we play a bit faster / faster then
count_left 11: >-
  is there still a jack left?
count_used 3: >-
  have we had a three?
count_range 9: >-
  how many higher than nine?
correct 5: >-
  I said five though / I fucking said five
leave: >-
  Sam's gone home / Pat's bailing / Sam's going home now
slower: >-
  take it easy
count_left 8: >-
  how many eights have we got now? / how many are left of the eights
count_used 10: >-
  have the tens gone?
count_range 6: >-
  how many are there under six
correct 7: >-
  I meant seven sorry
