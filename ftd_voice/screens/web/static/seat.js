// This phone's seat: the name that it has taken, which it keeps through sleep and restarts.

import { button, byId, element, redraw, setText } from "./dom.js";
import { closeSheet, openSheet } from "./sheets.js";
import { remembered } from "./storage.js";
import { ask, onSubmit, rest, send } from "./taps.js";
import { isTv } from "./tv.js";
import { amount, word } from "./words.js";

const TURN_BUZZ_MS = [120, 80, 120];

const sheet = byId("seat");
const form = byId("take-seat");
const kept = remembered("localStorage", "seat");
const phone = kept.get()?.phone ?? crypto.getRandomValues(new Uint32Array(2)).join("");
let wanted = kept.get()?.name ?? null;
let telling = false;
let owner = null;
let called = null;

/** The name of this phone's owner as the table spells it, or null. */
export const me = () => owner;

/** Who the game waits for: the guesser, or a real dealer. */
export const answerer = (game) => (["verdict", "card"].includes(game.phase) ? game.dealer : game.guesser);

export const isMyTurn = (game) => owner !== null && !game.paused && answerer(game) === owner;

/** Changes with each turn, and within one when a real dealer's part begins or ends. */
export const turnKey = (state) => JSON.stringify([state.starts, state.game.cards_left, answerer(state.game)]);

export const buzz = (pattern) => navigator.vibrate?.(pattern);

function seated({ name }) {
  wanted = name;
  kept.set({ phone, name });
  closeSheet(sheet);
}

async function take(name) {
  if (!(await send({ type: "seat", phone, name }))) seated({ name });
}

function nameButton(name, taken) {
  const made = button(element("bdi", {}, name), () => take(name));
  made.classList.toggle("primary", name === owner);
  if (taken) made.append(element("small", {}, word("has_phone")));
  return made;
}

function showChoices(state) {
  const taken = state.seats.filter((seat) => seat.phone !== phone).map((seat) => seat.name);
  const names = state.names.filter((name) => state.game?.players.includes(name) ?? true);
  const list = byId("seat-names");
  const buttons = () => names.map((name) => nameButton(name, taken.includes(name)));
  if (redraw(list, [names, names.map((name) => taken.includes(name)), owner], buttons)) rest(list);
  byId("leave-seat").hidden = owner === null;
}

function showOwner(game) {
  const total = game?.totals.find(({ name }) => name === owner);
  byId("open-seat").classList.toggle("empty", owner === null);
  setText(byId("seat-name"), owner ?? word("take_seat"));
  setText(byId("seat-total"), total ? amount(game.rules, total.amount, owner) : "");
}

/** Finds this phone's seat in the state, and tells the program of it after a restart. */
export function followSeat(state) {
  const seat = state.seats.find((each) => each.phone === phone);
  if (!seat && wanted !== null && !telling && !isTv()) {
    telling = true;
    ask({ type: "seat", phone, name: wanted }).then((refusal) => {
      telling = false;
      if (refusal && refusal.word !== "offline") wanted = null;
    });
  }
  const name = isTv() ? null : (seat?.name ?? null);
  owner = state.game && !state.game.players.includes(name) ? null : name;
}

export function showSeat(state) {
  showOwner(state.game);
  showChoices(state);
  const mine = Boolean(state.game) && isMyTurn(state.game);
  document.body.classList.toggle("seated", owner !== null);
  document.body.classList.toggle("my-turn", mine);
  const turn = mine ? turnKey(state) : null;
  if (turn && turn !== called) buzz(TURN_BUZZ_MS);
  called = turn;
}

byId("open-seat").addEventListener("click", () => openSheet(sheet));
byId("leave-seat").addEventListener("click", () => take(null));
onSubmit(form, () => ({ type: "seat", phone, name: form.elements.player.value, joins: true }), seated);
