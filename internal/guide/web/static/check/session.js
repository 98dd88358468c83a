// One check. Go decides what is to be run (checker.js), the sandbox runs it (sandbox.js), and this
// passes their messages to each other. Package checking describes those.
import { byId, setUsable } from "../dom.js";
import { gestures } from "../place.js";
import { connect } from "./checker.js";
import { hideResult, showResult, showStopped } from "./result.js";
import { openSandbox } from "./sandbox.js";

export { followEditor } from "./result.js";

/** @typedef {{language: string, code: string, row?: string}} Request */

/** @type {{request: Request, control: AbortController} | undefined} the check that is under way */
let current;

/** @param {string} text */
const showProgress = (text) => (byId("progress").textContent = text);

/** @param {string} [why] what is left in place of the progress */
function end(why = "") {
  current?.control.abort();
  current = undefined;
  setUsable(byId("stop"), false);
  showProgress(why);
}

/** Ends any check, and takes its result off the page. */
export function forget() {
  end();
  hideResult();
  byId("check-error").textContent = "";
}

byId("stop").onclick = () => {
  if (!current) return;
  end("Stopped.");
  showStopped();
};

/** @returns {number} the least time that this browser's clock can tell, in milliseconds */
function grain() {
  const start = performance.now();
  let time = start;
  while (time === start) time = performance.now();
  return Math.min(Math.max(0.1, time - start), 1);
}

/**
 * Checks the code, in place of any other check.
 * @param {Request} request
 * @param {(message: string) => void} complain
 */
export async function start(request, complain) {
  if (JSON.stringify(request) === JSON.stringify(current?.request)) return; // the first press stands
  forget();
  current = { request, control: new AbortController() };
  const { signal } = current.control;
  const progress = (/** @type {string} */ text) => signal.aborted || showProgress(text);
  setUsable(byId("stop"), true);
  progress("Loading the checker…");
  try {
    if (new Blob([request.code]).size > 2 ** 16) {
      throw new Error("That is too much code: the page takes 64 KiB. For more, use winner check.");
    }
    await converse(request, signal, progress);
    if (!signal.aborted) end();
  } catch (error) {
    if (signal.aborted) return;
    end();
    showStopped();
    complain(Object(error).message);
  }
}

/**
 * @param {Request} request
 * @param {AbortSignal} signal closes all that this opens
 * @param {(text: string) => void} progress
 * @returns {Promise<unknown>} settled by the last view; its error is a sentence for the reader
 */
async function converse(request, signal, progress) {
  let [gesturesBefore, doing] = [gestures, ""];
  const sandbox = await openSandbox(request.language, progress);
  const checker = await connect(signal, progress);
  signal.throwIfAborted();
  // Progress comes far more often than it can be read, and each word of it would cost the page a layout.
  const timer = window.setInterval(() => {
    progress(sandbox.isStarting ? "Starting Python…" : doing.charAt(0).toUpperCase() + doing.slice(1));
  }, 150);
  signal.addEventListener("abort", () => window.clearInterval(timer));
  return new Promise((resolve, reject) => {
    sandbox.lend(checker.send, signal);
    checker.onlost = reject;
    checker.onmessage = (text) => {
      const message = JSON.parse(text);
      if (message.job || message.stop) sandbox.take(message);
      if (message.refusal) reject(new Error(message.refusal));
      doing = message.progress ?? doing;
      if (!message.view) return;
      showResult(message.view, request);
      if (gestures === gesturesBefore) byId("headline").scrollIntoView({ block: "nearest" });
      gesturesBefore = -1; // a later view moves nothing
      if (message.view.isFinal) resolve(0);
    };
    checker.send(JSON.stringify({ ...request, grain: grain() }));
  });
}
