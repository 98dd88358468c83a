// Does jobs in Python, one after another, with the command's own driver. checking/jobs.py is the other half.
//
// Pyodide takes seconds to start, so a job does not get a new one. It gets the interpreter's memory as that was
// before the first job. That leaves it nothing of the last, however that one ended, and so a job can be
// ended at any point by an exception that Python never sees.
/* global Clock, Output */

/** Bytes of memory past which the worker is replaced, since WebAssembly never gives any back. */
const mostKept = 400 * 2 ** 20;
const signals = { hush: 10, alarm: 26 }; // SIGUSR1 and SIGVTALRM

/** Thrown through Python, to end a job that is out of time. */
const outOfTime = Symbol("out of time");

const clock = new Clock();

/**
 * The job in hand.
 * @type {{job: Job, output: Output, deadline: number, alarm: number, isQuiet: boolean, end?: End, denial?: string}}
 */
let current;
let isStopped = false;

/**
 * Starts Pyodide from the files that the page has fetched.
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<any>} its Emscripten module
 */
async function startPyodide(files) {
  /** @type {(name: string) => Promise<any>} */
  const importFile = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  self.fetch = async (url) => new Response(files[String(url).split("/").at(-1) ?? ""], {
    headers: { "Content-Type": "application/wasm" },
  });
  Object(self).importScripts = undefined; // Pyodide refuses a worker that has it, and no other kind can be made here
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
  const pyodide = await loadPyodide({
    indexURL: "file:///", createPyodideModule: module.default, env: { PYTHONHASHSEED: "0" },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} }, // it is to have no packages
  });
  pyodide.setInterruptBuffer([0]);
  return pyodide._module;
}

/**
 * Python asks for a signal every few steps, which is the chance to look at the time.
 * @param {any} python
 */
function watchTime(python) {
  const signal = [0];
  let steps = 0;
  Object.defineProperty(python, "Py_EmscriptenSignalBuffer", {
    get() {
      if (++steps % 32 !== 0 || !current) return signal;
      const time = clock.read();
      if (time > current.deadline) throw outOfTime;
      if (time > current.alarm) [signal[0], current.alarm] = [signals.alarm, Infinity];
      else if (current.output.isHushed && !current.isQuiet) [signal[0], current.isQuiet] = [signals.hush, true];
      return signal;
    },
  });
}

/** Refuses memory past the job's limit, and notes whether the limit refused it or the browser. */
function watchMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    current.denial = "memory";
    if (this.buffer.byteLength + pages * 2 ** 16 > current.job.memory) throw new RangeError("over the limit");
    current.denial = "denied";
    const before = grow.call(this, pages);
    current.denial = undefined;
    return before;
  };
}

/**
 * Adds a file that passes on whatever is written to it.
 * @param {any} FS
 * @param {string} path
 * @param {number} number
 * @param {(text: string) => void} take
 */
function addDevice(FS, path, number, take) {
  const decoder = new TextDecoder();
  /** @type {(stream: unknown, bytes: Int8Array, offset: number, length: number) => number} */
  const write = (_, bytes, offset, length) => {
    take(decoder.decode(bytes.subarray(offset, offset + length), { stream: true }));
    return length;
  };
  FS.registerDevice(FS.makedev(number, 0), { write });
  FS.mkdev(path, FS.makedev(number, 0));
}

/** @returns {Promise<unknown>} settled once the messages that wait have been handled */
const pause = () => new Promise((resume) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (port1.close(), resume(0));
  port2.postMessage(0);
});

/**
 * @param {Record<string, string>} drivers
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<(job: Job) => Promise<void>>} what does a job
 */
async function start(drivers, files) {
  const python = await startPyodide(files);
  const { FS } = python;
  FS.mkdir("/winner");
  for (const [name, text] of Object.entries(drivers)) FS.writeFile(`/winner/${name}`, text);
  addDevice(FS, "/dev/output", 100, (text) => current.output.write(text));
  addDevice(FS, "/dev/worker", 101, (text) => {
    const { alarm, end } = JSON.parse(text);
    if (end) current.end = end;
    else current.alarm = alarm ? clock.read() + 1000 * alarm : Infinity;
  });
  const [prepare, advance] = ["import sys; sys.path.append('/winner'); import jobs", "jobs.advance()"]
    .map((code) => python.stringToNewUTF8(code));
  if (python._PyRun_SimpleString(prepare) !== 0) throw new Error("the driver did not load");
  const [memory, stack] = [python.HEAPU8.slice(0, python._sbrk(0)), python.stackSave()];
  watchTime(python);
  watchMemory();
  FS.mkdir("/work");
  FS.mount(FS.filesystems.MEMFS, {}, "/work");

  /** @type {(job: Job) => {position: number}} returns its standard input */
  const reset = (job) => {
    python.HEAPU8.set(memory);
    python.stackRestore(stack);
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.unmount("/work");
    FS.mount(FS.filesystems.MEMFS, {}, "/work");
    FS.chdir("/work");
    FS.writeFile("input", "\n");
    FS.writeFile("job.json", JSON.stringify(job));
    const input = FS.open("input", "r");
    for (const device of ["output", "output", "worker"]) FS.open(`/dev/${device}`, "w");
    return input;
  };
  return async (job) => {
    const renew = () => (current.deadline = clock.read() + job.time);
    current = { job, output: new Output(job, renew), deadline: 0, alarm: Infinity, isQuiet: false };
    renew();
    let input = { position: 0 };
    try {
      for (input = reset(job); !current.end && !isStopped; await pause()) {
        if (python._PyRun_SimpleString(advance) !== 0) current.end ??= { how: "lost" };
      }
    } catch (error) {
      current.end ??= endingOf(error);
    }
    const end = { how: "exit", ...current.end, readInput: input.position > 0 };
    if (end.how === "memory") end.how = current.denial ?? "memory";
    current.output.end(end, end.how === "lost" || python.HEAPU8.length > mostKept);
  };
}

/**
 * @param {any} error one that has passed through Python
 * @returns {End}
 */
function endingOf(error) {
  if (error === outOfTime) return { how: "time" };
  if (error?.name === "ExitStatus") return { how: "exit", cause: String(error.status) };
  if (/call stack|recursion/.test(error?.message)) {
    return { how: "stack", cause: "RecursionError: maximum recursion depth exceeded" };
  }
  return { how: current.denial ?? "lost" };
}

self.onmessage = ({ data: { drivers, pyodide } }) => {
  const started = start(drivers, pyodide);
  started.catch(reportError);
  self.onmessage = async ({ data: { job, stop } }) => {
    isStopped = Boolean(stop);
    if (job) await (await started)(job);
  };
};
