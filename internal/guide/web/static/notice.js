// The bar at the top of the window, which tells of a wait or a failure wherever on the page the reader is.
// It lies over the page, so nothing moves when it comes or goes.
import { byId } from "./dom.js";

const bar = byId("notice");

/**
 * @param {"" | "waiting" | "failed"} state
 * @param {string} text
 */
function show(state, text) {
  bar.className = state;
  byId("notice-text").textContent = text;
}

export const hideNotice = () => show("", "");

/** @param {string} text */
export const showWait = (text) => show("waiting", text);

/**
 * @param {string} text
 * @returns {Promise<unknown>} settled when the reader presses Retry, and otherwise never
 */
export function offerRetry(text) {
  show("failed", text);
  return new Promise((retry) => (byId("retry").onclick = retry));
}

byId("dismiss").onclick = hideNotice;
