// Runs a JavaScript function as the judges do. Package protocol has what it says.
// It keeps to what Node 12 has.
"use strict";
const fs = require("fs");
const path = require("path");
const url = require("url");
const util = require("util");

/** @typedef {{ name: string, call: (row: number[]) => unknown }} Found */

const functions = (process.env.WINNER_FUNCTIONS || "").split(" ").filter(Boolean);

// Without this, prints queue up in memory and fall out of step with the marks.
for (const stream of [process.stdout, process.stderr]) {
  const handle = Reflect.get(stream, "_handle");
  if (handle && handle.setBlocking) handle.setBlocking(true);
}

/** @param {string} text */
function say(text) {
  process.stderr.write(`\x1ewinner ${text}\n`);
}

/** Defines the names of LeetCode's libraries, for those that are installed and that the source mentions.
 * @param {string} source */
function supplyLibraries(source) {
  const libraries = {
    lodash: ["_"],
    "@datastructures-js/queue": ["Queue"],
    "@datastructures-js/deque": ["Deque"],
    "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  };
  for (const [library, names] of Object.entries(libraries)) {
    for (const name of names.filter((name) => source.includes(name === "_" ? "_." : name))) {
      try {
        Reflect.set(globalThis, name, name === "_" ? require(library) : require(library)[name]);
      } catch {
        // A solution that needs it is told so when it gets there.
      }
    }
  }
}

/**
 * Returns what an expression means at the top of the solution's file, if anything.
 * @param {string} expression
 * @returns {any}
 */
function lookUp(expression) {
  try {
    return Reflect.get(globalThis, "winnerLookUp")(expression);
  } catch {
    return undefined;
  }
}

/**
 * Returns the first of the functions that is there, by itself or as a method.
 * @param {string} source
 * @returns {Found | undefined}
 */
function find(source) {
  const classes = [...source.matchAll(/\bclass\s+(\w+)/g)].map((match) => match[1]);
  const owners = ["Solution", ...classes, "module.exports", "module.exports.default"].map(lookUp).filter(Boolean);
  for (const entry of functions) {
    const name = entry.replace("+", "");
    /** @type {(original: Function, call: (args: unknown[]) => unknown) => Found} */
    const found = (original, call) => {
      if (entry === name || original.length < 2) return { name, call: (row) => call([row]) };
      const lengthFirst = /^[^(]*\(\s*(n|size|length)\b/i.test(String(original));
      return { name, call: (row) => call(lengthFirst ? [row.length, row] : [row, row.length]) };
    };
    const alone = [classes.includes(name) ? undefined : lookUp(name), ...owners.filter((owner) => owner.name === name)];
    for (const candidate of alone) {
      if (typeof candidate === "function" && !/^class\b/.test(candidate)) {
        return found(candidate, (args) => candidate(...args));
      }
    }
    for (const owner of owners) {
      const method = owner.prototype && owner.prototype[name];
      if (method) return found(method, (args) => new owner()[name](...args));
      if (typeof owner[name] === "function") return found(owner[name], (args) => owner[name](...args));
    }
  }
  return undefined;
}

/**
 * Tells an error of code that tests the function, or reads rows from elsewhere.
 * @param {any} error
 */
function isLeftover(error) {
  const tests = /^AssertionError|\b(describe|test|it|expect|assert) is not defined/;
  const readsElsewhere = /\bENOENT\b|\b(prompt|alert|document) is not defined/; // a file of rows, or a web page
  return tests.test(String(error)) || readsElsewhere.test(String(error));
}

/**
 * Calls the function on a line's row, and returns what is to be said of that.
 * @param {Found} found
 * @param {string} line
 */
function answer(found, line) {
  const row = line.split(" ").slice(1).map(Number);
  const start = process.hrtime.bigint();
  const value = found.call(row);
  const took = process.hrtime.bigint() - start;
  return `${took} ${typeof value === "bigint" ? value : util.inspect(value, { breakLength: Infinity, colors: false })}`;
}

/**
 * Answers the rows, once the file has been loaded as far as it would.
 * @param {string} source
 * @param {any} [error] what stopped the loading
 */
function answerRows(source, error) {
  const found = find(source);
  // This also has every call find standard input alike: at its end.
  const hasReadInput = fs.readSync(0, Buffer.alloc(1), 0, 1, null) === 0;
  if (error && !(found && (hasReadInput || isLeftover(error)))) throw error;
  say(found ? `ready ${found.name} ${error ? error.name : ""}` : "missing");
  for (const line of fs.readFileSync(String(process.env.WINNER_ROWS), "ascii").split("\n")) {
    if (!line || !found) break;
    say(answer(found, line));
  }
  process.exit(0);
}

/** @param {string} file */
function main(file) {
  const source = fs.readFileSync(file, "utf8");
  supplyLibraries(source);
  if (file.endsWith(".mjs")) {
    // An error thrown within a promise would not end an old Node.
    import(url.pathToFileURL(file).href).then(
      () => setImmediate(answerRows, source),
      (error) => setImmediate(answerRows, source, error),
    );
    return;
  }
  let trouble;
  try {
    require(path.resolve(file));
  } catch (error) {
    trouble = error;
  }
  answerRows(source, trouble);
}

module.exports = { functions, say, supplyLibraries, find, answer };
if (require.main === module) main(process.argv[2]);
