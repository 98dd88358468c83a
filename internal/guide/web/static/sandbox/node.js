// As much of Node as the command's driver needs, and as solutions use beside their function.
/* exported imitateNode */
/* global now */

/**
 * Writes a value much as Node's console does.
 * @param {any} value
 * @param {number} [depth]
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || !value || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  const kind = value.constructor?.name ?? "Object";
  /** @type {string[]} */
  let items;
  if (isList) items = Array.from(/** @type {unknown[]} */ (value).slice(0, 101), inner);
  else if (value instanceof Map) items = [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`);
  else if (value instanceof Set) items = [...value].map(inner);
  else items = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  if (items.length > 100) items = [...items.slice(0, 100), "..."];
  const [open, close] = isList ? "[]" : "{}";
  const start = kind === "Array" || kind === "Object" ? open : `${kind} ${open}`;
  return items.length > 0 ? `${start} ${items.join(", ")} ${close}` : start + close;
}

/**
 * @param {unknown[]} values
 * @returns {string} what console.log prints for them
 */
function format(...values) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : inspect(value));
  if (typeof values[0] === "string") {
    values[0] = values[0].replace(/%[sdifoO]/g, (slot) => (values.length > 1 ? text(values.splice(1, 1)[0]) : slot));
  }
  return values.map(text).join(" ");
}

/** @returns {object} the module assert */
function newAssert() {
  const ok = (/** @type {unknown} */ isTrue) => {
    if (!isTrue) throw Object.assign(new Error("an assertion failed"), { name: "AssertionError" });
  };
  /** @type {(a: unknown, b: unknown) => void} */
  const same = (a, b) => ok(inspect(a) === inspect(b));
  /** @type {(a: unknown, b: unknown) => void} */
  const equal = (a, b) => ok(a == b); // eslint-disable-line eqeqeq -- that is its meaning
  return Object.assign(ok, { ok, strict: ok, equal, strictEqual: same, deepEqual: same, deepStrictEqual: same });
}

/** Node's modules that have no imitation here. */
const lacking = /^(buffer|child_process|crypto|events|https?|os|perf_hooks|stream|test|v8|vm|worker_threads)$/;

/**
 * Gives this worker Node's process and console.
 * @param {Record<string, string>} env
 * @param {Record<string, string>} files by their names
 * @param {(text: string) => void} write takes what is printed
 * @param {(end: End) => never} exit
 * @returns {{require: (name: string) => any, hasReadInput: () => boolean}}
 */
function imitateNode(env, files, write, exit) {
  let hasRead = false;
  /** @type {any} standard input, on which nothing ever arrives */
  const silence = new Proxy({}, { get: () => () => ((hasRead = true), silence) });
  const stream = () => ({ write: (/** @type {unknown} */ text) => (write(String(text)), true) });
  const process = {
    env, argv: ["node", "driver.cjs", ...Object.keys(files)], stdin: silence, stdout: stream(), stderr: stream(),
    hrtime: { bigint: () => BigInt(Math.round(now() * 1e6)) },
    exit: (status = 0) => exit({ how: "exit", cause: String(status) }),
  };
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  const prints = ["log", "info", "debug", "dir", "table", "warn", "error", "trace"].map((name) => [name, log]);
  const ignored = Object.keys(console).map((name) => [name, () => {}]);
  const Buffer = { alloc: (/** @type {number} */ size) => new Uint8Array(size) };
  const ownConsole = Object.fromEntries([...ignored, ...prints]);
  Object.assign(globalThis, { process, Buffer, global: globalThis, console: ownConsole });

  const fs = {
    readSync: () => (hasRead ? 0 : 1), // the one line end of a function's input
    readFileSync(/** @type {string | number} */ name) {
      if (name in files) return files[name];
      if (name !== 0 && name !== "/dev/stdin") throw new Error(`ENOENT: no such file or directory, open '${name}'`);
      hasRead = true;
      return "\n";
    },
  };
  const join = (/** @type {string[]} */ ...parts) => parts.filter((part) => part !== ".").join("/");
  const assert = newAssert();
  /** @type {Record<string, unknown>} */
  const modules = {
    fs, process, assert, "assert/strict": assert, readline: silence, url: {},
    util: { format, inspect: (/** @type {unknown} */ value) => inspect(value) }, path: { join, resolve: join },
  };
  return {
    hasReadInput: () => hasRead,
    require(name) {
      const plain = name.replace(/^node:/, "");
      if (Object.hasOwn(modules, plain)) return modules[plain];
      if (lacking.test(plain)) exit({ how: "node", cause: plain });
      throw new Error(`Cannot find module '${name}'`);
    },
  };
}
