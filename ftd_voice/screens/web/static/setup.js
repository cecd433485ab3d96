// The form for a new game. It belongs to this page alone until it is sent, so updates never touch what is typed.

import { byId, element, setText } from "./dom.js";
import { ask, explained, onSubmit } from "./taps.js";
import { word } from "./words.js";

const VALUES = ["language", "preset", "first_sips", "second_sips", "misses", "cap"];
const VARIANTS = ["points", "sprint", "blind", "real_deck"];
const SWITCHES = [...VARIANTS, "kind_dealer"]; // a kind dealer is only a number of misses
const FEWEST_SEATS = 3;
const TYPING_MS = 400;

const form = byId("setup");
const fields = form.elements;
const seats = byId("seats");
let catalogue;
let state;
let changed;
let open = false;
let presetChosen = false; // until then, the preset follows the language
let filledFrom;
let typing;

function choice(type, name, value, ...text) {
  return element("label", {}, element("input", { type, name, value }), element("span", {}, ...text));
}

const described = (key) => [
  element("b", { "data-word": key }),
  element("small", { "data-word": `${key}_note` }),
];

/** Builds the choices from what the program offers. `onChange` is called when the form opens, closes or changes language. */
export function buildSetup(offered, onChange) {
  if (catalogue) return;
  [catalogue, changed] = [offered, onChange];
  const languages = Object.entries(catalogue.languages);
  byId("languages").append(
    ...languages.map(([code, { name }]) =>
      choice("radio", "language", code, element("b", { lang: code }, name)),
    ),
  );
  byId("presets").append(
    ...Object.keys(catalogue.presets).map((name) =>
      choice("radio", "preset", name, ...described(`preset_${name}`)),
    ),
  );
  byId("switches").append(...SWITCHES.map((name) => choice("checkbox", name, "on", ...described(name))));
}

const seatInputs = () => [...seats.querySelectorAll("input")];
const names = () => seatInputs().map((input) => input.value);

function addSeat(name = "") {
  const input = element("input", {
    name: "player",
    maxlength: 200, // room for a pasted list, within the size limit of a message
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  input.value = name;
  seats.append(element("li", {}, input));
}

/** Keeps one empty seat at the end, as long as the table has room. */
export function offerSeat() {
  const full = () => seatInputs().length < FEWEST_SEATS || seatInputs().at(-1).value.trim();
  while (full() && seatInputs().length < catalogue.max_players) addSeat();
  labelSeats();
}

function labelSeats() {
  seatInputs().forEach((input, index) => {
    input.placeholder = word("seat", { n: index + 1 });
    input.setAttribute("aria-label", input.placeholder);
  });
}

function fillFigures(rules) {
  fields.ace.value = rules.ace_high ? "high" : "low";
  [fields.first_sips.value, fields.second_sips.value] = rules.sips;
}

function fillMisses(misses) {
  fields.misses.value = misses;
  fields.kind_dealer.checked = Number(misses) === catalogue.kind_misses;
}

function choosePreset(name) {
  fields.preset.value = name;
  fillFigures(catalogue.presets[name]);
}

/** Points out a name that sounds like a value, once the typing stops. */
function checkNames() {
  clearTimeout(typing);
  typing = setTimeout(async () => {
    const remark = await ask({ type: "check_names", language: fields.language.value, players: names() });
    setText(byId("name-remark"), remark?.word === "sounds_like" ? explained(remark) : "");
  }, TYPING_MS);
}

/** Starts from the game or the program's offer. What was typed stays for as long as those do. */
function fill({ language, game, offer }) {
  const usual = catalogue.presets[catalogue.languages[language].preset];
  const { players, rules } = game ?? offer ?? { players: [], rules: usual };
  const source = JSON.stringify([language, players, rules]);
  if (source === filledFrom) return;
  filledFrom = source;
  seats.replaceChildren();
  players.forEach((name) => addSeat(name));
  fields.language.value = language;
  fields.preset.value = rules.preset;
  presetChosen = ["preset", "ace_high", "sips"].some((name) => String(rules[name]) !== String(usual[name]));
  fillFigures(rules);
  for (const name of VARIANTS) fields[name].checked = rules[name];
  fillMisses(rules.misses);
  fields.cap.value = rules.cap ?? "";
  setText(form.querySelector(".error"), "");
  checkNames();
}

export function openSetup() {
  fill(state);
  open = true;
  changed();
  form.querySelector("h2").focus();
}

function close() {
  open = false;
  changed();
  byId("news").focus({ preventScroll: true });
}

/** Shows the form if it was asked for or there is no game. Returns the language chosen in it, or null if it is hidden. */
export function showSetup(shown) {
  state = shown;
  if (!state.game && form.hidden) fill(state);
  form.hidden = Boolean(state.game) && !open;
  byId("cancel-setup").hidden = !state.game;
  byId("replaces").hidden = !state.game || state.game.over;
  return form.hidden ? null : fields.language.value;
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "player") offerSeat();
  if (target.name === "player" || target.name === "language") checkNames();
  if (target.name === "misses") fillMisses(target.value);
  if (["ace", "first_sips", "second_sips"].includes(target.name)) presetChosen = true;
  if (target.name === "kind_dealer") {
    fillMisses(target.checked ? catalogue.kind_misses : catalogue.presets[fields.preset.value].misses);
  }
  if (target.name === "preset") {
    presetChosen = true;
    choosePreset(target.value);
  }
  if (target.name === "language") {
    if (!presetChosen) choosePreset(catalogue.languages[target.value].preset);
    changed();
  }
});

// Enter after a name goes on to the next seat. In an empty seat it starts the game.
seats.addEventListener("keydown", (event) => {
  const next = event.target.parentElement.nextElementSibling?.firstElementChild;
  if (event.key !== "Enter" || !event.target.value.trim() || !next) return;
  event.preventDefault();
  next.focus();
});

byId("cancel-setup").addEventListener("click", close);

onSubmit(
  form,
  () => ({
    type: "new_game",
    players: names(),
    ace_high: fields.ace.value === "high",
    ...Object.fromEntries(VALUES.map((name) => [name, fields[name].value])),
    ...Object.fromEntries(VARIANTS.map((name) => [name, fields[name].checked])),
  }),
  close,
);
