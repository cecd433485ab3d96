// Changes to the game being played: who is in it, the dealer's manner, the cap, and starting over.

import { button, byId, element, redraw, setText } from "./dom.js";
import { showRecords } from "./honours.js";
import { openPlayer, showPlayer } from "./player.js";
import { openSetup } from "./setup.js";
import { closeSheet, confirmed, openSheet } from "./sheets.js";
import { onSubmit, tap } from "./taps.js";
import { word } from "./words.js";

const menu = byId("menu");
const join = byId("join");
const setCap = byId("set-cap");
const manner = byId("manner");
let game;

async function remove(name) {
  if (await confirmed(word("confirm_leave", { name }), word("leave"))) tap({ kind: "leave", name });
}

function standing(name) {
  if (!game.players.includes(name)) return word("gone");
  return [game.away.includes(name) && word("away"), game.rules.dry.includes(name) && word("dry")]
    .filter(Boolean)
    .join(", ");
}

/** Those who have left keep their row, so that no other row moves into its place. */
function playerRow(name) {
  const more = button(element("bdi", {}, name), () => openPlayer(name));
  more.append(element("small", {}, standing(name)));
  const leave = button(word("leave"), () => remove(name));
  leave.setAttribute("aria-label", `${word("leave")}: ${name}`);
  leave.disabled = !game.players.includes(name);
  return element("li", {}, more, leave);
}

export function showMenu(state) {
  const changed = JSON.stringify(game?.manner) !== JSON.stringify(state.game.manner);
  game = state.game;
  const { names } = state;
  redraw(byId("roster"), [names, names.map(standing)], () => names.map(playerRow));
  if (changed) showManner();
  setCap.elements.cap.placeholder = game.next_rules.cap ?? "";
  setText(setCap.querySelector("span"), word(game.over ? "cap_next" : "cap_note"));
  showPlayer(state);
  showRecords(game);
  if (menu.open && document.activeElement === document.body) menu.querySelector(".close").focus({ preventScroll: true });
}

function showManner() {
  for (const radio of manner.querySelectorAll("input")) radio.checked = game.manner[radio.name] === radio.value;
}

export function openMenu() {
  byId("menu-said").replaceChildren();
  openSheet(menu);
  showManner();
}

/** A game in play is kept until the dealer's own question gets a yes. A finished one needs the page's. */
export async function rematch() {
  if (game.over && !(await confirmed(word("confirm_rematch"), word("rematch")))) return;
  closeSheet(menu);
  tap({ kind: "rematch" });
}

async function endEvening() {
  if (game.over && !(await confirmed(word("confirm_end"), word("end_evening")))) return;
  closeSheet(menu);
  tap({ kind: "quit" });
}

async function capMessage() {
  const cap = setCap.elements.cap.value;
  const standing = game.rules.cap ?? Infinity;
  const forGood = !game.rules_open && !game.over && Number(cap) > 0 && Number(cap) < standing;
  if (forGood && !(await confirmed(word("confirm_cap", { n: Number(cap) }), word("set_cap")))) return null;
  return { type: "cap", cap };
}

byId("open-menu").addEventListener("click", openMenu);
byId("menu-rematch").addEventListener("click", rematch);
byId("end-evening").addEventListener("click", endEvening);
byId("menu-new-game").addEventListener("click", openSetup);
manner.addEventListener("input", ({ target }) => tap({ kind: "variant", detail: target.value }));
onSubmit(
  join,
  () => ({ type: "join", name: join.elements.player.value }),
  () => join.reset(),
);
onSubmit(setCap, capMessage, () => closeSheet(menu));
