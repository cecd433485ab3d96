// One player's sheet, from the menu. Each button keeps its place and its meaning, and closes the sheet.

import { byId, setText } from "./dom.js";
import { closeSheet, openSheet } from "./sheets.js";
import { onSubmit, send, tap } from "./taps.js";

const sheet = byId("player");
const pronounce = byId("pronounce");
let game;
let name;

const present = () => game.players.includes(name);
const away = () => game.away.includes(name);
const dry = () => game.next_rules.dry.includes(name);
const playing = () => present() && !away() && !game.over;

/** For each button: whether it can be used, and what it does. */
const ACTIONS = {
  skip: [() => name === game.guesser, () => tap({ kind: "skip", name })],
  "hand-deck": [() => playing() && name !== game.dealer, () => tap({ kind: "hand_deck", name })],
  "sit-out": [playing, () => tap({ kind: "skip", name, detail: "away" })],
  "come-back": [
    () => away() || !present(),
    () => (present() ? tap({ kind: "join", name, detail: "back" }) : send({ type: "join", name })),
  ],
  "go-dry": [() => present() && !dry() && !game.rules.points, () => send({ type: "dry", name, dry: true })],
  "drink-again": [() => present() && dry(), () => send({ type: "dry", name, dry: false })],
};

export function showPlayer(shown) {
  game = shown;
  for (const [id, [usable]] of Object.entries(ACTIONS)) byId(id).disabled = !usable();
  pronounce.querySelector("button").disabled = !present();
}

export function openPlayer(chosen) {
  name = chosen;
  setText(byId("player-name"), name);
  showPlayer(game);
  openSheet(sheet);
}

for (const [id, [, act]] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => {
    act();
    closeSheet(sheet);
  });
}
onSubmit(
  pronounce,
  () => ({ type: "pronounce", name, spoken_as: pronounce.elements.spoken_as.value }),
  () => closeSheet(sheet),
);
