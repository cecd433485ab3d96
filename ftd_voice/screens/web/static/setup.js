// The form for a new game. It belongs to this page alone until it is sent, and what is typed outlasts a reload.

import { byId, choice, described, element, setText } from "./dom.js";
import { admit, dismiss, fillSeats, limitSeats, readSeats } from "./seats.js";
import { closeSheets, confirmed } from "./sheets.js";
import { remembered } from "./storage.js";
import { ask, explained, onSubmit, rest } from "./taps.js";
import { word } from "./words.js";

const VALUES = ["language", "preset", "first_sips", "second_sips", "misses", "cap", "style", "pace"];
const VARIANTS = ["points", "sprint", "blind", "real_deck"];
const HOUSE_RULES = ["social", "draw_dealer"];
const TICKS = [...VARIANTS, ...HOUSE_RULES];
const TYPING_MS = 400;

const form = byId("setup");
const fields = form.elements;
const draft = remembered("sessionStorage", "draft");
let typed = draft.get();
let catalogue;
let state;
let changed;
let presetChosen = false; // until then, the preset follows the language
let filledFrom;
let admitted = []; // the names that phones had taken when the form last looked
let sent = false;
let typing;

/** Builds the choices from what the program offers. `onChange` is called when the form opens, closes or is edited. */
export function buildSetup(offered, onChange) {
  if (catalogue) return;
  [catalogue, changed] = [offered, onChange];
  limitSeats(catalogue.max_players);
  const languages = Object.entries(catalogue.languages);
  byId("languages").append(
    ...languages.map(([code, { name }]) => choice("radio", "language", code, element("b", { lang: code }, name))),
  );
  byId("presets").append(
    ...Object.keys(catalogue.presets).map((name) => choice("radio", "preset", name, ...described(`preset_${name}`))),
  );
  const tick = (name) => choice("checkbox", name, "on", ...described(name));
  byId("switches").append(...[...VARIANTS, "kind_dealer"].map(tick)); // a kind dealer is only a number of misses
  byId("house-rules").append(...HOUSE_RULES.map(tick));
  for (const [name, values] of Object.entries({ style: catalogue.styles, pace: catalogue.paces })) {
    const radio = (value) => choice("radio", name, value, element("b", { "data-word": `${name}_${value}` }));
    for (const group of document.querySelectorAll(`[data-choices=${name}]`)) group.append(...values.map(radio));
  }
}

const entries = () => ({
  seats: readSeats(),
  ace_high: fields.ace.value === "high",
  ...Object.fromEntries(VALUES.map((name) => [name, fields[name].value])),
  ...Object.fromEntries(TICKS.map((name) => [name, fields[name].checked])),
});

function enter(values) {
  fillSeats(values.seats);
  fields.ace.value = values.ace_high ? "high" : "low";
  for (const name of VALUES) fields[name].value = values[name] ?? "";
  for (const name of TICKS) fields[name].checked = values[name];
  fillMisses(values.misses);
}

function fillMisses(misses) {
  fields.misses.value = misses;
  fields.kind_dealer.checked = Number(misses) === catalogue.kind_misses;
}

function choosePreset(name) {
  const rules = catalogue.presets[name];
  fields.preset.value = name;
  fields.ace.value = rules.ace_high ? "high" : "low";
  [fields.first_sips.value, fields.second_sips.value] = rules.sips;
}

/** Points out a name that sounds like a value, once the typing stops. With `listed`, guests may take the names. */
function checkNames(listed) {
  clearTimeout(typing);
  typing = setTimeout(async () => {
    const players = readSeats().map((seat) => seat.name);
    const remark = await ask({ type: "check_names", language: fields.language.value, players, listed });
    setText(byId("name-remark"), remark?.word === "sounds_like" ? explained(remark) : "");
  }, TYPING_MS);
}

/** Starts from the game or the program's offer, unless something has been typed. */
function fill({ language, game, offer, names }) {
  const usual = catalogue.presets[catalogue.languages[language].preset];
  const rules = game?.next_rules ?? offer?.rules ?? usual;
  const manner = game?.manner ?? offer?.manner ?? catalogue.manner;
  const players = game?.players ?? names;
  const source = typed ? "typed" : JSON.stringify([language, players, rules, manner]);
  if (source === filledFrom) return;
  filledFrom = source;
  const seats = players.map((name) => ({ name, dry: rules.dry.includes(name) }));
  const [first_sips, second_sips] = rules.sips;
  enter(typed?.entries ?? { ...rules, ...manner, language, seats, first_sips, second_sips });
  const unusual = ["preset", "ace_high", "sips", "cap"].some((name) => `${rules[name]}` !== `${usual[name]}`);
  presetChosen = typed?.presetChosen ?? unusual;
  admitted = typed?.admitted ?? phoneNames();
  setText(form.querySelector(".error"), "");
  checkNames(false);
}

function keepDraft() {
  filledFrom = "typed";
  typed = { starts: state.starts, entries: entries(), presetChosen, admitted };
  draft.set(typed);
}

/** What was typed goes when a game starts, unless someone else starts it while this form is `open`. */
export function ageDraft({ starts }, open) {
  if (!typed || typed.starts === starts || (open && !sent)) return;
  [typed, sent] = [null, false];
  draft.set(null);
}

const phoneNames = () => state.seats.map((seat) => seat.name).filter(Boolean);

function followPhones() {
  const names = phoneNames();
  if (`${names}` === `${admitted}`) return;
  dismiss(admitted.filter((name) => !state.names.includes(name)));
  admit(names.filter((name) => !admitted.includes(name)));
  admitted = names;
  if (typed) keepDraft();
}

/** The form is a step in the browser's history, so that Back closes it and does not leave the game. */
export const setupAskedFor = () => history.state === "setup";

export function openSetup() {
  closeSheets();
  if (!setupAskedFor()) history.pushState("setup", "");
  changed();
  form.querySelector("h2").focus();
}

function close() {
  if (setupAskedFor()) history.back();
}

/** Fills the form, and returns the language and the unit that are chosen in it. */
export function showSetup(shown) {
  state = shown;
  fill(state);
  followPhones();
  const points = fields.points.checked;
  form.classList.toggle("points", points);
  fields.social.disabled = points;
  byId("cancel-setup").hidden = !setupAskedFor();
  byId("replaces").hidden = !state.game || state.game.over;
  return [fields.language.value, points];
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "player" || target.name === "language") checkNames(true);
  if (target.name === "misses") fillMisses(target.value);
  if (["preset", "ace", "first_sips", "second_sips", "cap"].includes(target.name)) presetChosen = true;
  if (target.name === "kind_dealer") {
    fillMisses(target.checked ? catalogue.kind_misses : catalogue.presets[fields.preset.value].misses);
  }
  if (target.name === "points" && target.checked) fields.social.checked = false;
  if (target.name === "preset") choosePreset(target.value);
  if (target.name === "language" && !presetChosen) choosePreset(catalogue.languages[target.value].preset);
  keepDraft();
  changed();
});

async function message() {
  const played = state.game && !state.game.rules_open;
  const question = state.game?.over ? word("confirm_rematch") : word("confirm_new_game");
  if (played && !(await confirmed(question, word("start")))) return null;
  return { type: "new_game", ...entries() };
}

byId("cancel-setup").addEventListener("click", close);
byId("lobby-setup").addEventListener("click", openSetup);
addEventListener("popstate", () => {
  changed?.();
  byId("news").focus({ preventScroll: true });
});
onSubmit(form, message, () => {
  sent = Boolean(typed); // the game may take seconds to start, or fail to
  rest(form);
  close();
});
