// A turn's result: first on the stage, with the card turned over, and then in the last turn's small place.

import { byId, element, redraw, setText, showText } from "./dom.js";
import { buzz, me } from "./seat.js";
import { amount, drinks, face, valueName, word } from "./words.js";

const RESULT_MS = 4000;
const MS_PER_SIP = 200;
const LONGEST_MS = 6500;
const MOVING_MS = 450;
const DRINK_BUZZ_MS = 400;

let seen = null;
let onStage = null; // the moment whose result is on the stage
let timer;

const moment = ({ game, prompt, starts, not_caught }) => JSON.stringify([starts, prompt, game.last, not_caught]);

/** Whether a result is on the stage. It stays until its time is up, when `onEnd` is called, or the game moves on. */
export function followResult(state, onEnd) {
  const { game, reveals } = state;
  const fresh = seen !== null && reveals > seen;
  seen = reveals;
  if (fresh && game?.last && !game.hint && game.guess === null && game.awaiting !== "answer") {
    onStage = moment(state);
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        onStage = null;
        onEnd();
      },
      Math.min(RESULT_MS + MS_PER_SIP * game.last.amount, LONGEST_MS),
    );
    if (game.last.to === me()) buzz(DRINK_BUZZ_MS);
  }
  if (!game || onStage !== moment(state)) onStage = null;
  return onStage !== null;
}

function showFace(card, rank, key) {
  const printed = (place) => element("span", { class: place }, face(rank));
  redraw(card, [rank, key], () => (rank ? [element("div", {}, ...["top", "middle", "bottom"].map(printed))] : []));
}

/** Who gets it and what they get, as "Ola drinks" and "5 sips". */
function verdict({ last, rules }) {
  const verb = drinks(rules, last.to) ? "drinks" : "gets";
  const who = last.to === me() ? word(`own_${verb}`) : word(`name_${verb}`, { name: last.to });
  return [who, amount(rules, last.amount, last.to)];
}

function moveToLastTurn() {
  const [from, to] = ["card", "last-card"].map((id) => byId(id).getBoundingClientRect());
  if (!from.width || !to.width || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  byId("last-card").animate({ transform: [start, "none"] }, { duration: MOVING_MS, easing: "ease-in-out" });
}

export function showResult(game, staged) {
  const { last } = game;
  const ended = !staged && !byId("verdict").hidden;
  byId("verdict").hidden = !staged;
  byId("last").classList.toggle("empty", staged || !last);
  byId("stage").dataset.outcome = last?.outcome ?? "";
  byId("stage").classList.toggle("mine", Boolean(last) && last.to === me());
  showFace(byId("card"), staged && last.card, game.cards_left);
  byId("card").setAttribute("aria-label", staged ? valueName(last.card) : word("face_down"));
  if (!last) return;
  const [who, what] = verdict(game);
  const social = game.history.at(-1)?.social.length ? word("social_now") : "";
  setText(byId("verdict-outcome"), word(`outcome_${last.outcome}`, { name: last.player, value: valueName(last.guess) }));
  setText(byId("verdict-who"), who);
  setText(byId("verdict-amount"), what);
  showText(byId("verdict-social"), social);
  showFace(byId("last-card"), last.card);
  byId("last-card").setAttribute("aria-label", word("last_card", { value: valueName(last.card) }));
  setText(byId("last-cost"), `${who} ${what}`);
  showText(byId("last-social"), social);
  if (ended) moveToLastTurn();
}
