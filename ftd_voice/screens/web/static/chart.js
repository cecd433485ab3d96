// Each player's running total over the deck, drawn at the size it is shown at so that its text stays sharp.

import { byId, shape, times } from "./dom.js";
import { me } from "./seat.js";
import { scoreText, word } from "./words.js";

const CARDS_PER_TICK = 13;
const MOST_NAMED = 8; // the number of colours
const chart = byId("chart");
let shown = null;

function runningTotal({ history, penalties }, name) {
  const cost = (turn) => (turn.to === name ? turn.amount : 0) + (turn.social.includes(name) ? 1 : 0);
  const costs = [0, ...history.map(cost)];
  for (const { player, amount, after } of penalties) if (player === name) costs[after] += amount;
  let total = 0;
  return costs.map((each) => (total += each));
}

/** The smallest of 1, 2, 5, 10, 20 and so on that covers `most` in five steps. */
function tickStep(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 5)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step * 5 >= most);
}

/** Moves heights, given from the top down, at least `gap` apart without passing `bottom`. */
function spread(heights, gap, bottom) {
  let previous = -Infinity;
  return heights.map((y, index) => {
    previous = Math.min(Math.max(y, previous + gap), bottom - gap * (heights.length - 1 - index));
    return previous;
  });
}

function shortened(name, letters) {
  const all = [...name];
  return all.length > letters ? `${all.slice(0, letters - 1).join("")}…` : name;
}

/** The lines that get a name, from the top down: as many as there is room for, with this phone's owner among them. */
function leaders(ranked, room) {
  const mine = ranked.slice(room).filter(({ name }) => name === me());
  return [...ranked.slice(0, room - mine.length), ...mine];
}

function draw() {
  const { width, height } = chart.getBoundingClientRect();
  if (!shown || !width) return;
  const { totals, history } = shown;
  const em = parseFloat(getComputedStyle(chart).fontSize);
  const letters = Math.min(
    Math.floor(width / em / 2.8),
    14,
    Math.max(...totals.map(({ name }) => name.length)),
  );
  const [left, right, top, bottom] = [2.5 * em, width - (letters * 0.72 + 1) * em, em, height - 1.8 * em];
  const most = Math.max(1, ...totals.flatMap(({ name }) => runningTotal(shown, name)));
  const step = tickStep(most);
  const steps = Math.ceil(most / step);
  const x = (card) => left + ((right - left) * card) / history.length;
  const y = (total) => bottom - ((bottom - top) * total) / (steps * step);

  const levels = times(steps + 1, (index) => index * step).flatMap((total) => [
    shape("line", { x1: left, x2: right, y1: y(total), y2: y(total) }),
    shape("text", { x: left - em / 2, y: y(total), "text-anchor": "end" }, String(total)),
  ]);
  const cards = times(Math.floor(history.length / CARDS_PER_TICK) + 1, (index) => index * CARDS_PER_TICK).map(
    (card) => shape("text", { x: x(card), y: bottom + 1.1 * em, "text-anchor": "middle" }, String(card)),
  );
  const ranked = totals.map((total, seat) => ({ ...total, seat })).sort((a, b) => b.amount - a.amount);
  const gap = 1.3 * em;
  const room = Math.min(MOST_NAMED, Math.floor((bottom - top) / gap) + 1);
  const named = leaders(ranked, room);
  const labelHeights = spread(
    named.map((total) => y(total.amount)),
    gap,
    bottom,
  );
  const curve = (name) => {
    const points = runningTotal(shown, name).map((total, card) => `${x(card)},${y(total)}`);
    return shape("polyline", { points: points.join(" ") });
  };
  const others = ranked.filter((total) => !named.includes(total)).map(({ name }) => curve(name));
  const lines = named.map(({ name, seat }, place) =>
    shape(
      "g",
      { class: `seat-${seat % 8}` },
      curve(name),
      shape("text", { x: right + 0.6 * em, y: labelHeights[place] }, shortened(name, letters)),
    ),
  );
  chart.replaceChildren(...levels, ...cards, ...others, ...lines.reverse());
}

export function showChart(game) {
  const same = JSON.stringify([shown?.totals, shown?.history]) === JSON.stringify([game.totals, game.history]);
  shown = game;
  const ends = game.totals.map(({ name, score }) => `${name}: ${scoreText(game.rules, name, score)}`);
  chart.setAttribute("aria-label", `${word("chart")}. ${ends.join(", ")}`);
  if (!same) draw();
}

new ResizeObserver(draw).observe(chart.parentElement);
