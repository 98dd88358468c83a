// The tree of calls, one call or return at a time.
import { drawCalls } from "./calls.js";
import { byId, makeRoom, say, setText } from "./dom.js";
import { Stepper } from "./stepper.js";

const frame = byId("tree-frame");
/** A wider tree, in pixels, would be unreadable when shrunk to a sheet of paper. */
const widestPrinted = 1400;

/** @type {(step: number) => void} */
let draw;
const stepper = new Stepper("#tree-stage", (step) => draw(step));

/** @param {import("./api.js").Lesson} lesson */
export function showTree({ page: { tree } }) {
  const { nodes, steps } = tree;
  const calls = nodes.map(({ saves, ...node }) => ({
    ...node, note: saves && `saves ${saves}`, look: saves && "repeat",
  }));
  const drawAt = drawCalls(frame, tree, calls, ({ called }) => stepper.go(called));
  draw = (step) => {
    say(byId("tree-says"), steps[step].says);
    drawAt(step, steps[step].node);
  };
  frame.classList.toggle("wide", tree.width > widestPrinted);
  setText(byId("tree-summary"), tree.summary);
  byId("tree-stage").hidden = steps.length === 0;
  makeRoom(byId("tree-says"), steps.map(({ says }) => says));
  stepper.reset(steps.length);
}
