// The reader's place: what is at the top of the window, and what has the focus.
// The browser would restore a count of pixels before the row is drawn, and so land elsewhere.
// The place is kept in the history's entry instead, as positions in this fixed list.

const landmarks = [...document.querySelectorAll("section, a:not(.rowless a), summary, main button, textarea")];

/** @typedef {{anchor: number, top: number, focus: number}} Place */

history.scrollRestoration = "manual";

/** @returns {Place | undefined} */
export const savedPlace = () => history.state?.place;

/** @returns {Place} */
export function currentPlace() {
  const inView = landmarks.filter((landmark) => {
    const { top, bottom } = landmark.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && !landmark.closest("details:not([open]) > :not(summary)");
  });
  // The first that starts in the window, or else the innermost section that fills it.
  const anchor = inView.find((landmark) => landmark.getBoundingClientRect().top >= 0) ?? inView.at(-1);
  return {
    anchor: anchor ? landmarks.indexOf(anchor) : -1,
    top: anchor?.getBoundingClientRect().top ?? 0,
    focus: landmarks.findIndex((landmark) => landmark === document.activeElement),
  };
}

export const savePlace = () => history.replaceState({ ...history.state, place: currentPlace() }, "");

/** @param {Place} place */
export function returnTo({ anchor, top, focus }) {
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
  target.querySelector(":scope > .stage")?.scrollIntoView({ block: "nearest" }); // a short window skips the heading
  if (target.tabIndex < 0) target.tabIndex = -1; // once set, that makes it focusable
  target.focus({ preventScroll: true });
}

/** How often the reader has scrolled, tapped or typed. One who does so while a row loads is left where they are. */
export let gestures = 0;
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => gestures++, { capture: true, passive: true });
}

// Browsers limit how often an entry may be rewritten, so wait for a pause.
let timer = 0;
for (const type of ["scroll", "toggle", "focusin"]) {
  const saveSoon = () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(savePlace, 350);
  };
  addEventListener(type, saveSoon, { capture: true, passive: true });
}
