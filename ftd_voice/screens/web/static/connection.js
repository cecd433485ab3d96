// The one WebSocket to the program. It is reopened for as long as the page lives.

const RETRY_MS = 700;
const ANSWER_MS = 5000;
const SILENCE_MS = 12_000; // three of the program's heartbeats

export class Connection {
  #socket;
  #timer;
  #onMessage;
  #onLost;
  #sent = 0;
  #unanswered = new Map();

  constructor(onMessage, onLost) {
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.#open();
    // After sleep a socket can look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
    addEventListener("online", () => this.#open());
  }

  /** Resolves to null, or to the reason for a refusal. Nothing is queued: a late tap would be a wrong one. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve({ word: "offline" });
    const id = ++this.#sent;
    this.#socket.send(JSON.stringify({ id, ...message }));
    this.#after(ANSWER_MS, () => this.#lost());
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  #open() {
    this.#drop();
    this.#socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lost();
    this.#after(ANSWER_MS, () => this.#lost());
  }

  #receive(message) {
    this.#after(SILENCE_MS, () => this.#lost());
    this.#unanswered.get(message.id)?.(message.refusal);
    this.#unanswered.delete(message.id);
    this.#onMessage(message);
  }

  #lost() {
    this.#drop();
    this.#after(RETRY_MS, () => this.#open());
    this.#onLost();
  }

  #drop() {
    for (const resolve of this.#unanswered.values()) resolve({ word: "offline" });
    this.#unanswered.clear();
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
