// The phone's microphone and loudspeaker.

// The recognizer is fitted to untouched sound, and the program keeps the dealer's voice out by itself.
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

export class Sound {
  #context = new AudioContext(); // made at once: a browser lets it start only within a tap
  #node;
  #stream;
  #closed = false;

  constructor(records) {
    this.records = records;
    this.rate = Math.round(this.#context.sampleRate);
  }

  /** Calls `onFrame` fifty times a second from now on. It throws what the browser does. */
  async open(onFrame) {
    // Without this, an iPhone's silent switch mutes the dealer.
    if (navigator.audioSession) navigator.audioSession.type = this.records ? "play-and-record" : "playback";
    this.resume();
    await this.#context.audioWorklet.addModule("worklet.js");
    if (this.records) this.#stream = await navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED });
    if (this.#closed) return this.close();
    const mono = { channelCount: 1, channelCountMode: "explicit", outputChannelCount: [1] };
    this.#node = new AudioWorkletNode(this.#context, "frames", mono);
    this.#node.port.onmessage = ({ data }) => onFrame(data);
    this.#node.connect(this.#context.destination);
    if (this.#stream) this.#context.createMediaStreamSource(this.#stream).connect(this.#node);
    this.resume();
  }

  get opening() {
    return !this.#node;
  }

  /** A call, or another app, has the microphone for now. */
  get muted() {
    return this.#stream?.getTracks().some((track) => track.muted) ?? false;
  }

  get running() {
    return this.#context.state === "running" && (this.#stream?.active ?? true);
  }

  resume() {
    this.#context.resume().catch(() => {}); // `running` tells
  }

  play(blocks, clear) {
    this.#node?.port.postMessage({ blocks, clear });
  }

  close() {
    this.#closed = true;
    if (this.#node) this.#node.port.onmessage = null;
    this.#stream?.getTracks().forEach((track) => track.stop());
    if (this.#context.state !== "closed") this.#context.close();
  }
}
