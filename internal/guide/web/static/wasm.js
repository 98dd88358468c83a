// Runs the Go code in the browser. The two files that it loads exist only on the static site.
import { download, once, runScript } from "./download.js";

/** @typedef {(path: string, request: string) => string} Answerer takes JSON, and returns what the server would */

/** @type {() => Promise<Answerer>} starts to load the program, unless that has begun */
export const loadWasm = once(async () => {
  const [program] = await Promise.all([download("static/guide.wasm"), runScript("static/wasm_exec.js")]);
  const globals = /** @type {any} */ (window); // the script adds Go, and the program winnerAnswer
  const go = new globals.Go();
  // Not instantiateStreaming, which fails on a host that does not know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await program.arrayBuffer(), go.importObject);
  go.run(instance);
  return globals.winnerAnswer;
});
