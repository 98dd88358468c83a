// The page's side of the sandbox, which is a frame for each language: see the folder sandbox.
import { download, once } from "../download.js";
import { fetchPyodide } from "./pyodide.js";

/** Milliseconds between the ticks that the frame goes by, and answers. */
const tickTime = 20;
/** After so many ticks without an answer the browser has ended the frame, as it does when memory runs out. */
const mostUnanswered = 400;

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
const fetchJobs = once(async () => (await fetchPart("jobs.py")).arrayBuffer());

class Sandbox {
  #parts;
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  #open;
  /** @type {((message: string) => void) | undefined} */
  #send;
  /** @type {{id: number, drivers?: object} | undefined} the job in hand */
  #job;
  /** @type {object | undefined} those of the check's first job, since a new frame may need them for any */
  #drivers;
  #unanswered = 0;
  #hasSpoken = false;

  /** @param {{script: string, files: {worker: Blob, pyodide?: object}}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Whether it waits for Pyodide to start. */
  get isStarting() {
    return Boolean(this.#parts.files.pyodide) && !this.#hasSpoken;
  }

  /** @returns {MessagePort} that of the frame, which is made if there is none */
  #port() {
    if (this.#open) return this.#open.port;
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "static/sandbox/frame.html" });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage(this.#parts, "*", [port2]);
    document.body.append(frame);
    this.#unanswered = -Math.round(15_000 / tickTime); // it has to be fetched
    port1.onmessage = ({ data }) => {
      this.#unanswered = 0;
      if (!data) return;
      this.#hasSpoken = true;
      if (data.end && data.id === this.#job?.id) this.#job = undefined;
      this.#send?.(JSON.stringify(data));
    };
    this.#open = { frame, port: port1 };
    return port1;
  }

  #close() {
    this.#open?.port.close();
    this.#open?.frame.remove();
    [this.#open, this.#hasSpoken] = [undefined, false];
  }

  /** @param {{job?: {id: number, drivers?: object}}} message a job, or a stop */
  take(message) {
    this.#job = message.job;
    if (message.job) this.#drivers = message.job.drivers ??= this.#drivers;
    this.#port().postMessage(message);
  }

  /**
   * Gives the sandbox to one check.
   * @param {(message: string) => void} send takes what the jobs say
   * @param {AbortSignal} signal ends the check, and any job of it
   */
  lend(send, signal) {
    this.#send = send;
    let lastWord = performance.now();
    const timer = window.setInterval(() => {
      this.#port().postMessage({});
      if (++this.#unanswered > mostUnanswered) {
        const how = this.#hasSpoken ? "lost" : "unstarted";
        this.#close();
        send(JSON.stringify({ id: this.#job?.id, end: { how } }));
      } else if (performance.now() > lastWord + 1000) {
        lastWord = performance.now();
        send("{}"); // so that a server knows that the page is still there
      }
    }, tickTime);
    signal.addEventListener("abort", () => {
      window.clearInterval(timer);
      this.#send = undefined;
      if (this.#job) this.#close();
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
  const pyodide = language === "python" ? { "jobs.py": await fetchJobs(), ...(await fetchPyodide(progress)) } : undefined;
  return (sandboxes[language] ??= new Sandbox({ script, files: { worker, pyodide } }));
}
