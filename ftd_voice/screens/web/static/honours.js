// The awards, each with the turn that earned it, and the table's records.

import { byId, element, redraw } from "./dom.js";
import { face, valueName, word } from "./words.js";

/** The name of a feat, and its figure in words. */
export const feat = ({ topic, amount }) => [word(`feat_${topic}`), word(`feat_${topic}_figure`, { n: amount })];

/** Such as "Card 31: Kari guessed 7, then 9". */
export function earningTurn({ deck, number, guesser, guesses }, manyDecks) {
  const [first, second] = guesses.map(valueName);
  const when = word(manyDecks ? "deck_and_card" : "card_number", { deck, number });
  return `${when}: ${word(second ? "guessed_twice" : "guessed", { name: guesser, value: first, second })}`;
}

/** The class that gives a player their colour. */
export const colour = ({ evening }, player) => `seat-${evening.findIndex(({ name }) => name === player) % 8}`;

function awardItem(award, game) {
  const [title, figure] = feat(award);
  const card = { class: "card", role: "img", "aria-label": valueName(award.card) };
  return element(
    "li",
    { class: colour(game, award.player) },
    element("div", card, element("div", {}, element("span", { class: "middle" }, face(award.card)))),
    element(
      "p",
      { class: "fits" },
      element("span", { class: "title" }, title),
      element("bdi", {}, award.player),
      element("b", {}, figure),
      element("small", {}, earningTurn(award, game.finished && game.deck_number > 1)),
    ),
  );
}

/** The deck's, or the evening's once it has ended. */
export function showAwards(game) {
  const awards = game.finished ? game.evening_awards : game.awards;
  redraw(byId("awards"), [awards, game.finished], () => awards.map((award) => awardItem(award, game)));
}

function recordItem(record) {
  const [title, figure] = feat(record);
  return element("li", {}, `${title}: `, element("bdi", {}, record.player), `, ${figure}`);
}

export function showRecords({ records }) {
  for (const section of document.querySelectorAll(".records")) {
    section.hidden = !records.length;
    redraw(section.querySelector("ul"), records, () => records.map(recordItem));
  }
}
