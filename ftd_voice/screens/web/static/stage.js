// The turn at a glance: the last card, who guesses, the hint, the dealer and the streak.

import { byId, element, fitText, redraw, setText, times } from "./dom.js";
import { amount, face, valueName, word } from "./words.js";

const MOST_PIPS = 5;

function showLastCard({ last, cards_left, rules }) {
  const card = byId("last-card");
  const printed = (place) => element("span", { class: place }, face(last.card));
  redraw(card, [last, cards_left], () =>
    last ? [element("div", {}, ...["top", "middle", "bottom"].map(printed))] : [],
  );
  card.setAttribute(
    "aria-label",
    last ? word("last_card", { value: valueName(last.card) }) : word("no_card"),
  );
  byId("last").dataset.outcome = last?.outcome ?? "";
  setText(
    byId("last-outcome"),
    last ? word(`outcome_${last.outcome}`, { value: valueName(last.guess) }) : "",
  );
  setText(
    byId("last-cost"),
    last ? word("goes_to", { amount: amount(rules, last.amount), name: last.to }) : "",
  );
}

function heading(game) {
  if (game.paused) return [word("the_game"), word("paused")];
  if (game.awaiting === "verdict") return [word("dealer_answers"), game.dealer];
  if (game.awaiting === "card") return [word("dealer_names_card"), game.dealer];
  return [word(game.hint ? "second_guess" : "first_guess"), game.guesser];
}

function hint(game) {
  if (game.awaiting === "verdict") return ["called", word("guessed", { value: valueName(game.guess) })];
  if (game.hint)
    return [game.hint.direction, word(`${game.hint.direction}_than`, { value: valueName(game.hint.guess) })];
  return ["", game.paused ? "" : word("pick_value")];
}

function streak({ streak, rules }) {
  const text = word("out_of", { n: streak, all: rules.misses });
  if (rules.misses > MOST_PIPS) return [text];
  const pips = times(rules.misses, (index) => element("i", { class: index < streak ? "pip missed" : "pip" }));
  return [...pips, element("span", { class: "unseen" }, text)];
}

export function showStage(game) {
  showLastCard(game);
  byId("turn").hidden = byId("facts").hidden = game.over;
  if (game.over) return;
  const [label, name] = heading(game);
  setText(byId("turn-label"), label);
  fitText(byId("turn-name"), name);
  const [direction, text] = hint(game);
  byId("hint").dataset.direction = direction;
  setText(byId("hint"), text);
  fitText(byId("dealer"), game.dealer);
  redraw(byId("streak"), [game.streak, game.rules.misses], () => streak(game));
  setText(byId("cards-left"), String(game.cards_left));
}
