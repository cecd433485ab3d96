// This phone's seat: the name that it has taken, which it keeps through sleep and restarts.

import { remembered } from "./storage.js";
import { ask } from "./taps.js";
import { isTv } from "./tv.js";

const TURN_BUZZ_MS = [120, 80, 120];

const kept = remembered("localStorage", "seat");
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

/** A program that has just started knows no phones, so each tells it the name that it had. */
async function tellAgain() {
  const name = kept.get()?.name;
  if (!name || telling) return;
  telling = true;
  const refusal = await ask({ type: "seat", name });
  telling = false;
  if (refusal && refusal.word !== "offline") kept.set({ name: null });
}

/** `own` is what the program tells this phone alone. It is the same in every tab, so they cannot disagree. */
export function followSeat(own) {
  if (isTv()) return;
  owner = own?.name ?? null;
  if (!own) tellAgain();
  else if (kept.get()?.name !== owner) kept.set({ name: owner });
}

export function showTurnOfMine(state) {
  const mine = Boolean(state.game) && isMyTurn(state.game);
  document.body.classList.toggle("seated", owner !== null);
  document.body.classList.toggle("my-turn", mine);
  const turn = mine ? turnKey(state) : null;
  if (turn && turn !== called) buzz(TURN_BUZZ_MS);
  called = turn;
}
