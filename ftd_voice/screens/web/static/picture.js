// The evening as one picture. It is painted here from the last state, so it needs no contact with the program.

import { element } from "./dom.js";
import { colour, earningTurn, feat } from "./honours.js";
import { face, scoreText, word } from "./words.js";

const WIDTH = 1080;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
const HEAD_HEIGHT = 330;
const AWARD_HEIGHT = 240;
const HEADING_HEIGHT = 96;
const TOTAL_HEIGHT = 74;
const RECORD_HEIGHT = 48;
const SMALLEST_TYPE = 0.6; // of its size, before a text is cut short

const style = (name, node = document.documentElement) => getComputedStyle(node).getPropertyValue(name);

function seatColour(game, player) {
  const probe = document.body.appendChild(element("i", { class: colour(game, player) }));
  const found = style("--seat", probe);
  probe.remove();
  return found;
}

/** Writes one line within `width`: in smaller type if it must, and then cut short. */
function write(pen, text, x, y, { size, weight = 400, fill = style("--text"), width = INNER, align = "left" }) {
  const setSize = (px) => (pen.font = `${weight} ${px}px ${style("font-family")}`);
  setSize(size);
  setSize(Math.floor(size * Math.max(SMALLEST_TYPE, Math.min(1, width / pen.measureText(text).width))));
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  let shown = text;
  while (pen.measureText(shown).width > width && letters.pop()) shown = `${letters.join("")}…`;
  Object.assign(pen, { fillStyle: fill, textAlign: align });
  pen.fillText(shown, x, y);
}

function box(pen, fill, ...shape) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fill();
}

/** A card around its middle. Without a rank it is face down. */
function playingCard(pen, rank, x, y, degrees) {
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  Object.assign(pen, { shadowColor: "#0008", shadowBlur: 24, shadowOffsetY: 8 });
  box(pen, style("--paper"), -62, -86, 124, 172, 14);
  pen.shadowColor = "transparent";
  if (rank) {
    const ink = { weight: 800, fill: style("--red"), width: 104 };
    write(pen, face(rank), 0, 26, { ...ink, size: 74, align: "center" });
    write(pen, face(rank), -52, -56, { ...ink, size: 24 });
    pen.rotate(Math.PI);
    write(pen, face(rank), -52, -56, { ...ink, size: 24 });
  } else {
    box(pen, style("--red"), -54, -78, 108, 156, 8);
    pen.rotate(Math.PI / 4);
    box(pen, style("--paper"), -18, -18, 36, 36, 4);
  }
  pen.restore();
}

function paintFelt(pen, { height }) {
  const light = pen.createRadialGradient(WIDTH / 2, height / 4, 0, WIDTH / 2, height / 4, height);
  light.addColorStop(0, "#155a44");
  light.addColorStop(1, style("--night"));
  box(pen, light, 0, 0, WIDTH, height, 0);
  Object.assign(pen, { strokeStyle: style("--gold"), lineWidth: 3 });
  pen.beginPath();
  pen.roundRect(24, 24, WIDTH - 48, height - 48, 28);
  pen.stroke();
}

function paintHead(pen, game, day) {
  const width = INNER - 290;
  const date = day.toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
  const decks = game.deck_number - (game.history.length ? 0 : 1);
  const played = `${word("n_decks", { n: decks })} · ${word("n_cards", { n: game.evening_cards })}`;
  for (const turn of [-1, 0, 1]) playingCard(pen, null, WIDTH - 205 + 52 * turn, 178 + 12 * turn * turn, 16 * turn);
  write(pen, "FUCK THE", MARGIN, 120, { size: 46, weight: 700, width });
  write(pen, "DEALER", MARGIN, 222, { size: 112, weight: 900, fill: style("--gold"), width });
  write(pen, `${date} · ${played}`, MARGIN, 280, { size: 30, fill: style("--soft"), width });
}

function paintAward(pen, game, award, top, place) {
  const [title, figure] = feat(award);
  const [x, width] = [MARGIN + 200, INNER - 230];
  box(pen, style("--panel"), MARGIN, top, INNER, AWARD_HEIGHT - 20, 22);
  playingCard(pen, award.card, MARGIN + 100, top + 110, place % 2 ? 4 : -4);
  write(pen, title.toUpperCase(), x, top + 48, { size: 28, weight: 800, fill: style("--gold"), width });
  write(pen, award.player, x, top + 114, { size: 64, weight: 900, fill: seatColour(game, award.player), width });
  write(pen, figure, x, top + 158, { size: 31, weight: 700, width });
  write(pen, earningTurn(award, game.deck_number > 1), x, top + 197, { size: 26, fill: style("--soft"), width });
}

function paintHeading(pen, key, top) {
  write(pen, word(key).toUpperCase(), MARGIN, top + 66, { size: 28, weight: 800, fill: style("--gold") });
}

/** In seating order: drinking much is no feat. */
function paintTotal(pen, game, { name, score }, top) {
  box(pen, style("--panel"), MARGIN, top, INNER, TOTAL_HEIGHT - 10, 16);
  box(pen, seatColour(game, name), MARGIN + 22, top + 14, 10, 36, 5);
  write(pen, name, MARGIN + 52, top + 45, { size: 36, weight: 800, width: 400 });
  write(pen, scoreText(game.rules, name, score), WIDTH - MARGIN - 26, top + 44, { size: 32, width: 440, align: "right" });
}

function paintRecord(pen, record, top) {
  const [title, figure] = feat(record);
  write(pen, title, MARGIN, top + 26, { size: 27, fill: style("--soft"), width: 290 });
  write(pen, `${record.player}, ${figure}`, MARGIN + 310, top + 26, { size: 27, weight: 700, width: INNER - 310 });
}

/** The picture's bands from the top down, each as its height and what paints it. */
function bands(pen, game, day) {
  const heading = (key) => [HEADING_HEIGHT, (top) => paintHeading(pen, key, top)];
  const records = game.records.map((record) => [RECORD_HEIGHT, (top) => paintRecord(pen, record, top)]);
  return [
    [HEAD_HEIGHT, () => paintHead(pen, game, day)],
    ...game.evening_awards.map((award, place) => [AWARD_HEIGHT, (top) => paintAward(pen, game, award, top, place)]),
    heading("evening"),
    ...game.evening.map((total) => [TOTAL_HEIGHT, (top) => paintTotal(pen, game, total, top)]),
    ...(records.length ? [heading("records"), ...records] : []),
  ];
}

/** Resolves to a PNG. */
export function paintEvening(game, day) {
  const canvas = element("canvas", { width: WIDTH });
  const pen = canvas.getContext("2d");
  const all = bands(pen, game, day);
  canvas.height = all.reduce((sum, [height]) => sum + height, MARGIN);
  paintFelt(pen, canvas);
  let top = 0;
  for (const [height, paint] of all) {
    paint(top);
    top += height;
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
