// Fetches Pyodide's files, which package pyodide pins.
import { byId } from "../dom.js";
import { download, once } from "../download.js";

/** @type {{at: string, from: string, megabytes: number, files: {name: string, integrity: string}[]}} */
const { at, from, megabytes, files } = JSON.parse(byId("pyodide").textContent ?? "");

const otherwise = "JavaScript can still be checked here, and Python with the command winner check.";

/**
 * Has the browser hold a file to its hash. Asking for that with the download would hide its progress, and
 * a page that came over plain HTTP cannot work out a hash in any other way.
 * @param {Blob} file
 * @param {string} integrity
 * @returns {Promise<ArrayBuffer>}
 */
async function verified(file, integrity) {
  const url = URL.createObjectURL(file);
  try {
    return await (await fetch(url, { integrity })).arrayBuffer();
  } catch {
    throw new Error(`The Python that came from ${from} is not the one expected, so it was not run. ${otherwise}`);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Gives the files by their names. Its error is a sentence for the reader. */
export const fetchPyodide = once(async (progress) => {
  let bytes = 0;
  const count = (/** @type {number} */ size) =>
    progress(`Downloading Python, ${Math.floor((bytes += size) / 1e6)} of ${megabytes} MB…`);
  count(0);
  const entries = files.map(async ({ name, integrity }) => {
    const file = await download(at + name, { referrerPolicy: "no-referrer" }, count).catch(() => {
      const advice = "Check your connection, and press Check again.";
      throw new Error(`Python could not be downloaded from ${from}. ${advice} ${otherwise}`);
    });
    return [name, await verified(file, integrity)];
  });
  /** @type {Record<string, ArrayBuffer>} */
  const all = Object.fromEntries(await Promise.all(entries));
  byId("about-python").textContent = "";
  return all;
});
