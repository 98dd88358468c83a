// The page's side of the sandbox, which is a frame for each language: see the folder sandbox.
import { download, once } from "../download.js";
import { fetchPyodide } from "./pyodide.js";

/** Milliseconds between the ticks that the frame goes by, and answers. */
const tickTime = 50;
/** After so many ticks without an answer the browser has ended the frame, as it does when memory runs out. */
const mostUnanswered = 160;

const unloaded = { how: "unstarted", cause: "static/sandbox/frame.html did not load. Does its host forbid frames?" };
const notLoaded = () => new Error("The checker did not load. Check your connection, and press Check again.");

/** @type {(name: string) => Promise<Blob>} */
const fetchPart = (name) => download(`static/sandbox/${name}`).catch(() => Promise.reject(notLoaded()));

/**
 * @param {...string} parts the scripts of a worker
 * @returns {() => Promise<{script: string, worker: Blob}>} fetches them, and the frame's
 */
const scriptsOf = (...parts) => once(async () => {
  const [frame, ...worker] = await Promise.all(["frame.js", ...parts].map(fetchPart));
  return { script: await frame.text(), worker: new Blob(['(() => {"use strict";', ...worker, "})()"]) };
});

/** @type {Record<string, ReturnType<typeof scriptsOf>>} */
const scripts = {
  javascript: scriptsOf("worker.js", "node.js", "javascript.js"),
  python: scriptsOf("worker.js", "python.js"),
};

class Sandbox {
  #parts;
  /** @type {{frame: HTMLIFrameElement, port: MessagePort, hasLoaded?: boolean, hasSpoken?: boolean} | undefined} */
  #open;
  /** @type {((message: string) => void) | undefined} of the check that has the sandbox */
  #send;
  /** @type {{id: number, drivers?: object} | undefined} the last that was taken */
  #job;
  #timer = 0;
  #unanswered = 0;
  #lastWord = 0;

  /** @param {{script: string, files: {worker: Blob, pyodide?: object}}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Whether it waits for Pyodide to start. */
  get isStarting() {
    return Boolean(this.#parts.files.pyodide) && !this.#open?.hasSpoken;
  }

  /** @param {object} message for the frame, which is made if there is none */
  #post(message) {
    if (!this.#open) {
      const { port1, port2 } = new MessageChannel();
      const frame = document.createElement("iframe");
      Object.assign(frame, { className: "sandbox", src: "static/sandbox/frame.html", tabIndex: -1, ariaHidden: "true" });
      frame.setAttribute("sandbox", "allow-scripts");
      frame.onload = () => frame.contentWindow?.postMessage(this.#parts, "*", [port2]);
      document.body.append(frame);
      port1.onmessage = ({ data }) => this.#hear(data);
      this.#open = { frame, port: port1 };
      this.#unanswered = -mostUnanswered; // it has yet to be fetched
    }
    this.#open.port.postMessage(message);
  }

  /** @param {{id?: number, isIdle?: boolean}} said */
  #hear(said) {
    if (!this.#open) return;
    [this.#unanswered, this.#open.hasLoaded] = [0, true];
    if (said.isIdle && !this.#send) window.clearInterval(this.#timer);
    if (!said.id) return;
    this.#open.hasSpoken = true;
    this.#tell(said);
  }

  /** @param {object} message for Go */
  #tell(message) {
    this.#lastWord = performance.now();
    this.#send?.(JSON.stringify(message));
  }

  #tick() {
    this.#post({});
    if (++this.#unanswered > mostUnanswered) {
      this.#tell({ id: this.#job?.id, end: this.#open?.hasLoaded ? { how: "lost" } : unloaded });
      this.#open?.port.close();
      this.#open?.frame.remove();
      this.#open = undefined;
    } else if (performance.now() > this.#lastWord + 1000) {
      this.#tell({}); // so that a server knows that the page is still there
    }
  }

  /** @param {{job?: {id: number, drivers?: object}}} message a job, or a stop */
  take(message) {
    // Only a check's first job comes with the drivers, but a new frame may need them for any.
    if (message.job) this.#job = message.job = { drivers: this.#job?.drivers, ...message.job };
    this.#post(message);
  }

  /**
   * Gives the sandbox to one check.
   * @param {(message: string) => void} send takes what the jobs say
   * @param {AbortSignal} signal ends the check, and any job of it
   */
  lend(send, signal) {
    [this.#send, this.#lastWord] = [send, performance.now()];
    window.clearInterval(this.#timer);
    this.#timer = window.setInterval(() => this.#tick(), tickTime);
    signal.addEventListener("abort", () => {
      this.#send = undefined;
      this.#post({ stop: true, isUrgent: true });
    });
  }
}

/** @type {Record<string, Sandbox>} */
const sandboxes = {};

/**
 * @param {string} language
 * @param {(text: string) => void} progress
 * @returns {Promise<Sandbox>} its error is a sentence for the reader
 */
export async function openSandbox(language, progress) {
  const { script, worker } = await scripts[language]();
  const pyodide = language === "python" ? await fetchPyodide(progress) : undefined;
  return (sandboxes[language] ??= new Sandbox({ script, files: { worker, pyodide } }));
}
