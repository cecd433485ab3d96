# Answers to a read-back, and commands.

rules:
  moment: a (sec|second|minute|moment|mo|bit|tick)|one (sec|second|moment)
  player_is: "{player} (is|has)|{player_s}"
  errand: a (smoke|fag|cigarette|piss|pee|wee|drink|beer|refill)|[more] (drinks|beer|beers)
  for_tonight: for (the night|tonight|today)|here
  play_with: play [with]|we're playing [with]|turn on|switch to|(i|we) want|<can_you> (play [with]|have|do|use|turn on)
  play_without: "[play|<can_you> play] without|no|turn off|drop"
  reason: "[because] ((he's|she's|they're) (outside|away|not here|smoking|(in|on) the (loo|toilet|bathroom|phone))|(i|we) need (the (loo|toilet|bathroom)|<errand>))"
  extra: "{amount} (extra [<sips>]|penalty (sip|sips|finger|fingers)|[<sips>] as a penalty|<sips> extra)|an extra {amount} [<sips>]"
  seating: "[<can_you>] (move|put|seat) {player}|{player} (sits|moves)|<player_is> sitting"

intents:
  - intent: "yes"
    sentences:
      - (yes|yeah|yep|yup|yea|aye|uh huh|mhm) [i (do|did)|it (is|was)|sure]
      - "[that's|that is] (correct|right)|that's (it|what i said)"

  - intent: "yes"
    doubt: everyday
    sentences: [exactly]

  - intent: "yes"
    awaiting: [answer, new_game]
    sentences: [ok|okay|sure|of course|absolutely|definitely|go ahead|do it|go for it|that's the one]

  - {intent: "yes", detail: go_on, awaiting: [answer, new_game], sentences: [go on]}

  - intent: "no"
    sentences: ["no|nope|nah|cancel|never mind|forget it|[that's] (wrong|not right|incorrect)|(absolutely|definitely) not|hell no|no way|not at all|no not that [one]"]

  - intent: undo
    unmistakable: true
    sentences:
      - undo [that|the last guess]|scratch that|i take (that|it) back|(one|a) step back|i (didn't|never) (say|said|guess|mean) <other>|[<can_you>] redo that
      - "[<can_you>] (go back [a|one] [step|move|turn|guess]|take (that|it) back|back up|roll (that|it) back)"
      - you (misheard [me]|heard [me|that] wrong [there]|misunderstood [me]|got (that|it|me) wrong)
      - "[i] (mistyped|misclicked|made a typo)|wrong (card|guess|number)|that (doesn't|didn't|shouldn't) count"
      - (that's not|(that|it) (wasn't|was not)) (what i (said|meant)|(a|my) (guess|answer)|my (turn|go)|me|[meant] for you)
      - i ((didn't|never) (say|said|mean|meant) (that|anything|it|to)|didn't guess|(haven't|never) (guessed|said anything)|wasn't (guessing|talking to you)) [yet]
      - (nobody|no one) (guessed|said (that|anything))|we were just (talking|chatting)|that was just (chat|talk|a joke)|i was [only] (joking|kidding)
    keywords:
      - undo|revert|rewind|reverse
      - take (back;(guess|move))
      - (cancel|delete|remove|scrap|scratch|ignore) (last|guess|move)|(ignore|delete|scrap) that
    among: i i'd we you can could want wanna need to let's let me that it this the my last previous guess move turn card one misheard

  - intent: undo
    detail: answer
    sentences: ["(undo|take back) (my|the|that) [last] (answer|hint)|i answered wrong|the dealer (misspoke|answered wrong)|wrong hint"]

  - {intent: undo, detail: misspoke, unmistakable: true, sentences: [i misspoke]}

  - intent: undo
    doubt: everyday
    sentences: [back]

  - intent: pause
    unmistakable: true
    sentences:
      - (pause|stop) [the game|<reason>]|<can_you> (take a break|pause)|time out|timeout
      - (put the game|game) on hold|hold the game|stop [for] <moment>|stop listening
    keywords:
      - pause|paused
      - (take|taking|have|having|need|time for|quick|short|bathroom|toilet|loo|smoke|fag|cigarette|piss|pee|wee|beer|drinks|snack|pizza) [{amount:other} (minute|min)] break|break time
    among: we we're we'll i you can could shall should let's let us want need to a an quick short little the game it on put for sec second minute moment bit here bathroom toilet it's hit press

  - intent: pause
    awaiting: [guess, answer, verdict, card]  # which puts it before the guess
    sentences: [let's take five]

  - intent: pause
    doubt: everyday
    sentences: [break|shut up|be quiet]

  - intent: pause
    detail: brief
    doubt: everyday
    sentences: ["(hang on|hold up|(hang on|hold on|hold up|wait) [for] <moment>) [<reason>]|wait (up|for (me|{player:other}))|let me (finish [my drink|drinking]|drink [first])|i'm still drinking|give us a (moment|sec|second|minute)|wait i need (the (loo|toilet)|<errand>)"]

  - intent: resume
    unmistakable: true
    sentences:
      - "[let's] (resume|continue|keep playing|carry on|play on|crack on|get going [again]) [the game]|let's (play|start up again)"
      - (we're|we are|everyone's|everyone is) [all] (ready|back) [again]|[the] (break's|break is|break) over|end the (pause|break)|[let's get] back to (the game|it)|game on
    keywords: [resume|continue|unpause|keep (playing|going)|carry on]
    among: we we're you can shall let's let us are ready to the game with playing again

  - intent: resume
    doubt: everyday
    sentences: [go on|ready|ok go]

  - intent: join
    sentences:
      - "[<can_you>] add [a new player] {name} [to the game|as a player|in|too|as well]"
      - (deal|count|put|bring) {name} in|new player {name}|(let|can) {name} (join [in|us]|play)
      - "{name} (joins|is joining|(wants|would like) to (join|play)|is (in|playing)|wants (in|a go)) [us|in|the game] [too|as well]|{player_s} (joining [in|us]|in|playing) [too|as well]"

  - intent: join
    detail: back
    sentences: ["<player_is> ([come] back [in|again|in the game|from the (loo|toilet|bathroom)]|(in|here|playing) again)|(deal|put) {player} back in"]

  - intent: leave
    sentences:
      - "[<can_you>] ((remove|drop|kick) [player] {player} [from the game]|(take|count|deal) {player} (out|off) [of the game]) [<reason>]"
      - <player_is> (leaving [the game]|left [the game]|out [of the game]|(going|gone|heading|off) (home|to bed)|done|off|quitting|bailing|not playing (anymore|any more)|had enough|passed out|got to (go|leave)) [<for_tonight>]
      - "{player} (leaves|quits|left [the game]|went home|(has|needs) to (go|leave) [home]|(isn't playing|doesn't want to play) (anymore|any more))"

  - intent: skip
    sentences:
      - "([<can_you>] skip|we're skipping) [over] ({player} [turn]|{player_s} (turn|go)|me|(my|this) (turn|go)) [<reason>]|skip|i pass"
      - "{player} (passes|sits this one out)|(<player_is>|i'm) sitting this one out|i'll (pass|sit this one out)"

  - intent: skip
    doubt: everyday
    sentences: [pass]

  - intent: skip
    detail: next
    doubt: everyday
    sentences: ["[[move] on to the] next [player|person]"]

  - intent: skip
    detail: away
    sentences:
      - (<player_is> [gone|popped]|{player} went) ((in|on|to|at) the (loo|toilet|bathroom|bog|restroom|kitchen|bar|phone)|[out|outside] for <errand>|outside|to get <errand>)
      - <player_is> ((having|getting) <errand>|smoking|away|not here|(on|taking) a break|(stepped|popped|nipped) out|sitting out [for a (bit|while)])|{player} (sits out|isn't here)

  - intent: hand_deck
    sentences:
      - "[<can_you>] (give|pass|hand) (<deck> [on|over] [to {player}]|{player} <deck>)"
      - "{player} ((takes|gets) <deck>|takes over [as dealer]|deals|(can|should|will|wants to) (deal|be [the] dealer))|<player_is> (the new dealer|taking (over|<deck>))"
      - (let|can) {player} (deal|be [the] dealer|(take|have) <deck>)|it's {player_s} (turn to deal|deal)|make {player} [the] dealer|([<can_you>] (change|swap|switch) [the]|new) (dealer|dealers) [to {player}]

  - intent: pronounce
    sentences: ["{player} is (pronounced|said) [like|as] {spoken_as}|(pronounce|say) {player} (as|like) {spoken_as}"]

  - intent: rename
    sentences:
      - "[<can_you>] (rename {player} [to|as]|call {player}|change ({player}|{player_s} name) to) {new_name}"
      - ({player} is (called|named)|{player_s} name is) {new_name}

  - {intent: reseat, sentences: ["<seating> (after|behind|[to the] left of) {neighbour}"]}
  - {intent: reseat, detail: before, sentences: ["<seating> (before|in front of|[to the] right of) {neighbour}"]}
  - {intent: reseat, detail: swap, sentences: ["[<can_you>] (swap|switch) {player} (and|with) {neighbour}|{player} and {neighbour} (swap|switch|change) (places|seats)"]}

  - intent: penalty
    sentences: ["({player} (drinks|takes|gets|has to drink)|give {player}) <extra>|<extra> (for|to) {player}|(penalise|penalize|fine) {player} {amount} [<sips>]"]

  - intent: warm_up
    sentences: ["[<can_you>] learn (my|{player_s}) voice|[start a] (warm up|voice training) [for {player}]"]

  - intent: cap
    sentences:
      - "[<can_you>] [set|lower] [a|the] (cap|limit|max|maximum) [it|sips|the sips] [to|at|of] {amount} [<sips>]"
      - (no more than|at most) {amount} <sips>|{amount} <sips> (max|maximum|tops)

  - {intent: variant, detail: kind_dealer, sentences: ["(<play_with> [a|the] (kind|nice|easy)|kind) dealer [mode|rule]|change dealer after two misses"]}
  - {intent: variant, detail: blind, sentences: ["<play_with> [it] blind|[<play_with>] (blind (mode|game)|no counting)"]}
  - {intent: variant, detail: sprint, sentences: ["<play_with> [a|the] [final] sprint|final sprint"]}
  - {intent: variant, detail: points, sentences: ["<play_with> ([for] points|without (alcohol|drinking)|sober) [of sips]|points (mode|only|instead of sips)|alcohol free"]}
  - {intent: variant, detail: social, sentences: ["<play_with> (socials|[the] social [rule])"]}
  - {intent: variant, detail: drawn_dealer, sentences: ["[<can_you>] draw [lots] [for] [the|a] dealer|[pick a] random dealer"]}
  - {intent: variant, detail: dry, sentences: ["<player_is> (playing (dry|sober|for points)|not drinking|driving) [tonight]|{player} (isn't drinking|doesn't drink) [tonight]"]}
  - {intent: variant, detail: plain, sentences: ["be brief|keep it (short|plain)|plain (dealer|style)|less (chat|talk|talking)|talk less|(no|drop the) commentary"]}
  - {intent: variant, detail: lively, sentences: ["be lively|lively (dealer|style)|more commentary"]}
  - {intent: variant, detail: quick, sentences: ["[<play_with>] (quick|fast) pace"]}
  - {intent: variant, detail: normal, sentences: ["[<play_with>] normal (pace|speed)"]}
  - {intent: variant, detail: slow, sentences: ["[<play_with>] slow pace"]}
  - {intent: variant, detail: kind_dealer, amount: 0, sentences: ["<play_without> [the] kind dealer"]}
  - {intent: variant, detail: blind, amount: 0, sentences: ["<play_without> blind [mode]|not blind"]}
  - {intent: variant, detail: sprint, amount: 0, sentences: ["<play_without> [the] [final] sprint"]}
  - {intent: variant, detail: points, amount: 0, sentences: ["[<can_you>] play (for|with) (sips|drinks)"]}
  - {intent: variant, detail: social, amount: 0, sentences: [<play_without> socials]}
  - {intent: variant, detail: dry, amount: 0, sentences: [<player_is> drinking again]}

  - intent: new_game
    sentences: ["[start a] new game|start over|we're starting (over|again)|new round|[<can_you>] (reshuffle|shuffle (up|the (deck|cards))) [and (start|deal) (again|over)]"]
    keywords: [(new|fresh) (game|round|deck)|restart|reset|start (over|again|from (scratch|the (top|beginning)))]
    among: we can shall let's let us want to start play have do a the game

  - intent: rematch
    sentences: ["[(i|we) (want|demand) a|let's have a] rematch|[<can_you>] play again|(let's|shall we) go again|[<can_you> (play|do|have)] (another|one more) (game|round|deck)|run it back"]

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    sentences: [one more time|again|one more|another one]

  - intent: quit
    unmistakable: true
    sentences:
      - (quit|exit) [[the] game]|end [the] game|stop playing|we quit|shut down|turn [yourself] off
      - (<can_you>|(we|i) want to) (quit [the game]|end (the game|it [here])|stop (playing|here|there)|call it (a (night|day)|quits)|leave it (there|here)|wrap [it] up|pack it in)
      - we're (done|finished|stopping) [playing] [<for_tonight>]|(done|thanks) for (tonight|the night)|thank you for tonight|(enough|that's (enough|it|all)) for (tonight|today|the night)

  - intent: louder
    unmistakable: true
    sentences:
      - "[<can_you>] ([speak|talk|be] [<a_bit>] louder|speak up|turn ((it|the (volume|sound)|yourself) up|up the (volume|sound))) [<a_bit>]"
      - volume up|more volume|[you're|it's] too quiet|[i|we] (can't|can barely) hear [you|a thing]

  - intent: quieter
    unmistakable: true
    sentences:
      - "[<can_you>] ([speak|talk|be] [<a_bit>] (quieter|softer|more quietly)|turn ((it|the (volume|sound)|yourself) down|down the (volume|sound))|lower (the volume|your voice)) [<a_bit>]"
      - volume down|less volume|[you're|it's|that's] [way] too loud|not so loud|stop shouting|keep it down|(quiet|pipe) down [<a_bit>]

  - intent: slower
    unmistakable: true
    sentences: ["[<can_you>] ([go|play] [<a_bit>] slower|slow [it|things|the game] down [<a_bit>])|not so (fast|quick)|[you're going|(this is|it's) [going]] [way] too (fast|quick)|take it easy|easy now|give us [more] time [to drink]"]

  - intent: faster
    unmistakable: true
    sentences: ["[<can_you>] ([go|play] [<a_bit>] (faster|quicker)|(speed|hurry) [it|things|the game] up [<a_bit>]|pick up the pace)|[you're|this is|it's] [way] too slow"]
