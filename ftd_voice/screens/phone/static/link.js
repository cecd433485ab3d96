// The contact with the program. It is made again for as long as the page lives.

import { openRequests, openSocket } from "./channels.js";

const OPENING_MS = 3000;
const SILENCE_MS = 1500; // less than the program waits before the computer's speaker steps in
const RETRY_MS = 500;
const BETWEEN_MS = 30; // two frames a message, or more from a busy phone, which so catches up
const IDLE_MS = 200; // between messages while there is no sound to send
const CLOCKS_KEPT = 100;
const MESSAGE_LETTERS = 120_000;

const toText = (samples) => btoa(String.fromCharCode(...new Uint8Array(samples.buffer)));
const toSamples = (text) => new Int16Array(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);

export class Link {
  rate = 48000;
  takesOver = false; // until the program has made this the table phone
  #phone = crypto.randomUUID().replaceAll("-", "");
  #stream = 0;
  #frames = [];
  #offsets = []; // the program's clock less the phone's, in ms, by this channel's replies
  #seen = null;
  #sent = 0;
  #channel;
  #timer;
  #on;

  /** `on` has `state(state)`, `standing(word)`, `sound(blocks, clear)` and `lost()`. */
  constructor(on) {
    this.#on = on;
    this.#open();
    setInterval(() => performance.now() - this.#sent >= IDLE_MS && this.#flush(), IDLE_MS / 2);
  }

  /** Without contact the frame is dropped: sound is never kept for later. */
  send({ at, played, samples }, held) {
    if (!this.#offsets.length) return;
    // The quickest reply tells the time best. It errs early, so no frame looks fresher than it is.
    const recorded = (at + Math.max(...this.#offsets)) / 1000;
    this.#frames.push({ at: recorded, played, held, sound: samples ? toText(samples) : "" });
    this.#flush();
  }

  /** The sound breaks here. What was on its way, in either direction, is void. */
  restart() {
    this.#stream++;
    this.#frames = [];
    this.#on.sound([], true);
    this.#flush();
  }

  #flush() {
    if (!this.#channel?.ready() || performance.now() - this.#sent < BETWEEN_MS) return;
    const fitting = Math.floor(MESSAGE_LETTERS / ((this.#frames[0]?.sound.length ?? 0) + 100));
    const frames = this.#frames.splice(0, fitting);
    const sender = { phone: this.#phone, stream: this.#stream, rate: this.rate, takes_over: this.takesOver };
    this.#channel.send(JSON.stringify({ ...sender, seen: this.#seen, frames }));
    this.#sent = performance.now();
  }

  #open(openChannel = openSocket) {
    const failed = () => {
      const answered = this.#offsets.length > 0;
      this.#channel.close();
      [this.#channel, this.#offsets, this.#seen] = [null, [], null];
      this.restart();
      if (openChannel === openSocket && !answered) return this.#open(openRequests);
      this.#after(RETRY_MS, () => this.#open());
      this.#on.lost();
    };
    this.#channel = openChannel((reply) => this.#receive(reply, failed), failed);
    this.#after(OPENING_MS, failed);
  }

  #receive({ clock, stream, standing, clear, blocks = [], version, state }, failed) {
    this.#after(SILENCE_MS, failed);
    this.#offsets = [...this.#offsets.slice(1 - CLOCKS_KEPT), clock * 1000 - Date.now()];
    if (state) {
      this.#seen = version;
      this.#on.state(state);
    }
    if (stream === this.#stream) {
      if (standing === "connected") this.takesOver = false;
      const sounds = blocks.map(({ place, sound }) => ({ place, samples: toSamples(sound) }));
      if (clear || sounds.length) this.#on.sound(sounds, clear);
      this.#on.standing(standing);
    }
    if (this.#frames.length) this.#flush();
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
