// Turns presses into moves. A press counts only for what the page had shown long enough to be read.

import { byId, element, setText, showText } from "./dom.js";
import { valueName, word } from "./words.js";

const READING_MS = 800;
const REFUSAL_MS = 4000;
const RESTING = '[aria-disabled="true"]';

let connection;
let showing = null;
let press = null; // the finger or key that is down
let refusalTimer;
const restTimers = new WeakMap();

export function sendThrough(opened) {
  connection = opened;
}

/** Ignores presses in `node` for as long as it takes to see that it has changed, also one that has begun. */
export function rest(node) {
  node.setAttribute("aria-disabled", "true");
  if (press && node.contains(press.target)) press.early = true;
  clearTimeout(restTimers.get(node));
  restTimers.set(
    node,
    setTimeout(() => node.removeAttribute("aria-disabled"), READING_MS),
  );
}

/** Rests the buttons whose meaning goes with the prompt. */
const restMoves = () => ["board", "answers", "undo", "for-other"].map(byId).forEach(rest);

/** Notes the prompt that is on show, and says whether it is a new one. */
export function showingPrompt({ run, prompt }) {
  const changed = showing?.run !== run || showing.prompt !== prompt;
  showing = { run, prompt };
  if (changed) restMoves();
  return changed;
}

function pressed(event) {
  const button = event.target.closest("button");
  if (event.repeat && button && event.key === "Enter") event.preventDefault();
  if (!event.repeat) press = { target: event.target, early: Boolean(event.target.closest(RESTING)) };
}

function clicked(event) {
  const early = press?.early && event.target.closest("button, label")?.contains(press.target);
  press = null;
  if (!early && !event.target.closest(RESTING)) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", pressed, true);
addEventListener("keydown", pressed, true);
addEventListener("click", clicked, true);

/** Resolves to the program's refusal, or to null. */
export const ask = (message) => connection.send({ ...showing, ...message });

export function explained(refusal) {
  const { field, rank, seat, ...slots } = refusal.slots ?? {};
  const why = word(refusal.word, { ...slots, field: field && word(field), value: rank && valueName(rank) });
  return seat ? `${word("seat", { n: seat })}: ${why}` : why;
}

/** As `ask`, for a button: if it comes to nothing, the page says so for a moment. */
export async function send(message) {
  const refusal = await ask(message);
  clearTimeout(refusalTimer);
  showText(byId("refusal"), refusal ? word("not_played") : "");
  refusalTimer = setTimeout(() => showText(byId("refusal"), ""), REFUSAL_MS);
  return refusal;
}

export const tap = (intent) => send({ type: "tap", ...intent });

/** Makes `button` send `intent`. */
export function onTap(button, intent) {
  button.addEventListener("click", () => {
    tap(intent);
    rest(button);
  });
  return button;
}

export const tapButton = (label, intent, attributes = {}) =>
  onTap(element("button", { type: "button", ...attributes }, label), intent);

/** Sends what `message()` resolves to on submit, if anything. A refusal is shown in the form, which keeps what was typed. */
export function onSubmit(form, message, accepted) {
  const error = form.querySelector(".error");
  let waiting = false;
  for (const name of ["input", "reset"]) form.addEventListener(name, () => setText(error, ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (waiting) return;
    waiting = true;
    const sent = await message();
    const refusal = sent && (await ask(sent));
    waiting = false;
    if (!sent) return;
    error.textContent = refusal ? explained(refusal) : "";
    if (!refusal) return accepted(sent);
    error.scrollIntoView({ block: "nearest" });
    form.querySelectorAll("[name=player]")[refusal.slots?.seat - 1]?.focus();
  });
}
