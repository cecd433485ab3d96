// The turn that is being played: who is to answer, the hint, the dealer and the streak.

import { byId, element, redraw, setText, showText, times } from "./dom.js";
import { showResult } from "./result.js";
import { answerer, isMyTurn } from "./seat.js";
import { valueName, word } from "./words.js";

const MOST_PIPS = 5;

function heading(game) {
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
  if (game.awaiting === "answer") return ["asks", word("yes_or_no")];
  if (not_caught) return ["unheard", word("not_caught")];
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

/** With `result`, the card that was just turned has the stage, and the next guesser is named below it. */
export function showStage(state, result) {
  const { game } = state;
  showResult(game, result);
  byId("turn").hidden = result || game.over;
  byId("next").hidden = !result || !game.guesser;
  setText(byId("next-name"), isMyTurn(game) ? word("your_turn") : (game.guesser ?? ""));
  setText(byId("dealer"), game.dealer);
  redraw(byId("streak"), [game.streak, game.rules.misses], () => streak(game));
  setText(byId("cards-left"), String(game.cards_left));
  if (!game.over) showTurn(state);
}
