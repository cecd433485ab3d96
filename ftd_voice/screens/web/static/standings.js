// Everyone's sips or points, the variants in force, and the summary when the deck is empty.

import { showChart } from "./chart.js";
import { byId, element, fitText, redraw, setText } from "./dom.js";
import { amount, word } from "./words.js";

const ONE_COLUMN = 10;

function role(game, name) {
  if (!game.players.includes(name)) return "gone";
  if (game.over) return "";
  return name === game.dealer ? "dealer" : name === game.guesser ? "guesser" : "";
}

function rows(game) {
  const seats = game.totals.map((total, seat) => ({ ...total, seat }));
  if (game.over) seats.sort((a, b) => b.amount - a.amount);
  return seats.map(({ name, amount, seat }) => {
    const plays = role(game, name);
    return element(
      "li",
      { class: `seat-${seat % 8} ${plays}` },
      element("bdi", {}, name),
      element("span", { class: "unseen" }, plays && word(plays)),
      element("b", {}, String(amount)),
    );
  });
}

function variants({ rules, sprinting }) {
  const tag = (text, style = "") => element("li", { class: style }, text);
  return [
    tag(word(rules.ace_high ? "ace_is_high" : "ace_is_low")),
    ...(rules.cap === null ? [] : [tag(word("cap_is", { n: rules.cap }))]),
    ...["blind", "real_deck"].filter((name) => rules[name]).map((name) => tag(word(name))),
    ...(rules.sprint ? [sprinting ? tag(word("sprint_now"), "now") : tag(word("sprint"))] : []),
  ];
}

function result({ totals, rules }) {
  const most = Math.max(...totals.map((total) => total.amount));
  const names = totals.filter((total) => total.amount === most).map((total) => total.name);
  const listed = new Intl.ListFormat(document.documentElement.lang).format(names);
  return word(rules.points ? "wins" : "drank_most", {
    n: names.length,
    names: listed,
    amount: amount(rules, most),
  });
}

export function showStandings(game) {
  setText(byId("unit"), word(game.rules.points ? "unit_points" : "unit_sips"));
  const columns = game.totals.length > ONE_COLUMN ? 2 : 1;
  const letters = Math.max(...game.totals.map(({ name }) => name.length));
  for (const [name, value] of Object.entries({
    columns,
    letters,
    rows: Math.ceil(game.totals.length / columns),
  })) {
    byId("totals").style.setProperty(`--${name}`, value);
  }
  redraw(byId("totals"), [game.totals, game.players, game.dealer, game.guesser, game.over], () => rows(game));
  redraw(byId("variants"), [game.rules, game.sprinting], () => variants(game));
  byId("summary").hidden = !game.over;
  if (!game.over) return;
  fitText(byId("result"), result(game));
  showChart(game);
}
