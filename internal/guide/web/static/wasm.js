// Runs the Go code in the browser. The two files that it loads exist only on the static site.

/** @typedef {(path: string, request: string) => string} Answerer */

/** @type {Promise<Answerer> | undefined} */
let loading;

/** @returns {Promise<Answerer>} */
async function load() {
  const [program] = await Promise.all([download("static/guide.wasm"), runScript("static/wasm_exec.js")]);
  const globals = /** @type {any} */ (window); // the script adds Go, and the program winnerAnswer
  const go = new globals.Go();
  // Not instantiateStreaming, which fails on a host that does not know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  return globals.winnerAnswer;
}

/**
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
async function download(path) {
  return (await fetch(path)).arrayBuffer();
}

/**
 * Unlike import(), a script element can be tried again after a failure.
 * @param {string} src
 * @returns {Promise<unknown>}
 */
function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * Starts to load the program, unless that has begun. A load that fails is forgotten, so the next call tries again.
 * @returns {Promise<Answerer>}
 */
export function loadWasm() {
  if (!loading) {
    loading = load();
    loading.catch(() => (loading = undefined));
  }
  return loading;
}

/**
 * @param {string} path
 * @param {string} request as JSON
 * @returns {Promise<unknown>} what the server would answer
 */
export async function askWasm(path, request) {
  return JSON.parse((await loadWasm())(path, request));
}
