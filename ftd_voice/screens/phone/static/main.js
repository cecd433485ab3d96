// Starts the sound on a tap, keeps it going through sleep and calls, and stops it when the phone is let go.

import { byId } from "./dom.js";
import { isHeld } from "./hold.js";
import { Link } from "./link.js";
import { Sound } from "./sound.js";
import { show } from "./view.js";

const WATCH_MS = 1000;
const [REBUILD_AT, GIVE_UP_AT] = [2, 6]; // watches in a row without sound
const REFUSALS = { NotAllowedError: "not_allowed", NotFoundError: "no_microphone" };

const page = { state: null, online: null, opening: false, started: false, flowing: false, connected: false, awake: true };
let sound;
let wakeLock;
let stalls = 0;

function update(changes) {
  if (Object.entries(changes).every(([key, value]) => page[key] === value)) return;
  show(Object.assign(page, changes));
}

const records = () => page.state?.phone.microphone ?? true;

const link = new Link({
  state(state) {
    update({ state, online: true });
    if (sound && sound.records !== records()) open();
  },
  standing(word) {
    if (sound && ["replaced", "released"].includes(word)) stop(word);
    else if (word || page.state.phone.state !== "connected") update({ connected: word === "connected" });
  },
  sound: (blocks, clear) => sound?.play(blocks, clear),
  lost: () => update({ online: false, connected: false }),
});

function flow(flowing) {
  if (flowing === page.flowing) return;
  link.restart();
  update({ flowing, connected: false });
}

/** A page that is out of sight sends nothing: its phone may be in a pocket, or in another room. */
function onFrame(frame) {
  flow(!document.hidden && sound.running && !sound.muted);
  if (!page.flowing) return;
  stalls = 0;
  link.send(sound.records ? frame : { ...frame, samples: null }, isHeld());
}

async function open() {
  sound?.close();
  flow(false);
  const opening = (sound = new Sound(records()));
  link.rate = sound.rate;
  try {
    await opening.open(onFrame);
    if (sound === opening) update({ opening: false, started: true });
  } catch (error) {
    if (sound === opening) stop(REFUSALS[error.name] ?? "cannot_open");
  }
}

function stop(trouble) {
  sound.close();
  sound = null;
  link.takesOver = false;
  wakeLock?.release();
  flow(false);
  update({ opening: false, started: false, trouble });
}

async function stayAwake() {
  if (wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  update({ awake: Boolean(wakeLock) });
}

/** Sound that has stopped is resumed, then built anew, and at last left to a tap, which iOS can insist on. */
function watch() {
  if (!sound || sound.opening || document.hidden) return;
  stayAwake();
  stalls = sound.running || sound.muted ? 0 : stalls + 1;
  if (stalls) flow(false);
  if (stalls === REBUILD_AT) open();
  else if (stalls === GIVE_UP_AT) stop("tap_again");
  else sound.resume();
}

byId("listen").addEventListener("click", () => {
  [link.takesOver, stalls] = [true, 0];
  update({ opening: true, trouble: null });
  stayAwake();
  open();
});
byId("language").addEventListener("change", () => show(page));
document.addEventListener("visibilitychange", () => document.hidden && flow(false));
setInterval(watch, WATCH_MS);
show(page);
