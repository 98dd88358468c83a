// Does one job in JavaScript, with the command's own driver. The worker is then thrown away.
/* global Clock, Output, imitateNode */

const solutionFile = "winner_solution.js";
/** The most items that push may leave in an array. Each may be an object, whose size cannot be told. */
const longestArray = 10_000_000;

/** Thrown to leave the reader's code, once the job has ended. */
const leaving = Symbol("the job has ended");

/** @type {(code: string) => any} evaluates code at the top, where it sees none of these names */
const evaluate = eval;

/**
 * Returns a file's code as Node wraps it, with every line where it was. A module's imports become calls of require.
 * @param {string} text
 * @returns {string}
 */
function wrapped(text) {
  const imports = /(?<=^|; )import\s+(?:\* as )?(\w+|\{[^}]*\})\s+from\s*(["'][^"']+["'])/gm;
  const plain = text.replace(imports, (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`);
  // The inner function lets the file declare these names itself.
  return `((require, module, exports, __dirname, __filename) => function () {${plain}\n})`;
}

/** The solution's own address. Only with one does every browser give the lines of its errors. */
let address = "";

/**
 * @param {string} text the solution
 * @returns {Function}
 */
function compile(text) {
  const scope = Object(self);
  address = URL.createObjectURL(new Blob(["self.winnerCompiled = ", wrapped(text)], { type: "text/javascript" }));
  scope.importScripts(address);
  return scope.winnerCompiled;
}

/**
 * @param {any} error
 * @returns {End}
 */
function failure(error) {
  let line = String(error?.stack).split(`${address}:`)[1]; // that of the innermost call
  if (error?.sourceURL === address) line = error.line; // as Safari has it
  if (error?.fileName === address) line = error.lineNumber; // and Firefox
  return { how: "error", cause: String(error).split("\n")[0], line: parseInt(line) || 0 };
}

/**
 * Stops code that takes too much memory in the usual ways, before the browser ends the worker, and perhaps the page.
 * @param {number} limit bytes
 * @param {(cause: string) => never} stop
 * @returns {() => void} starts the count again, for another call
 */
function watchMemory(limit, stop) {
  let allocated = 0;
  const charge = (/** @type {number} */ bytes) => {
    if ((allocated += bytes || 0) > limit) stop(`allocating over ${limit / 2 ** 20} MiB of memory in one call`);
  };
  const { push, fill } = Array.prototype;
  const { from } = Array;
  /** @type {any[][]} */
  const replacements = [
    [Array.prototype, "push", /** @this {unknown[]} */ function (/** @type {unknown[]} */ ...items) {
      if (this.length > longestArray) stop("growing an array past ten million items");
      if (Array.isArray(items[0]) && items[0].length > 10_000) charge(8 * items[0].length); // far longer than a row
      return push.apply(this, items);
    }],
    [Array.prototype, "fill", /** @this {unknown[]} */ function (/** @type {[unknown]} */ ...given) {
      charge(8 * this.length);
      return fill.apply(this, given);
    }],
    [Array, "from", (/** @type {[any, any]} */ ...given) => (charge(8 * given[0]?.length), from(...given))],
    ...Object.getOwnPropertyNames(self).filter((name) => /^\w+\d\w*Array$|^ArrayBuffer$/.test(name)).map((name) => [
      self, name, new Proxy(Object(self)[name], {
        construct: (type, given) => (charge(+given[0] * (type.BYTES_PER_ELEMENT ?? 1)), new type(...given)),
      }),
    ]),
  ];
  for (const [owner, name, value] of replacements) Object.defineProperty(owner, name, { value });
  return () => (allocated = 0);
}

/**
 * @param {Job} job
 * @param {Record<string, string>} drivers
 */
function doJob(job, drivers) {
  const clock = new Clock();
  let [deadline, ticks, isQuiet] = [0, 0, false];
  const output = new Output(job, () => {
    deadline = clock.read() + job.patience;
    countAgain();
  });
  /** @type {(end: End) => never} */
  const exit = (end) => {
    if (job.task !== "variants") output.end({ ...end, readInput: node.hasReadInput() });
    throw leaving;
  };
  const countAgain = watchMemory(job.memory, (cause) => exit({ how: "memory", cause }));
  const node = imitateNode(
    { WINNER_FUNCTIONS: job.functions, WINNER_ROWS: "rows" },
    { [solutionFile]: job.texts[0], rows: job.rows },
    (text) => (output.write(text), output.isHushed && hush()),
    exit,
  );

  /** @type {(code: Function, isMain?: boolean) => any} runs a file, and returns its exports */
  const load = (code, isMain) => {
    const module = { exports: {} };
    /** @type {(name: string) => any} */
    const require = (name) => (name === solutionFile ? load(compile(job.texts[0])) : node.require(name));
    code(Object.assign(require, { main: isMain ? module : {} }), module, module.exports, ".", solutionFile)
      .call(module.exports);
    return module.exports;
  };
  const hush = () => isQuiet || ((isQuiet = true), load(evaluate(wrapped(drivers["quiet.cjs"]))));

  /** Does what the command's host does. */
  const tryVariants = () => {
    const driver = load(evaluate(wrapped(drivers["driver.cjs"])));
    const rows = job.rows.trim().split("\n");
    Object(self).winnerTick = () => {
      if (++ticks % 256 === 0 && clock.read() > deadline) throw leaving;
      return true;
    };
    /** @type {(task: () => void) => void} */
    const atItsOwnCost = (task) => {
      try {
        task();
      } catch {
        // It is a wrong variant, or has leftover code; the ordinary check will tell.
      }
    };
    driver.say("next variant");
    for (const text of job.texts) {
      delete Object(self).winnerLookUp; // or one that does not compile would answer as the last did
      atItsOwnCost(() => load(evaluate(wrapped(text))));
      const found = driver.find(text);
      atItsOwnCost(() => rows.forEach((row) => driver.say(driver.answer(found, row))));
      driver.say("next variant");
    }
  };

  try {
    if (job.quiet) hush();
    if (job.task === "compile") compile(job.texts[0]);
    if (job.task === "program") load(compile(job.texts[0]), true);
    if (job.task === "rows") load(evaluate(wrapped(drivers["driver.cjs"])), true);
    if (job.task === "variants") tryVariants();
    output.end({ how: "exit", cause: "0", readInput: node.hasReadInput() });
  } catch (error) {
    const end = { ...failure(error), readInput: node.hasReadInput() };
    if (job.task !== "compile" || end.line) return output.end(end);
    // Chromium tells the line of a syntax error only if nothing catches it.
    addEventListener("error", (event) => {
      event.preventDefault();
      output.end({ ...failure(event.error), line: event.lineno });
    });
    self.setTimeout(() => (evaluate(wrapped(job.texts[0])), output.end({ how: "unstarted", cause: end.cause })));
  }
}

self.onmessage = ({ data: { drivers } }) => {
  self.onmessage = ({ data: { job } }) => doJob(job, drivers);
};
