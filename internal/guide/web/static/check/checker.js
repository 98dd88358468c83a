// Reaches the Go code that judges: the server over a WebSocket, or on the static site WebAssembly in a worker.
import { isStatic } from "../api.js";
import { download, once } from "../download.js";

/**
 * One check's line to Go.
 * @typedef {object} Checker
 * @property {(message: string) => void} send
 * @property {(message: string) => void} [onmessage]
 * @property {(why: Error) => void} [onlost]
 */

/** Milliseconds for a connection to open, or the WebAssembly to start. */
const patience = 15_000;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Checker>}
 */
function toServer(signal) {
  signal.throwIfAborted();
  const socket = new WebSocket(new URL("api/check", location.href).href.replace("http", "ws"));
  /** @type {Checker} */
  const checker = { send: (message) => socket.readyState === WebSocket.OPEN && socket.send(message) };
  const lost = new Error("The server did not answer. Check your connection, and that winner serve is running.");
  signal.addEventListener("abort", () => socket.close());
  socket.onmessage = ({ data }) => checker.onmessage?.(data);
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(checker);
    socket.onclose = () => (checker.onlost ?? reject)(lost);
    window.setTimeout(reject, patience, lost);
  });
}

const startWorker = once(async (progress) => {
  let bytes = 0;
  const program = await download("static/check/checker.wasm", {}, (size) =>
    progress(`Loading the checker, ${((bytes += size) / 1e6).toFixed(0)} MB…`),
  );
  const worker = new Worker("static/check/checker-worker.js");
  worker.postMessage(program);
  await new Promise((resolve, reject) => {
    Object.assign(worker, { onmessage: resolve, onerror: reject });
    window.setTimeout(reject, 4 * patience);
  });
  return worker;
});

/**
 * @param {AbortSignal} signal
 * @param {(text: string) => void} progress
 * @returns {Promise<Checker>}
 */
async function toWorker(signal, progress) {
  const worker = await startWorker(progress).catch(() => {
    throw new Error("The checker did not load. Check your connection, and press Check again.");
  });
  signal.throwIfAborted();
  const { port1, port2 } = new MessageChannel();
  /** @type {Checker} */
  const checker = { send: (message) => port1.postMessage(message) };
  worker.postMessage(null, [port2]);
  const failed = new Error("The checker has failed, through no fault of the code. Reload the page.");
  worker.onerror = () => checker.onlost?.(failed);
  port1.onmessage = ({ data }) => checker.onmessage?.(data);
  signal.addEventListener("abort", () => (port1.postMessage(null), port1.close()));
  return checker;
}

/** Opens a line, which the signal closes. Its error is a sentence for the reader. */
export const connect = isStatic ? toWorker : toServer;
