// The contact with the program. It is made again for as long as the page lives.

import { openPolling, openSocket } from "./channels.js";

const RETRY_MS = 700;
const OPENING_MS = 3000;
const SILENCE_MS = 5000; // five of the program's heartbeats

export class Connection {
  #channel;
  #clock = null; // the program's, from its last message. Null until this channel has brought one.
  #timer;
  #onMessage;
  #onBreak;
  #working = openSocket; // the kind of channel that last brought a message
  #sent = 0;
  #unanswered = new Map();

  /** `onBreak` is told "waking" while a new channel is tried after sleep, and "lost" when one has failed. */
  constructor(onMessage, onBreak) {
    this.#onMessage = onMessage;
    this.#onBreak = onBreak;
    this.#open();
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
  }

  /** Resolves to null, or to the reason for a refusal. Nothing is queued: a late tap would be a wrong one. */
  send(message) {
    if (this.#clock === null) return Promise.resolve({ word: "offline" });
    const id = ++this.#sent;
    this.#channel.send(JSON.stringify({ id, clock: this.#clock, ...message }));
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  /** After sleep a channel can look open and be dead. */
  #wake() {
    const wasLive = this.#clock !== null;
    this.#open(this.#working);
    if (wasLive) this.#onBreak("waking");
  }

  #open(openChannel = openSocket) {
    this.#drop();
    const failed = () => {
      if (openChannel === openSocket && this.#clock === null) this.#open(openPolling);
      else this.#lost();
    };
    const received = (message) => {
      this.#working = openChannel;
      this.#receive(message);
    };
    this.#channel = openChannel(received, failed);
    this.#after(openChannel === openSocket ? OPENING_MS : SILENCE_MS, failed);
  }

  #receive(message) {
    this.#after(SILENCE_MS, () => this.#lost());
    this.#clock = message.clock ?? this.#clock;
    this.#unanswered.get(message.id)?.(message.refusal);
    this.#unanswered.delete(message.id);
    this.#onMessage(message);
  }

  #lost() {
    this.#drop();
    this.#after(RETRY_MS, () => this.#open());
    this.#onBreak("lost");
  }

  #drop() {
    for (const resolve of this.#unanswered.values()) resolve({ word: "offline" });
    this.#unanswered.clear();
    this.#channel?.close();
    this.#channel = this.#clock = null;
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
