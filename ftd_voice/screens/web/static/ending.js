// The end of a deck or of the evening: the result, the awards, the chart, and the picture to save.

import { showChart } from "./chart.js";
import { byId, setText } from "./dom.js";
import { feat, showAwards } from "./honours.js";
import { paintEvening } from "./picture.js";
import { openSheet } from "./sheets.js";
import { amount, word } from "./words.js";

const SMALL_HOURS_MS = 6 * 3600 * 1000; // which belong to the evening before

const picture = byId("evening-picture");
const save = byId("save-picture");
let game;

/** Who won, or who drank most. Penalty points are named only where nobody has drunk. */
function result({ totals, rules }) {
  const unit = rules.points ? "points" : totals.some(({ score }) => score.sips) ? "sips" : "penalties";
  const most = Math.max(...totals.map(({ score }) => score[unit]));
  const names = totals.filter(({ score }) => score[unit] === most).map((total) => total.name);
  return word({ points: "wins", sips: "drank_most", penalties: "got_most" }[unit], {
    n: names.length,
    names: new Intl.ListFormat(document.documentElement.lang).format(names),
    amount: amount(unit, most).replace(" ", "\u00a0"),
  });
}

export function showEnding(shown, ended) {
  game = shown;
  for (const opener of document.querySelectorAll(".open-picture")) opener.hidden = !game.evening_cards;
  byId("summary").hidden = !ended;
  if (!ended) return;
  setText(byId("ended"), game.finished ? word("n_cards", { n: game.evening_cards }) : word("deck_empty"));
  setText(byId("result"), game.finished ? word("thanks") : result(game));
  showAwards(game);
  byId("chart").parentElement.hidden = game.finished; // it is one deck's
  if (!game.finished) showChart(game);
}

async function openPicture() {
  const day = new Date(Date.now() - SMALL_HOURS_MS);
  const painted = await paintEvening(game, day);
  URL.revokeObjectURL(picture.src);
  picture.src = save.href = URL.createObjectURL(painted);
  picture.alt = game.evening_awards.map((award) => `${feat(award)[0]}: ${award.player}`).join(". ");
  save.download = `fuck-the-dealer-${day.toLocaleDateString("sv")}.png`; // Sweden writes 2026-12-31
  openSheet(byId("picture"));
}

for (const opener of document.querySelectorAll(".open-picture")) opener.addEventListener("click", openPicture);
