// A tree of calls, the guide's or the reader's own, drawn at one step. Go has given each node its place.
import { showInFrame, withMinus } from "./dom.js";

const boxHeight = 36;

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {string} value
 * @property {string} note what stands under it
 * @property {string} look its classes
 * @property {number} parent
 * @property {number} original
 * @property {number} called
 * @property {number} returned
 * @property {number} x
 * @property {number} y
 */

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

/**
 * @param {HTMLElement} frame
 * @param {{width: number, height: number, box: number}} canvas
 * @param {Call[]} calls
 * @param {(call: Call) => void} onPick
 * @returns {(step: number, current: number) => void} draws the tree at a step, which is of the call at that index
 */
export function drawCalls(frame, { width, height, box }, calls, onPick) {
  const drawn = calls.map((call) => {
    const { name, note, look, x, y } = call;
    const value = shape("text", { class: "value", y: 13 });
    const group = shape(
      "g",
      { class: `call ${look}`, transform: `translate(${x} ${y})` },
      shape("rect", { x: -box / 2, y: -boxHeight / 2, width: box, height: boxHeight, rx: 8 }),
      shape("text", { y: -3 }, name),
      value,
      note && shape("text", { class: "under", y: boxHeight / 2 + 14 }, withMinus(note)),
    );
    group.onclick = () => onPick(call);
    const from = calls[call.parent];
    const edge = shape("line", { x1: from.x, y1: from.y + boxHeight / 2, x2: x, y2: y - boxHeight / 2 });
    return { group, edge, value };
  });
  const edges = drawn.filter((_, k) => calls[k].parent !== k).map(({ edge }) => edge);
  const groups = drawn.map(({ group }) => group);
  frame.replaceChildren(shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, ...edges, ...groups));

  return (step, current) => {
    const { original, parent } = calls[current];
    calls.forEach(({ value, called, returned }, k) => {
      for (const part of [drawn[k].group, drawn[k].edge]) part.classList.toggle("later", called > step);
      drawn[k].edge.classList.toggle("waiting", called <= step && step <= returned);
      drawn[k].group.classList.toggle("unfinished", returned > step);
      drawn[k].group.classList.toggle("current", k === current);
      drawn[k].group.classList.toggle("original", k === original && k !== current);
      drawn[k].value.textContent = returned <= step ? withMinus(value) : "";
    });
    showInFrame(frame, drawn[original].group, drawn[parent].group, drawn[current].group);
  };
}
