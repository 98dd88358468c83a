// The tree of calls, one call or return at a time. Go has given each node its place.
import { byId, makeRoom, say, setText, showInFrame, withMinus } from "./dom.js";
import { Stepper } from "./stepper.js";

const frame = byId("tree-frame");
const boxHeight = 36;
/** A wider tree, in pixels, would be unreadable when shrunk to a sheet of paper. */
const widestPrinted = 1400;

/** @type {import("./api.js").Tree} */
let tree;
/** @type {{group: SVGElement, edge: SVGElement, value: SVGElement}[]} one for each of tree.nodes */
let drawn = [];

const stepper = new Stepper("#tree-stage", draw);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {import("./api.js").Lesson} lesson */
export function showTree(lesson) {
  tree = lesson.page.tree;
  const { nodes, steps, width, height, box } = tree;
  drawn = nodes.map(({ name, parent, saves, called, x, y }) => {
    const value = shape("text", { class: "value", y: 13 });
    const group = shape(
      "g",
      { class: saves ? "call repeat" : "call", transform: `translate(${x} ${y})` },
      shape("rect", { x: -box / 2, y: -boxHeight / 2, width: box, height: boxHeight, rx: 8 }),
      shape("text", { y: -3 }, name),
      value,
      saves && shape("text", { class: "saves", y: boxHeight / 2 + 14 }, `saves ${saves}`),
    );
    group.onclick = () => stepper.go(called);
    const from = nodes[parent];
    const edge = shape("line", { x1: from.x, y1: from.y + boxHeight / 2, x2: x, y2: y - boxHeight / 2 });
    return { group, edge, value };
  });
  const [edges, groups] = [drawn.slice(1).map(({ edge }) => edge), drawn.map(({ group }) => group)];
  frame.replaceChildren(shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, ...edges, ...groups));
  frame.classList.toggle("wide", width > widestPrinted);
  setText(byId("tree-summary"), tree.summary);
  byId("tree-stage").hidden = steps.length === 0;
  makeRoom(byId("tree-says"), steps.map(({ says }) => says));
  stepper.reset(steps.length);
}

/** @param {number} step */
function draw(step) {
  const { node: current, says } = tree.steps[step];
  const { original, parent } = tree.nodes[current];
  tree.nodes.forEach(({ value, called, returned }, k) => {
    for (const part of [drawn[k].group, drawn[k].edge]) part.classList.toggle("later", called > step);
    drawn[k].edge.classList.toggle("waiting", called <= step && step <= returned);
    drawn[k].group.classList.toggle("current", k === current);
    drawn[k].group.classList.toggle("original", k === original && k !== current);
    drawn[k].value.textContent = returned <= step ? withMinus(value) : "";
  });
  say(byId("tree-says"), says);
  showInFrame(frame, drawn[original].group, drawn[parent].group, drawn[current].group);
}
