// The turn that is being played: who is to answer, the hint, the dealer and the streak.

import { byId, element, redraw, setText, showText, times } from "./dom.js";
import { showResult } from "./result.js";
import { answerer, buzz, isMyTurn, me } from "./seat.js";
import { valueName, word } from "./words.js";

const MOST_PIPS = 5;
const DEALER_BUZZ_MS = [400, 100, 400];
const LOOKING_MS = 8000; // at the totals, before the turn comes back by itself

let staged = null;
let dealerTold = null;
let lookingTimer;

function heading(game) {
  if (game.warm_up) return [word("warm_up"), game.warm_up.player];
  if (game.paused) return [word("the_game"), word(game.short_of_players ? "one_more" : "paused")];
  const name = isMyTurn(game) ? word("your_turn") : answerer(game);
  if (game.phase === "verdict") return [word("dealer_answers"), name];
  if (game.phase === "card") return [word("dealer_names_card"), name];
  return [word(game.hint ? "second_guess" : "first_guess"), name];
}

function hint(game) {
  if (game.phase === "verdict") {
    return ["called", word("guessed", { name: game.guesser, value: valueName(game.guess) })];
  }
  if (!game.hint) return ["", ""];
  return [game.hint.direction, word(`${game.hint.direction}_than`, { value: valueName(game.hint.guess) })];
}

/** What the dealer wants of the room just now, as a style and its text. */
function call({ game, not_caught }) {
  if (game.read_back) return ["asks", word("did_you_say", { value: valueName(game.read_back) })];
  if (game.warm_up) return ["asks", word("say_value", { value: valueName(game.warm_up.rank) })];
  if (game.awaiting === "answer") return ["asks", word("yes_or_no")];
  if (not_caught) return ["unheard", word(game.phase === "verdict" && !game.hint ? "hint_not_caught" : "not_caught")];
  if (game.holding) return ["asks", word("holding")];
  return ["", game.paused || game.hint || game.phase === "verdict" ? "" : word("pick_value")];
}

function streak({ streak, rules }) {
  const text = word("out_of", { n: streak, all: rules.misses });
  if (rules.misses > MOST_PIPS) return [text];
  const pips = times(rules.misses, (index) => element("i", { class: index < streak ? "pip missed" : "pip" }));
  return [...pips, element("span", { class: "unseen" }, text)];
}

function showTurn(state) {
  const [label, name] = heading(state.game);
  setText(byId("turn-label"), label);
  setText(byId("turn-name"), name);
  const [direction, text] = hint(state.game);
  byId("hint").dataset.direction = direction;
  showText(byId("hint"), text);
  const [style, wanted] = call(state);
  byId("call").hidden = !wanted;
  redraw(byId("call"), [wanted, state.not_caught], () => [element("span", { class: style }, wanted)]);
}

/** A new dealer stands out for the whole of their first turn. */
function showDealer({ game, new_dealer }) {
  const mine = new_dealer && game.dealer === me();
  byId("facts").classList.toggle("new-dealer", new_dealer);
  setText(byId("dealer-label"), word(new_dealer ? "new_dealer" : "dealer"));
  setText(byId("dealer"), mine ? word("you_deal") : game.dealer);
  if (mine && dealerTold !== game.dealer) buzz(DEALER_BUZZ_MS);
  dealerTold = game.dealer;
}

function backToTheTurn() {
  if (document.body.dataset.layout === "board") byId("news").scrollTop = 0;
}

byId("news").addEventListener("scroll", () => {
  clearTimeout(lookingTimer);
  lookingTimer = setTimeout(backToTheTurn, LOOKING_MS);
});

/** With `result`, the card that was just turned has the stage, and the next guesser is named below it. */
export function showStage(state, result) {
  const { game } = state;
  const now = JSON.stringify([state.run, state.prompt, result]);
  if (now !== staged) byId("news").scrollTop = 0;
  staged = now;
  showResult(state, result);
  byId("turn").hidden = result || game.over;
  byId("next").hidden = !result || !game.guesser;
  setText(byId("next-name"), isMyTurn(game) ? word("your_turn") : (game.guesser ?? ""));
  showDealer(state);
  redraw(byId("streak"), [game.streak, game.rules.misses], () => streak(game));
  setText(byId("cards-left"), String(game.cards_left));
  if (!game.over) showTurn(state);
}
