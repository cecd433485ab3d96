// A turn's result: first on the stage, with the card turned over, and then in the last turn's small place.

import { byId, element, redraw, setText, showText } from "./dom.js";
import { peeked } from "./peek.js";
import { buzz, me } from "./seat.js";
import { amount, face, valueName, word } from "./words.js";

const RESULT_MS = 4000;
const MS_PER_SIP = 200;
const LONGEST_MS = 6500;
const MOVING_MS = 450;
const DRINK_BUZZ_MS = 400;

let seen = null;
let onStage = null; // the moment whose result is on the stage
let timer;

const moment = ({ revealed_at, not_caught }) => JSON.stringify([revealed_at, not_caught]);

/** Whether a result is on the stage. It stays until its time is up, when `onEnd` is called, or the game moves on. */
export function followResult(state, onEnd) {
  const { game, revealed_at, clock } = state;
  // One that came while the page slept is no news any longer.
  const fresh = revealed_at !== null && revealed_at !== seen && 1000 * (clock - revealed_at) < RESULT_MS;
  seen = revealed_at;
  if (fresh && game.last) {
    onStage = moment(state);
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        onStage = null;
        onEnd();
      },
      Math.min(RESULT_MS + MS_PER_SIP * game.last.amount, LONGEST_MS),
    );
    if ([game.last.to, ...game.history.at(-1).social].includes(me())) buzz(DRINK_BUZZ_MS);
  }
  if (!game || game.finished || peeked(state) || onStage !== moment(state)) onStage = null;
  return onStage !== null;
}

function showFace(card, rank, key) {
  const printed = (place) => element("span", { class: place }, face(rank));
  redraw(card, [rank, key], () => (rank ? [element("div", {}, ...["top", "middle", "bottom"].map(printed))] : []));
}

/** Who gets it and what they get, as "Ola drinks" and "5 sips". */
function verdict({ last, history }) {
  const { unit } = history.at(-1);
  const verb = unit === "sips" ? "drinks" : "gets";
  const who = last.to === me() ? word(`own_${verb}`) : word(`name_${verb}`, { name: last.to });
  return [who, amount(unit, last.amount)];
}

/** What a social means for whoever reads this page. */
function socialWords(game) {
  const { social: players, dry } = game.history.at(-1);
  if (!players.length) return "";
  if (players.includes(me())) return word(dry.includes(me()) ? "social_you_dry" : "social_you");
  if (me()) return word("social_not_you");
  return word(dry.length ? "social_some_dry" : "social_now");
}

function moveToLastTurn() {
  const [from, to] = ["card", "last-card"].map((id) => byId(id).getBoundingClientRect());
  if (!from.width || !to.width || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  byId("last-card").animate({ transform: [start, "none"] }, { duration: MOVING_MS, easing: "ease-in-out" });
}

export function showResult(state, staged) {
  const { game } = state;
  const { last } = game;
  const ended = !staged && !byId("verdict").hidden;
  byId("verdict").hidden = !staged;
  byId("last").classList.toggle("empty", staged || !last);
  byId("stage").dataset.outcome = last?.outcome ?? "";
  byId("stage").classList.toggle("mine", Boolean(last) && last.to === me());
  const faceUp = staged ? last.card : peeked(state);
  showFace(byId("card"), faceUp, game.cards_left);
  byId("card").setAttribute("aria-label", faceUp ? valueName(faceUp) : word("face_down"));
  if (!last) return;
  const [who, what] = verdict(game);
  setText(byId("verdict-outcome"), word(`outcome_${last.outcome}`, { name: last.player, value: valueName(last.guess) }));
  setText(byId("verdict-who"), who);
  setText(byId("verdict-amount"), what);
  showText(byId("verdict-social"), socialWords(game));
  showFace(byId("last-card"), last.card);
  byId("last-card").setAttribute("aria-label", word("last_card", { value: valueName(last.card) }));
  setText(byId("last-cost"), `${who} ${what}`);
  showText(byId("last-social"), socialWords(game));
  if (ended) moveToLastTurn();
}
