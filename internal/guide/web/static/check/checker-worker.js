// Runs package checking on the static site, away from the page's own thread. It runs none of the reader's code.
// The first message has the WebAssembly, and each later one the port of a check.
"use strict";
/** @type {any} the script adds Go, and the program winnerCheck */
const workerScope = self;
workerScope.importScripts("../wasm_exec.js");

self.onmessage = ({ data: program }) => startChecker(program).catch(reportError);

/** @param {Blob} program */
async function startChecker(program) {
  const go = new workerScope.Go();
  const { instance } = await WebAssembly.instantiate(await program.arrayBuffer(), go.importObject);
  go.run(instance).then(() => reportError(new Error("the checker has ended")));
  self.onmessage = ({ ports: [port] }) => {
    const receive = workerScope.winnerCheck((/** @type {string} */ message) => port.postMessage(message));
    port.onmessage = ({ data }) => receive(data);
  };
  self.postMessage("ready");
}
