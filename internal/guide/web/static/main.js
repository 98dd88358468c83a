// The row: its field, its place in the address and the history, and whether its answer is shown.
import { queryFor, readAddress } from "./address.js";
import { showAnswer } from "./answer.js";
import { isStatic, Route } from "./api.js";
import { setUpCode } from "./code.js";
import { byId, find } from "./dom.js";
import { showFusion } from "./fusion.js";
import { showGame } from "./game.js";
import { gestures, jumpTo, returnTo, savedPlace, savePlace } from "./place.js";
import { showTable } from "./table.js";
import { showTree } from "./tree.js";
import { loadWasm } from "./wasm.js";

/** @typedef {import("./api.js").Lesson} Lesson */
/** @typedef {Lesson | import("./api.js").Refusal} Answer */

const form = find("#row-form", HTMLFormElement);
const field = find("#row", HTMLTextAreaElement);

/** @type {Route<Lesson>} */
const lessons = new Route("api/lesson");

/** @type {{text: string, lesson: Lesson} | undefined} the lesson on the page, and the text that it was read from */
let shown;

/** The query of the address when it was last read or written. A jump to a section keeps it. */
let query = location.search;

/** Whether an answer is on its way. */
let waiting = false;

/** Says so if the lesson on the page is not that of the text in the field. */
function markIfOld() {
  const old = shown !== undefined && field.value.trim() !== shown.text.trim();
  document.body.classList.toggle("old", old);
  const status = [waiting && "Solving…", old && "What follows is old: it is for the row that you had before."];
  byId("row-status").textContent = status.filter(Boolean).join(" ");
}

/**
 * Draws a lesson, or shows why there is none and leaves the one before in place.
 * @param {string} text
 * @param {Answer} answer
 */
function show(text, answer) {
  const refused = "error" in answer;
  waiting = false;
  byId("row-error").textContent = refused ? answer.error : "";
  byId("row-note").textContent = refused ? "" : answer.page.skipped;
  field.ariaInvalid = String(refused);
  document.body.classList.toggle("no-row", refused && !shown);
  if (!refused) {
    if (answer.link !== shown?.lesson.link) {
      for (const draw of [showAnswer, showGame, showTree, showTable, showFusion]) draw(answer);
    }
    shown = { text, lesson: answer };
  }
  markIfOld();
}

/**
 * Shows the answer to the text in the field.
 * @returns {Promise<Answer | undefined>} undefined if a later request has taken over
 */
async function solve() {
  const text = field.value;
  /** @type {Answer | undefined} */
  let answer = shown?.lesson;
  if (text === shown?.text) {
    lessons.cancel();
  } else {
    byId("row-error").textContent = "";
    waiting = true;
    markIfOld();
    answer = await lessons.ask({ row: text });
  }
  if (answer) show(text, answer);
  return answer;
}

/** @param {boolean} reveal whether the answer and the solution are open, or wait to be asked for */
function setRevealed(reveal) {
  document.body.classList.toggle("revealed", reveal);
  for (const id of ["#reveal", "#solution-gate"]) find(id, HTMLDetailsElement).open = reveal;
  for (const guess of byId("predict").querySelectorAll("details")) guess.open = false;
}

/**
 * Makes the page what its address says, and then goes to the reader's place or to the section named.
 * @param {string} [section] where to go if there is neither
 */
async function openAddress(section = "") {
  const { text, reveal } = readAddress();
  const place = savedPlace();
  const gesturesBefore = gestures;
  query = location.search;
  field.value = text;
  const answer = await solve();
  if (!answer) return;
  setRevealed(reveal);
  if (place) returnTo(place);
  else if (gestures === gesturesBefore) jumpTo(location.hash.slice(1) || section);
  if ("error" in answer) byId("row-error").scrollIntoView({ block: "nearest" });
  savePlace();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const reveal = event.submitter?.id !== "hide";
  savePlace();
  const answer = await solve();
  if (!answer) return;
  // A typo gets an entry in the history, so that Back undoes it. Whatever is entered next takes that entry.
  const write = history.state?.typo ? "replaceState" : "pushState";
  if ("error" in answer) {
    history[write]({ typo: true }, "");
    byId("row-error").scrollIntoView({ block: "nearest" });
  } else {
    query = queryFor(answer.link, reveal);
    history[query === location.search ? "replaceState" : write](null, "", query);
    setRevealed(reveal);
    find(reveal ? "#verdict" : "#predict h2", HTMLElement).scrollIntoView({ block: "nearest" });
  }
  savePlace();
};

field.enterKeyHint = "go";
field.oninput = markIfOld;

field.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
};

for (const link of document.querySelectorAll("a")) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    link.focus({ preventScroll: true }); // Safari does not, on a click
    savePlace();
    if (link.origin !== location.origin) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    jumpTo(link.hash.slice(1) || "answer"); // at once, since a slow reply is announced there
    if (link.hash) savePlace();
    else openAddress("answer");
  };
}

window.onpopstate = () => {
  if (savedPlace() || location.search !== query) return openAddress();
  jumpTo(location.hash.slice(1)); // only a section's name was typed into the address
  savePlace();
};

document.documentElement.classList.add("live");
setUpCode();
if (isStatic) loadWasm();

// The page comes with the answer for its address, but the static site's only with that for the example.
if (isStatic && readAddress().text !== field.defaultValue) {
  document.body.classList.add("no-row");
} else {
  show(field.defaultValue, JSON.parse(byId("first-answer").textContent ?? ""));
}
find("#rules", HTMLDetailsElement).open = !readAddress().reveal;
openAddress();
