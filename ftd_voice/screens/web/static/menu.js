// Changes to the game being played: who is in it, the cap, and starting over.

import { button, byId, element, redraw } from "./dom.js";
import { openSetup } from "./setup.js";
import { onSubmit, rest, tapButton } from "./taps.js";
import { word } from "./words.js";

const menu = byId("menu");
const join = byId("join");
const lowerCap = byId("lower-cap");

function playerRow(game, name) {
  const command = (kind) => tapButton(word(kind), { kind, name }, { "aria-label": `${word(kind)}: ${name}` });
  const kinds = name === game.guesser && !game.over ? ["skip", "leave"] : ["leave"];
  return element("li", {}, element("bdi", {}, name), ...kinds.map(command));
}

export function showMenu(game) {
  const roster = byId("roster");
  const rows = () => game.players.map((name) => playerRow(game, name));
  if (redraw(roster, [game.players, game.guesser, game.over], rows)) rest(roster);
  redraw(byId("menu-actions"), null, () => [
    tapButton(word("rematch"), { kind: "rematch" }),
    button(word("new_game"), openSetup),
  ]);
  lowerCap.elements.cap.placeholder = game.rules.cap ?? "";
  if (menu.open && !menu.contains(document.activeElement)) byId("close-menu").focus();
}

export function openMenu() {
  byId("menu-said").replaceChildren();
  menu.showModal();
}

byId("open-menu").addEventListener("click", openMenu);
menu.addEventListener("close", () => rest(byId("table")));
byId("close-menu").addEventListener("click", () => menu.close());
byId("menu-actions").addEventListener("click", () => menu.close());
onSubmit(
  join,
  () => ({ type: "join", name: join.elements.player.value }),
  () => join.reset(),
);
onSubmit(
  lowerCap,
  () => ({ type: "cap", cap: lowerCap.elements.cap.value }),
  () => {
    lowerCap.reset();
    menu.close();
  },
);
