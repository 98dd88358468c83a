// The reader's work on a row: what is predicted and opened, the game, and the steps. It is kept
// in the tab's storage, under the row's address, so that Back and Reload find it as it was left.

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full. The page works without it.
  }
}

/**
 * @param {string} key
 * @returns {any} what was stored, or else null
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {Map<string, {get: () => any, set: (value: any) => void}>} */
const parts = new Map();

/** The address of the row whose work is on the page, or "" between two rows. */
let owner = "";

/**
 * Makes something a part of the work.
 * @template T
 * @param {string} name
 * @param {() => T} get returns it, as plain data
 * @param {(value: T) => void} set puts it back
 */
export function keep(name, get, set) {
  parts.set(name, { get, set });
}

function save() {
  if (owner) store(owner, Object.fromEntries([...parts].map(([name, { get }]) => [name, get()])));
}

/** Puts the work away, before the page changes for another row. */
export function leaveWork() {
  save();
  owner = "";
}

/**
 * Takes what is on the page as the work on the row in the address.
 * @param {boolean} resume whether to put back what was done there before
 */
export function beginWork(resume) {
  owner = location.pathname + location.search;
  const saved = (resume && recall(owner)) || {};
  for (const [name, { set }] of parts) if (name in saved) set(saved[name]);
}

const folds = [...document.querySelectorAll("details")].filter((fold) => !fold.closest("#check"));
keep(
  "folds",
  () => folds.map((fold) => fold.open),
  (open) => folds.forEach((fold, k) => (fold.open = open[k])),
);

addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save); // a phone may drop a hidden tab without a pagehide
