// What a check has found, in stages that the reader opens one by one. All of it is only ever set as text.
import { queryFor } from "../address.js";
import { byId, element, find, prose, setUsable } from "../dom.js";
import * as editor from "../editor.js";
import { showPicture } from "./picture.js";

/** @typedef {{kind: string, label: string, text: string}} Block */
/** @typedef {{line: number, was: string, now: string}} Change */

/**
 * A report, as checking/view.go describes it.
 * @typedef {object} View
 * @property {boolean} isFinal
 * @property {string} verdict
 * @property {string} mistake
 * @property {string} headline
 * @property {Block[]} notes
 * @property {Block[]} row
 * @property {string} link
 * @property {Block[]} step
 * @property {number} line
 * @property {import("./picture.js").Picture | null} picture
 * @property {Block[]} fix
 * @property {Change[] | null} changes
 */

const stages = ["row", "step", "fix"].map((name) => find(`#help-${name}`, HTMLDetailsElement));
const [rowStage, stepStage, fixStage] = stages;

/** @type {{view: View, code: string, hasStage: boolean[]} | undefined} what is shown, and the code that it is about */
let shown;

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
function draw({ kind, label, text }) {
  if (kind === "heading") return element("h4", "", text);
  if (kind === "field") return element("p", "field-line", element("b", "", label), " ", text);
  if (kind === "warning") return element("p", "note", ...prose(`Warning: ${text}`));
  if (kind !== "verbatim" && kind !== "prints") return element("p", kind, ...prose(text));
  const lines = text.split("\n");
  const isChange = kind === "verbatim" && lines.every((line) => /^[-+] /.test(line));
  const content = isChange ? lines.map((line) => element(line[0] === "-" ? "del" : "ins", "", line)) : [text];
  return Object.assign(element("pre", "", element("code", "", ...content)), { tabIndex: 0 });
}

/** @type {(id: string, blocks: Block[]) => void} */
const fill = (id, blocks) => byId(id).replaceChildren(...blocks.map(draw));

/** @type {(text: string) => void} */
const sayOfFix = (text) => fill("fix-blocks", [{ kind: "paragraph", label: "", text }]);

export function hideResult() {
  shown = undefined;
  byId("result").hidden = true;
  Object.assign(byId("headline"), { textContent: "", className: "" });
  editor.mark(0);
}

/**
 * Shows a check's first view, or adds the fix from a later one.
 * @param {View} view
 * @param {import("./session.js").Request} request
 */
export function showResult(view, request) {
  const isOwnRow = request.row !== undefined;
  if (!shown) {
    Object.assign(byId("headline"), { textContent: view.headline, className: view.verdict });
    byId("result").dataset.mistake = view.mistake;
    byId("result").hidden = false;
    fill("result-notes", view.notes);
    fill("row-blocks", view.row);
    fill("step-blocks", view.step);
    find("#help-row summary", HTMLElement).textContent = isOwnRow ? "Your row" : "Show a failing row";
    find("#help-step summary", HTMLElement).textContent =
      view.step.length > 0 ? "Show the wrong step" : "Show what it did";
    byId("row-links").hidden = !view.link;
    find("#row-game", HTMLAnchorElement).href = `${queryFor(view.link, false)}#play`;
    find("#row-table", HTMLAnchorElement).href = `${queryFor(view.link, true)}#table`;
    for (const stage of stages) stage.open = isOwnRow && stage === rowStage;
    showPicture(view.picture);
  }
  // A stage that was offered stays, even if the search has found nothing to put in it.
  const hasFix = Boolean(shown) || !view.isFinal || view.fix.length > 0;
  const hasStage = [view.row.length > 0, view.step.length > 0 || view.picture !== null, hasFix];
  shown = { view, code: request.code, hasStage };
  fill("fix-blocks", view.fix);
  if (view.fix.length === 0) sayOfFix(view.isFinal ? "No small change was found that mends it." : "Looking for it…");
  byId("fix-buttons").hidden = !view.changes;
  followEditor();
}

/** Tells that the search for a fix, if there was one, has been cut short. */
export function showStopped() {
  if (shown && !shown.view.isFinal) sayOfFix("The search was stopped. Press Check to start it again.");
}

/**
 * @param {"was" | "now"} from
 * @param {"was" | "now"} to
 * @returns {string | undefined} the editor's code with the fix made or unmade, if its lines are still there
 */
function changed(from, to) {
  const lines = editor.text().split("\n");
  const changes = shown?.view.changes;
  if (!changes?.every((change) => lines[change.line - 1] === change[from])) return undefined;
  for (const change of changes) lines[change.line - 1] = change[to];
  return lines.join("\n");
}

/** Keeps the stages, the marked line and the buttons true to what is open, and to the code as it now is. */
export function followEditor() {
  if (!shown) return;
  const { view, code, hasStage } = shown;
  // Each stage is offered once those before it are open.
  let isOffered = true;
  stages.forEach((stage, k) => {
    stage.hidden = !hasStage[k] || (!isOffered && !stage.open);
    if (hasStage[k]) isOffered = stage.open;
  });
  const isCurrent = editor.text() === code;
  // A line is marked once the words that name it show. The fix's comes before the step's.
  const isNamed = view.step.length > 0 ? stepStage.open : view.row.length === 0 || rowStage.open;
  const line = (fixStage.open && view.changes?.[0].line) || (isNamed && view.line) || 0;
  editor.mark(isCurrent ? line : 0);
  byId("headline").classList.toggle("outdated", !isCurrent);
  setUsable(byId("apply"), changed("was", "now") !== undefined);
  setUsable(byId("unapply"), changed("now", "was") !== undefined);
}

for (const stage of stages) stage.ontoggle = followEditor;

for (const [id, from, to] of /** @type {const} */ ([["apply", "was", "now"], ["unapply", "now", "was"]])) {
  byId(id).onclick = () => {
    const code = changed(from, to);
    if (code !== undefined) editor.replace(code);
  };
}
