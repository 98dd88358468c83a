// The reader's place: what is open, what is at the top of the window, and what has the focus.
// The browser would restore a count of pixels before the row is drawn, and so land elsewhere.
// The place is kept in the history's entry instead, as positions in these two fixed lists.

const landmarks = [...document.querySelectorAll("section, a, summary, button, textarea")];
/** The answer's own folds are left to the address. */
const folds = [...document.querySelectorAll("details")].filter((fold) => !fold.closest("#answer"));

/** @typedef {{open: boolean[], anchor: number, top: number, focus: number}} Place */

history.scrollRestoration = "manual";

/** @returns {Place | undefined} */
export const savedPlace = () => history.state?.place;

export function savePlace() {
  const inView = landmarks.filter((landmark) => {
    const { top, bottom } = landmark.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && !landmark.closest("details:not([open]) > :not(summary)");
  });
  // The first that starts in the window, or else the innermost section that fills it.
  const anchor = inView.find((landmark) => landmark.getBoundingClientRect().top >= 0) ?? inView.at(-1);
  /** @type {Place} */
  const place = {
    open: folds.map((fold) => fold.open),
    anchor: anchor ? landmarks.indexOf(anchor) : -1,
    top: anchor?.getBoundingClientRect().top ?? 0,
    focus: landmarks.findIndex((landmark) => landmark === document.activeElement),
  };
  history.replaceState({ ...history.state, place }, "");
}

/** @param {Place} place */
export function returnTo({ open, anchor, top, focus }) {
  folds.forEach((fold, k) => (fold.open = open[k]));
  scrollBy(0, (landmarks[anchor]?.getBoundingClientRect().top ?? top) - top);
  /** @type {HTMLElement | undefined} */ (landmarks[focus])?.focus({ preventScroll: true });
}

/**
 * Scrolls to an element, opens whatever hides it, and lets the keyboard go on from there.
 * @param {string} id
 */
export function jumpTo(id) {
  const target = document.getElementById(id);
  if (!target) return;
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  target.scrollIntoView();
  if (target.tabIndex < 0) target.tabIndex = -1; // once set, that makes it focusable
  target.focus({ preventScroll: true });
}

/** How often the reader has moved about by hand. One who does so while a row loads is left where they are. */
export let gestures = 0;
for (const type of ["wheel", "touchmove", "keydown"]) addEventListener(type, () => gestures++, { passive: true });

// Browsers limit how often an entry may be rewritten, so wait for a pause.
let timer = 0;
for (const type of ["scroll", "toggle", "focusin"]) {
  const saveSoon = () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(savePlace, 350);
  };
  addEventListener(type, saveSoon, { capture: true, passive: true });
}
