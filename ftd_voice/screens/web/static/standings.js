// Everyone's sips or points, and the variants in force.

import { byId, element, redraw, setText } from "./dom.js";
import { me } from "./seat.js";
import { word } from "./words.js";

const ONE_COLUMN = 12;

function role(game, name) {
  if (game.over || game.finished) return "";
  if (!game.players.includes(name)) return "gone";
  if (game.away.includes(name)) return "away";
  return name === game.dealer ? "dealer" : name === game.guesser ? "guesser" : "";
}

/** All of the evening's players. One who left before this deck has no `amount`. */
function everyone({ totals, evening }) {
  const inDeck = (name) => totals.find((total) => total.name === name)?.amount ?? null;
  return evening.map(({ name, amount }, seat) => ({ name, amount: inDeck(name), evening: amount, seat }));
}

function rows(game) {
  const seats = everyone(game);
  if (game.over) seats.sort((a, b) => (b.amount ?? -Infinity) - (a.amount ?? -Infinity));
  return seats.map(({ name, amount, evening, seat }) => {
    const plays = amount === null ? "gone" : role(game, name);
    const dry = !game.rules.points && game.rules.dry.includes(name);
    return element(
      "li",
      { class: `seat-${seat % 8} ${plays} ${name === me() ? "me" : ""}` },
      element("bdi", {}, name),
      element("span", { class: plays === "away" ? "tag" : "unseen" }, plays && word(plays)),
      ...(dry ? [element("span", { class: "tag" }, word("dry"))] : []),
      element("b", {}, String(amount ?? "–")),
      ...(game.deck_number > 1 ? [element("em", { title: word("evening") }, String(evening))] : []),
    );
  });
}

function variants({ rules, sprinting }) {
  const tag = (text, style = "") => element("li", { class: style }, text);
  return [
    tag(word(rules.ace_high ? "ace_is_high" : "ace_is_low")),
    ...(rules.cap === null ? [] : [tag(word("cap_is", { n: rules.cap }))]),
    ...["blind", "real_deck", "social", "peek"].filter((name) => rules[name]).map((name) => tag(word(name))),
    ...(rules.sprint ? [sprinting ? tag(word("sprint_now"), "now") : tag(word("sprint"))] : []),
  ];
}

export function showStandings(game) {
  byId("evening").hidden = game.deck_number === 1;
  setText(byId("evening"), word("evening_of", { n: game.deck_number }));
  byId("totals").classList.toggle("many", game.evening.length > ONE_COLUMN);
  byId("totals").classList.toggle("long", game.evening.some(({ name }) => name.length > 10));
  const facts = [game.totals, game.totals.map(({ name }) => role(game, name)), game.rules, game.over, me()];
  redraw(byId("totals"), [facts, game.evening, game.deck_number], () => rows(game));
  redraw(byId("variants"), [game.rules, game.sprinting], () => variants(game));
}
