// The form's list of names, clockwise.

import { button, byId, element, setText } from "./dom.js";
import { fill } from "./fields.js";
import { word } from "./words.js";

const LONGEST_TEXT = 60; // more than a name may have, so that a long one is refused and not cut
const TICKS = ["dry", "away"];

const list = byId("seats");
const inputs = () => [...list.querySelectorAll("[name=player]")];

/** Enter after a name goes on to the next row. In an empty row it starts the game. */
function goOn(event) {
  if (event.key !== "Enter" || !event.target.value.trim()) return;
  event.preventDefault();
  const next = inputs()[inputs().indexOf(event.target) + 1];
  next?.parentElement.classList.remove("spare");
  next?.focus();
}

/** A list that is pasted into an empty row is spread over rows, where it can be seen and put right. */
function spread(event, send) {
  const pasted = event.clipboardData.getData("text").split(/[,\n]/);
  const [text, ...more] = pasted.map((name) => name.trim().slice(0, LONGEST_TEXT)).filter(Boolean);
  if (event.target.value || !more.length) return;
  event.preventDefault();
  send({ text, more });
}

function makeRow(id, onEdit) {
  const send = (change) => onEdit({ type: "row", row: id, ...change });
  const input = element("input", {
    name: "player",
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  input.addEventListener("input", () => send({ text: input.value }));
  input.addEventListener("keydown", goOn);
  input.addEventListener("paste", (event) => spread(event, send));
  const [dry, away] = TICKS.map((name) => {
    const tick = element("input", { type: "checkbox", name });
    tick.addEventListener("input", () => send({ [name]: tick.checked }));
    return element("label", { class: `tick ${name}` }, tick, element("span", {}));
  });
  return element("li", { "data-row": id }, input, dry, button("↑", () => send({ up: true })), away);
}

function showRow(node, row, place, game) {
  const [input, up] = ["input", "button"].map((tag) => node.querySelector(tag));
  fill(input, row.text);
  input.placeholder = word("seat", { n: place + 1 });
  input.setAttribute("aria-label", input.placeholder);
  for (const name of TICKS) {
    const tick = node.querySelector(`[name=${name}]`);
    const label = word(name === "dry" ? "dry" : "sit_out");
    fill(tick, row[name]);
    setText(tick.nextElementSibling, label);
    tick.setAttribute("aria-label", `${label}: ${row.text}`);
  }
  node.querySelector(".away").hidden = !row.away && !game?.away.includes(row.text);
  up.setAttribute("aria-label", `${word("move_up")}: ${row.text}`);
  up.disabled = place === 0;
  node.classList.toggle("empty", !input.value.trim());
}

/** Puts the nodes in order around the one that has the focus, which would lose it by moving. */
function arrange(nodes) {
  for (const node of [...list.children]) if (!nodes.includes(node)) node.remove();
  if (nodes.every((node, place) => list.children[place] === node)) return;
  const held = nodes.findIndex((node) => node.contains(document.activeElement));
  if (held < 0) return list.append(...nodes);
  nodes[held].before(...nodes.slice(0, held));
  nodes[held].after(...nodes.slice(held + 1));
}

export function showRows({ form, game }, onEdit) {
  const nodes = form.rows.map(({ id }) => list.querySelector(`[data-row="${id}"]`) ?? makeRow(id, onEdit));
  arrange(nodes);
  nodes.forEach((node, place) => showRow(node, form.rows[place], place, game));
  const shown = Math.max(3, nodes.findLastIndex((node) => !node.classList.contains("empty")) + 2);
  nodes.forEach((node, place) => node.classList.toggle("spare", place >= shown));
}
