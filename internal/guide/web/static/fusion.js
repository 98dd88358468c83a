// The linear method, one fusion or greedy move at a time.
import { byId, coin, make, makeRoom, say, showInFrame } from "./dom.js";
import { Stepper } from "./stepper.js";

/** @type {import("./api.js").Step[]} */
let steps = [];

const stepper = new Stepper("#fusion-stage", (index) => {
  const { from, to, says } = steps[index];
  const coins = coinsOf(steps[index]);
  byId("blocks").replaceChildren(...coins);
  say(byId("fusion-says"), says);
  showInFrame(byId("blocks-frame"), ...coins.slice(from, to));
});

/** @param {import("./api.js").Step} step */
function coinsOf({ kind, blocks, from, to }) {
  const roles = kind === "fuse" ? ["x", "m", "y"] : ["take"];
  return blocks.map(({ value, len }, k) => {
    const role = from <= k && k < to ? roles[k - from] : "";
    return coin(value, `${role && "active"} ${len > 1 ? "fused" : ""}`, role, len > 1 ? `${len} fused` : "");
  });
}

/** @param {import("./api.js").Lesson} lesson */
export function showFusion(lesson) {
  steps = lesson.fusion;
  byId("fusion-list").replaceChildren(...steps.map(({ says }) => make("li", "", says))); // for paper
  byId("blocks-room").replaceChildren(...coinsOf(steps[0])); // the row only gets shorter
  makeRoom(byId("fusion-says"), steps.map(({ says }) => says));
  stepper.reset(steps.length);
}
