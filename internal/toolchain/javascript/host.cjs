// Tries many variants of a solution in one process. Package protocol has what it says.
"use strict";
const fs = require("fs");
const stream = require("stream");
const util = require("util");
const vm = require("vm");

/** @type {typeof import("../../check/driver/driver.cjs")} */
const driver = require(`${__dirname}/winner_driver.cjs`);

const patience = Number(process.env.WINNER_PATIENCE);
let hasFailed = false; // the program would have ended with an error, whatever it has printed
const runTask = new vm.Script("winnerTask()");

/**
 * Runs a task, and throws if it uses more than its processor time. The timer goes by the
 * wall, so a task that a busy machine held up is run again.
 * @param {() => unknown} task
 * @returns {any}
 */
function patiently(task) {
  Reflect.set(globalThis, "winnerTask", task);
  for (let timeout = patience; ; timeout *= 2) {
    const before = process.cpuUsage();
    try {
      return runTask.runInThisContext({ timeout });
    } catch (error) {
      const timedOut = Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      if (!timedOut || process.cpuUsage(before).user > 800 * patience) throw error;
    }
  }
}

/**
 * Loads a file's code with made-up input and output.
 * @param {Function} code
 * @param {string} input
 * @returns {{ stdin: stream.Readable, printed: string[] }}
 */
function load(code, input) {
  const stdin = stream.Readable.from([Buffer.from(input)], { objectMode: false });
  /** @type {string[]} */
  const printed = [];
  const stdout = { write: (/** @type {unknown} */ text) => printed.push(String(text)) };
  const ownConsole = { ...console, log: (/** @type {unknown[]} */ ...all) => stdout.write(util.format(...all) + "\n") };
  /** @param {unknown} status */
  const exit = (status) => (hasFailed = hasFailed || Boolean(status));
  const ownProcess = { stdin, stdout, stderr: { write() {} }, exit, env: process.env, platform: process.platform };
  Object.defineProperty(ownProcess, "exitCode", { set: exit });
  /** @type {(path: unknown, encoding: unknown) => string | Buffer} */
  const readFileSync = (_, encoding) => (encoding ? input : Buffer.from(input));
  const ownFs = { ...fs, readFileSync };
  const ownReadline = { createInterface: () => require("readline").createInterface({ input: stdin }) };
  /** @param {string} name */
  const ownRequire = (name) => Object({ fs: ownFs, readline: ownReadline })[name.replace("node:", "")] || require(name);
  const ownModule = { exports: {} };
  code(ownRequire, ownModule, ownModule.exports, ownProcess, ownConsole);
  return { stdin, printed };
}

/**
 * @param {string} source
 * @param {string[]} trials
 */
async function answer(source, trials) {
  // The inner function lets the file declare these names itself.
  const code = new Function("require", "module", "exports", "process", "console", `(() => {${source}\n})()`);
  if (driver.functions.length > 0) {
    try {
      patiently(() => load(code, ""));
    } catch {
      // Leftover code, perhaps; the ordinary check will tell.
    }
    const found = driver.find(source);
    if (found) trials.forEach((trial) => driver.say(patiently(() => driver.answer(found, trial))));
    return;
  }
  for (const input of trials) {
    hasFailed = false;
    const { stdin, printed } = patiently(() => load(code, input.replace(/;/g, "\n")));
    // A program that listens for its input gets it, and answers, within a few turns of the loop.
    for (let turn = 0; turn < 5 && stdin.readableFlowing; turn++) await new Promise(setImmediate);
    await new Promise(setImmediate);
    if (hasFailed) return;
    driver.say(printed.join("").replace(/\s+/g, " "));
  }
}

async function main() {
  const trials = fs.readFileSync(String(process.env.WINNER_ROWS), "ascii").trim().split("\n");
  process.on("uncaughtException", () => (hasFailed = true)); // from a listener
  driver.say("next variant");
  for (const name of process.argv.slice(2)) {
    const source = fs.readFileSync(name + ".cjs", "utf8").replace(/^#!/, "//");
    driver.supplyLibraries(source);
    await answer(source, trials).catch(() => {}); // which costs only this variant
    driver.say("next variant");
  }
  process.exit(0);
}

main();
