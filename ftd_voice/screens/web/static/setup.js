// The form for a new game. The program keeps it, so every page that opens it sees the same.

import { byId, choice, described, element, setText } from "./dom.js";
import { edit, editsSent, fill } from "./fields.js";
import { showRows } from "./rows.js";
import { closeSheets, confirmed } from "./sheets.js";
import { ask, explained, onSubmit, rest } from "./taps.js";
import { word } from "./words.js";

const VARIANTS = ["points", "sprint", "blind", "real_deck", "kind_dealer"];
const HOUSE_RULES = ["peek", "social", "draw_dealer"];
const TYPING_MS = 400;

const form = byId("setup");
const fields = form.elements;
let catalogue;
let state;
let changed;
let namesChecked;
let typing;

/** Builds the choices from what the program offers. `onChange` is called when the form opens or closes. */
export function buildSetup(offered, onChange) {
  if (catalogue) return;
  [catalogue, changed] = [offered, onChange];
  const languages = Object.entries(catalogue.languages);
  byId("languages").append(
    ...languages.map(([code, { name }]) => choice("radio", "language", code, element("b", { lang: code }, name))),
  );
  const presets = Object.keys(catalogue.suggested_caps);
  byId("presets").append(...presets.map((name) => choice("radio", "preset", name, ...described(`preset_${name}`))));
  const tick = (name) => choice("checkbox", name, "on", ...described(name));
  byId("switches").append(...VARIANTS.map(tick));
  byId("house-rules").append(...HOUSE_RULES.map(tick));
  byId("evening-choice").append(tick("new_evening"));
  for (const [name, values] of Object.entries({ style: catalogue.styles, pace: catalogue.paces })) {
    const radio = (value) => choice("radio", name, value, element("b", { "data-word": `${name}_${value}` }));
    for (const group of document.querySelectorAll(`[data-choices=${name}]`)) group.append(...values.map(radio));
  }
}

const send = (message) =>
  edit(message, (refusal) => {
    setText(form.querySelector(".error"), explained(refusal));
    changed();
  });

const choose = (field, value) => send({ type: "choose", field, value });

/** Points out a name that sounds like a value, once the typing stops. */
function checkNames({ rows, choices }) {
  const names = JSON.stringify([rows.map((row) => row.text), choices.language, document.documentElement.lang]);
  if (names === namesChecked) return;
  namesChecked = names;
  clearTimeout(typing);
  typing = setTimeout(async () => {
    const remark = await ask({ type: "check_names" });
    setText(byId("name-remark"), remark?.word === "sounds_like" ? explained(remark) : "");
  }, TYPING_MS);
}

const suggestedCap = () => catalogue.suggested_caps[state.form.choices.preset];

/** The form is a step in the browser's history, so that Back closes it and does not leave the game. */
export const setupAskedFor = () => history.state === "setup";

export function openSetup() {
  closeSheets();
  if (!setupAskedFor()) history.pushState("setup", "");
  setText(form.querySelector(".error"), "");
  changed();
  form.querySelector("h2").focus();
}

export function closeSetup() {
  if (!setupAskedFor()) return;
  history.replaceState(null, ""); // at once, so that a second call cannot go back out of the page
  history.back();
}

export function showSetup(shown) {
  state = shown;
  const { choices } = state.form;
  for (const input of fields) {
    if (input.name in choices) fill(input, input === fields.ace_high ? String(choices.ace_high) : choices[input.name]);
  }
  showRows(state, send);
  checkNames(state.form);
  form.classList.toggle("points", choices.points);
  fields.social.disabled = choices.points;
  fields.peek.disabled = choices.real_deck;
  byId("suggested-cap").hidden = !suggestedCap() || choices.cap.trim() !== "";
  setText(byId("suggested-cap"), word("use_cap", { n: suggestedCap() }));
  byId("evening-choice").hidden = !state.game;
  byId("cancel-setup").hidden = !setupAskedFor();
  byId("replaces").hidden = !state.game || state.game.over;
}

form.addEventListener("input", ({ target }) => {
  if (!(target.name in state.form.choices)) return;
  if (target === fields.ace_high) choose(target.name, target.value === "true");
  else choose(target.name, target.type === "checkbox" ? target.checked : target.value);
});

async function message() {
  await editsSent();
  const { game, form: sent } = state;
  const played = game && !game.rules_open;
  const forgets = sent.choices.new_evening && (played || game?.deck_number > 1);
  const question = word(forgets ? "confirm_new_evening" : game?.over ? "confirm_rematch" : "confirm_new_game");
  if ((played || forgets) && !(await confirmed(question, word("start")))) return null;
  return { type: "new_game" };
}

byId("suggested-cap").addEventListener("click", () => choose("cap", String(suggestedCap())));
byId("cancel-setup").addEventListener("click", closeSetup);
byId("lobby-setup").addEventListener("click", openSetup);
addEventListener("popstate", () => {
  changed?.();
  byId("news").focus({ preventScroll: true });
});
onSubmit(form, message, () => {
  rest(form);
  closeSetup();
});
