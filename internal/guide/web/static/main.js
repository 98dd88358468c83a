// The row: its field, its place in the address and the history, and whether its answer is shown.
// One rule holds throughout: a lesson shows only while the field has the text that it was made for.
import { queryFor, readAddress } from "./address.js";
import { showAnswer } from "./answer.js";
import { ask, cancel, isStatic, isWaiting } from "./api.js";
import { setUpCode } from "./code.js";
import { byId, find, hasModifier } from "./dom.js";
import { showFusion } from "./fusion.js";
import { showGame } from "./game.js";
import { currentPlace, gestures, jumpTo, returnTo, savedPlace, savePlace } from "./place.js";
import { showTable } from "./table.js";
import { showTree } from "./tree.js";
import { loadWasm } from "./wasm.js";
import { beginWork, leaveWork } from "./work.js";

/** @typedef {import("./api.js").Lesson} Lesson */
/** @typedef {Lesson | import("./api.js").Refusal} Answer */

const form = find("#row-form", HTMLFormElement);
const field = find("#row", HTMLTextAreaElement);
const gates = [find("#reveal", HTMLDetailsElement), find("#solution-gate", HTMLDetailsElement)];

/** @type {{text: string, lesson: Lesson} | undefined} the lesson last drawn, and the text that it was read from */
let drawn;

/** The query of the address when it was last read or written. A jump to a section keeps it. */
let query = location.search;

/** @returns {Lesson | undefined} the lesson for the text in the field, if it is the one drawn */
const ownLesson = () => (field.value.trim() === drawn?.text.trim() ? drawn.lesson : undefined);

/** Drops whatever was asked or said of another text, and hides its lesson. */
function followField() {
  cancel();
  document.body.classList.toggle("no-row", !ownLesson());
  field.ariaInvalid = "false";
  for (const id of ["row-error", "row-status"]) byId(id).textContent = "";
}

/**
 * Draws a lesson, or says why there is none.
 * @param {string} text
 * @param {Answer} answer
 */
function draw(text, answer) {
  if ("error" in answer) {
    byId("row-error").textContent = answer.error;
    field.ariaInvalid = "true";
    return;
  }
  if (answer.link !== drawn?.lesson.link) {
    for (const show of [showAnswer, showGame, showTree, showTable, showFusion]) show(answer);
  }
  byId("row-note").textContent = answer.page.skipped;
  drawn = { text, lesson: answer };
}

/** Puts away the work on the last row, and closes everything that would give away the next one's answer. */
function turnPage() {
  leaveWork();
  followField();
  document.body.classList.remove("revealed");
  for (const fold of [...gates, ...byId("predict").querySelectorAll("details")]) fold.open = false;
}

/**
 * Shows the lesson for the text in the field. The reader may have gone elsewhere meanwhile, and stays there.
 * @param {boolean} reveal whether the answer and the solution open, or wait to be asked for
 * @returns {Promise<Answer | undefined>} undefined if it is no longer wanted
 */
async function solve(reveal) {
  const text = field.value;
  /** @type {Answer | undefined} */
  const answer = ownLesson() ?? (await ask("api/lesson", { row: text }, "Solving your row…"));
  if (!answer) return;
  const place = currentPlace();
  draw(text, answer);
  document.body.classList.toggle("no-row", !ownLesson());
  if (reveal && !("error" in answer)) {
    document.body.classList.add("revealed");
    for (const gate of gates) gate.open = true;
    byId("row-status").textContent = answer.verdict;
  }
  returnTo(place);
  return answer;
}

/**
 * Makes the page what its address says, and goes to the reader's place or to the section named.
 * @param {string} [section] where to go if there is neither
 */
async function openAddress(section = "") {
  const { text, reveal } = readAddress();
  const place = savedPlace();
  const gesturesBefore = gestures;
  const goThere = () => (place ? returnTo(place) : jumpTo(location.hash.slice(1) || section));
  query = location.search;
  field.value = text;
  turnPage();
  if (!ownLesson()) goThere(); // at once, since the wait may be long
  const answer = await solve(reveal);
  if (!answer) return;
  if ("error" in answer) return byId("row-error").scrollIntoView({ block: "nearest" });
  beginWork(place !== undefined);
  if (gestures === gesturesBefore) goThere();
  savePlace();
}

/** @param {import("./api.js").Refusal} refusal */
function pointAt({ page: typo }) {
  if (typo) {
    // A field does not scroll to its selection. The height of the text up to there says how far it must.
    const text = field.value;
    field.value = text.slice(0, typo.to);
    const depth = field.scrollHeight;
    field.value = text;
    field.focus();
    field.setSelectionRange(typo.from, typo.to);
    field.scrollTop = depth - field.clientHeight;
  }
  byId("row-error").scrollIntoView({ block: "nearest" });
}

form.onsubmit = async (event) => {
  event.preventDefault();
  if (isWaiting() && !ownLesson()) return; // the first press stands
  // Where a link's row never came, Solve is a second try at it, and must not give away what the link hides.
  const address = readAddress();
  const staysHidden = !ownLesson() && field.value === address.text && !address.reveal;
  const reveal = event.submitter?.id !== "hide" && !staysHidden;
  const gesturesBefore = gestures;
  savePlace();
  turnPage();
  const answer = await solve(reveal);
  if (!answer) return;
  // A typo gets an entry in the history, so that Back undoes it. Whatever is entered next takes that entry.
  const write = history.state?.typo ? "replaceState" : "pushState";
  if ("error" in answer) {
    history[write]({ typo: true }, "");
    pointAt(answer);
  } else {
    query = queryFor(answer.link, reveal);
    history[query === location.search ? "replaceState" : write](null, "", query);
    beginWork(false);
    const heading = find(reveal ? "#verdict" : "#predict h2", HTMLElement);
    if (gestures === gesturesBefore) heading.scrollIntoView({ block: "nearest" });
  }
  savePlace();
};

field.enterKeyHint = "go";
field.oninput = followField;

field.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
};

for (const link of document.querySelectorAll("a")) {
  link.onclick = (event) => {
    if (hasModifier(event)) return;
    link.focus({ preventScroll: true }); // Safari does not, on a click
    savePlace();
    if (link.origin !== location.origin) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    if (!link.hash || link.search !== query) return openAddress("answer");
    jumpTo(link.hash.slice(1));
    savePlace();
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
find("#rules", HTMLDetailsElement).open = !readAddress().reveal;
// The page comes with the answer for its address, but the static site's only with that for the example.
draw(field.defaultValue, JSON.parse(byId("first-answer").textContent ?? ""));
openAddress();
