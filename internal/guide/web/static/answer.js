// The row to predict, its verdict and line of play, the notes, and each method's work.
import { byId, coin, find, make, setText } from "./dom.js";

/** @param {import("./api.js").Lesson} lesson */
export function showAnswer({ nums, verdict, first, second, line, notes, page }) {
  byId("plain-coins").replaceChildren(...nums.map((value) => make("li", "", make("span", "coin", value))));
  setText(byId("guess-first"), page.guesses.first);
  setText(byId("guess-second"), page.guesses.second);
  setText(byId("verdict"), verdict);
  setText(byId("first-score"), first);
  setText(byId("second-score"), second);
  /** @type {HTMLElement[]} */
  const coins = [];
  line.forEach(({ index, takes, player }, turn) => (coins[index] = coin(takes, player, player, `move ${turn + 1}`)));
  byId("coins").replaceChildren(...coins);
  byId("notes").replaceChildren(
    ...notes.map(({ title, text }) => make("div", "", make("h3", "", title), make("p", "", text))),
  );
  for (const [method, steps] of Object.entries(page.work)) setText(find(`[data-work=${method}]`, HTMLElement), steps);
}
