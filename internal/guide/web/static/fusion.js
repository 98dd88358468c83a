// The linear method, one fusion or greedy move at a time.
import { byId, coin, make, setText, showInFrame } from "./dom.js";
import { Stepper } from "./stepper.js";

/** @type {import("./api.js").Step[]} */
let steps = [];

const stepper = new Stepper("#fusion-stage", (index) => {
  const { kind, blocks, from, to, says } = steps[index];
  const roles = kind === "fuse" ? ["x", "m", "y"] : ["take"];
  const coins = blocks.map(({ value, len }, k) => {
    const role = from <= k && k < to ? roles[k - from] : "";
    return coin(value, `${role && "active"} ${len > 1 ? "fused" : ""}`, role, len > 1 ? `${len} fused` : "");
  });
  byId("blocks").replaceChildren(...coins);
  setText(byId("fusion-says"), says);
  showInFrame(byId("blocks-frame"), ...coins.slice(from, to));
});

/** @param {import("./api.js").Lesson} lesson */
export function showFusion(lesson) {
  steps = lesson.fusion;
  byId("fusion-list").replaceChildren(...steps.map(({ says }) => make("li", "", says))); // for paper
  stepper.reset(steps.length);
}
