// One player's sheet, from the menu. Each button keeps its place and its meaning, and closes the sheet.

import { byId, element, redraw, setText } from "./dom.js";
import { closeSheet, closeSheets, openSheet } from "./sheets.js";
import { onSubmit, send, tap } from "./taps.js";

const sheet = byId("player");
let game;
let hears;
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
  "come-back": [() => away() || !present(), () => send({ type: "join", name })],
  "go-dry": [() => present() && !dry() && !game.rules.points, () => send({ type: "dry", name, dry: true })],
  "drink-again": [() => present() && dry(), () => send({ type: "dry", name, dry: false })],
  "warm-up": [() => present() && hears, () => (tap({ kind: "warm_up", name }), closeSheets())],
};

/** Each form's id is the type of its message. */
const FORMS = ["penalty", "reseat", "rename", "pronounce"].map(byId);

function showActions() {
  for (const [id, [usable]] of Object.entries(ACTIONS)) byId(id).disabled = !usable();
  for (const form of FORMS) form.querySelector("button").disabled = !present();
  const others = game.players.filter((player) => player !== name);
  const before = game.players.at(game.players.indexOf(name) - 1);
  const option = (value) => element("option", { value, ...(value === before && { selected: "" }) }, value);
  redraw(byId("reseat").elements.after, [others, before], () => others.map(option));
}

export function showPlayer(state) {
  [game, hears] = [state.game, ["listening", "speaking"].includes(state.ear)];
  if (sheet.open) showActions();
}

export function openPlayer(chosen) {
  name = chosen;
  setText(byId("player-name"), name);
  showActions();
  openSheet(sheet);
}

for (const [id, [, act]] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => {
    act();
    closeSheet(sheet);
  });
}
for (const form of FORMS) {
  const message = () => ({ type: form.id, name, ...Object.fromEntries(new FormData(form)) });
  // A penalty is read back, and Yes and No are beneath the menu.
  onSubmit(form, message, form.id === "penalty" ? closeSheets : () => closeSheet(sheet));
}
