// Tries many variants of a solution in one process. The protocol is in package runner.
"use strict";
const fs = require("fs");
const stream = require("stream");
const util = require("util");
const vm = require("vm");

/** @type {typeof import("./driver.cjs")} */
const driver = require(`${__dirname}/winner_driver.cjs`);

const patience = Number(process.env.WINNER_PATIENCE);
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
  const ownProcess = { stdin, stdout, stderr: { write() {} }, exit() {}, env: process.env, platform: process.platform };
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
 * @param {string[][]} trials
 */
async function passes(source, trials) {
  // The inner function lets the file declare these names itself.
  const code = new Function("require", "module", "exports", "process", "console", `(() => {${source}\n})()`);
  if (driver.functions.length > 0) {
    try {
      patiently(() => load(code, ""));
    } catch {
      // Leftover code, perhaps; the ordinary check will tell.
    }
    const found = driver.find(source);
    /** @param {string[]} trial */
    const isRight = ([answer, row]) => found && Number(found.call(row.split(" ").map(Number))) === Number(answer);
    return trials.every((trial) => patiently(() => isRight(trial)));
  }
  for (const [answers, input] of trials) {
    const { stdin, printed } = patiently(() => load(code, input.replace(/;/g, "\n")));
    // A program that listens for its input gets it, and answers, within a few turns of the loop.
    for (let turn = 0; turn < 5 && stdin.readableFlowing; turn++) await new Promise(setImmediate);
    if (printed.join("").trim().split(/\s+/).join(" ") !== answers) return false;
  }
  return true;
}

async function main() {
  const lines = fs.readFileSync(String(process.env.WINNER_ROWS), "ascii").trim().split("\n");
  const trials = lines.map((line) => line.split("|"));
  process.on("uncaughtException", () => {}); // from a listener, whose program then prints no answer
  driver.say("ready");
  for (const name of process.argv.slice(2)) {
    const source = fs.readFileSync(name + ".cjs", "utf8").replace(/^#!/, "//");
    driver.supplyLibraries(source);
    driver.say((await passes(source, trials).catch(() => false)) ? "passes" : "fails");
  }
  process.exit(0);
}

main();
