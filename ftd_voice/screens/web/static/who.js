// "Who are you?": the first thing that a guest sees, and later a sheet behind their name.

import { staysAwake } from "./awake.js";
import { button, byId, element, redraw, setText } from "./dom.js";
import { me } from "./seat.js";
import { closeSheet, openSheet } from "./sheets.js";
import { onSubmit, rest, send } from "./taps.js";
import { scoreText, word } from "./words.js";

const SLEEP_NOTE_MS = 8000;

const sheet = byId("seat");
const question = byId("who");
const form = byId("take-seat");

function seated() {
  form.reset();
  closeSheet(sheet);
  byId("sleeps").hidden = staysAwake();
  setTimeout(() => (byId("sleeps").hidden = true), SLEEP_NOTE_MS);
}

function nameButton(name, taken) {
  const made = button(element("bdi", {}, name), async () => (await send({ type: "seat", name })) || seated());
  made.classList.toggle("primary", name === me());
  if (taken) made.append(element("small", {}, word("has_phone")));
  return made;
}

function showChoices({ game, names: known, seated: phones }) {
  const names = game?.players ?? known;
  const taken = (name) => phones.filter((held) => held === name).length > (name === me() ? 1 : 0);
  const list = byId("seat-names");
  const moved = list.dataset.names !== JSON.stringify(names);
  list.dataset.names = JSON.stringify(names);
  redraw(list, [names, names.map(taken), me()], () => names.map((name) => nameButton(name, taken(name))));
  if (moved) rest(list);
  byId("or-pick").hidden = !names.length;
}

function showOwner(game) {
  const total = game?.totals.find(({ name }) => name === me());
  byId("open-seat").classList.toggle("empty", me() === null);
  setText(byId("seat-name"), me() ?? word("take_seat"));
  setText(byId("seat-total"), total ? scoreText(game.rules, me(), total.score) : "");
}

/** With `asking`, the question is on the page itself. */
export function showWho(state, asking) {
  const place = asking ? byId("lobby-who") : sheet;
  if (asking) closeSheet(sheet);
  if (question.parentElement !== place) place.append(question);
  byId("open-seat").hidden = asking;
  showOwner(state.game);
  showChoices(state);
  setText(form.querySelector("span"), word(me() ? "correct_name" : "your_name"));
  setText(form.querySelector("button"), word(me() ? "save" : "join_in"));
  byId("leave-seat").hidden = me() === null;
  for (const note of document.querySelectorAll(".sleeps")) note.hidden = me() === null || staysAwake();
}

byId("open-seat").addEventListener("click", () => {
  openSheet(sheet);
  form.elements.player.value = me() ?? "";
});
byId("leave-seat").addEventListener("click", async () => (await send({ type: "seat", name: null })) || closeSheet(sheet));
onSubmit(form, () => ({ type: "name", name: form.elements.player.value }), seated);
