// Runs on the sound's own thread. It plays a block while it records a frame, so the two share one clock.

const FRAMES_A_SECOND = 50;
const FULL_SCALE = 32767;

class Frames extends AudioWorkletProcessor {
  #heard = new Int16Array(Math.floor(sampleRate / FRAMES_A_SECOND));
  #filled = 0;
  #queue = [];
  #playing;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => {
      this.#queue = [...(data.clear ? [] : this.#queue), ...data.blocks];
    };
  }

  process([[input]], [[output]]) {
    for (let index = 0; index < output.length; index++) {
      if (this.#filled === 0) this.#playing = this.#queue.shift();
      output[index] = (this.#playing?.samples[this.#filled] ?? 0) / FULL_SCALE;
      this.#heard[this.#filled++] = Math.round(Math.max(-1, Math.min(1, input?.[index] ?? 0)) * FULL_SCALE);
      if (this.#filled === this.#heard.length) {
        // It is timed here, since the page's own thread may be held up.
        this.port.postMessage({ at: Date.now(), played: this.#playing?.place ?? [0, 0], samples: this.#heard });
        this.#filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("frames", Frames);
