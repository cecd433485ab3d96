// The form's list of names, clockwise.

import { button, byId, element } from "./dom.js";
import { word } from "./words.js";

const FEWEST_SEATS = 3;

const list = byId("seats");
let mostSeats = FEWEST_SEATS;

const inputs = () => [...list.querySelectorAll("[name=player]")];
const edited = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));
const same = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

export function limitSeats(most) {
  mostSeats = most;
}

export const readSeats = () =>
  [...list.children].map((row) => ({
    name: row.querySelector("[name=player]").value,
    dry: row.querySelector("[name=dry]").checked,
  }));

function seatRow({ name = "", dry = false } = {}) {
  const input = element("input", {
    name: "player",
    maxlength: 60, // more than a name may have, so that a long one is refused and not cut
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  const tick = element("input", { type: "checkbox", name: "dry" });
  [input.value, tick.checked] = [name, dry];
  const up = button("↑", () => {
    row.after(row.previousElementSibling);
    edited(input);
  });
  const row = element("li", {}, input, element("label", { class: "dry" }, tick, element("span", {})), up);
  return row;
}

/** Keeps one empty seat at the end, as long as the table has room, and numbers the seats. */
export function showSeats() {
  const full = () => inputs().length < FEWEST_SEATS || inputs().at(-1).value.trim();
  while (full() && inputs().length < mostSeats) list.append(seatRow());
  [...list.children].forEach((row, index) => {
    const [input, tick] = row.querySelectorAll("input");
    const up = row.querySelector("button");
    input.placeholder = word("seat", { n: index + 1 });
    input.setAttribute("aria-label", input.placeholder);
    tick.nextElementSibling.textContent = word("dry");
    tick.setAttribute("aria-label", `${word("dry")}: ${input.value}`);
    up.setAttribute("aria-label", `${word("move_up")}: ${input.value}`);
    up.disabled = index === 0;
    row.classList.toggle("empty", !input.value.trim());
  });
}

export const fillSeats = (seats) => list.replaceChildren(...seats.map(seatRow));

/** Seats those who have come by phone and are not named yet, after the last name. */
export function admit(names) {
  for (const name of names) {
    if (inputs().some((input) => same(input.value, name))) continue;
    const last = inputs().findLast((input) => input.value.trim() || input === document.activeElement);
    const free = inputs()[inputs().indexOf(last) + 1];
    if (free) free.value = name;
    else list.append(seatRow({ name }));
  }
}

/** Empties the seats of those who gave up their name. */
export function dismiss(names) {
  for (const input of inputs()) if (names.includes(input.value)) input.value = "";
}

// Enter after a name goes on to the next seat. In an empty seat it starts the game.
list.addEventListener("keydown", (event) => {
  const next = event.target.name === "player" && inputs()[inputs().indexOf(event.target) + 1];
  if (event.key !== "Enter" || !next || !event.target.value.trim()) return;
  event.preventDefault();
  next.focus();
});

// A list that is pasted into an empty seat is spread over seats, where it can be seen and put right.
list.addEventListener("paste", (event) => {
  const names = event.clipboardData.getData("text").split(/[,\n]/).map((name) => name.trim()).filter(Boolean);
  if (event.target.name !== "player" || event.target.value || names.length < 2) return;
  event.preventDefault();
  event.target.value = names[0];
  event.target.parentElement.after(...names.slice(1, mostSeats + 1).map((name) => seatRow({ name })));
  edited(event.target);
});
